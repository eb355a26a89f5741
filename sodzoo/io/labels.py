"""The numbers or colours in a mask file, however it was saved. `masks` says what they mean."""

import math
from contextlib import closing
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, cast

import numpy as np
from PIL import Image

from sodzoo.io.arrays import Mask, Pixels, Values, Window, whole
from sodzoo.io.bands import natural_bands
from sodzoo.io.inputs import may_be_raster, open_image
from sodzoo.io.listing import File
from sodzoo.io.pictures import PictureReader, read_grey_png
from sodzoo.io.reader import ImageReader, require_decodable
from sodzoo.utils.errors import SodzooError

if TYPE_CHECKING:
    from sodzoo.io.georeference import Georeference

FEW = 32
LARGE_PIXELS = 16_000_000


@dataclass(frozen=True)
class Labels:
    values: Values  # H×W numbers or palette indices, or H×W×3 colours
    is_lossy: bool = False
    has_data: Mask | None = None  # as the file declares it, which may be mistaken
    hides_white: bool = False  # whether the nodata value is one that shapes are drawn in
    georeference: "Georeference | None" = None

    @property
    def codes(self) -> Values:
        """One number for each pixel, with colours as 0xrrggbb."""
        return self.values if self.values.ndim == 2 else _packed(self.values)


@dataclass(frozen=True)
class MaskHeader:
    size: tuple[int, int]
    georeference: "Georeference | None"
    is_large: bool  # and can be read by windows

    def box_of(self, image: ImageReader) -> Any:
        """An image's edges in this mask's pixels, if it is a part of the mask or the mask of it."""
        if self.georeference and image.georeference:
            return image.georeference.place_in(self.georeference)
        return None


def mask_header(file: File) -> MaskHeader:
    with closing(open_image(file)) as image:
        is_large = not isinstance(image, PictureReader) and math.prod(image.size) > LARGE_PIXELS
        return MaskHeader(image.size, image.georeference, is_large)


def read_labels(
    file: File, palette: Literal["indices", "colours", "either"], window: Window | None = None
) -> Labels:
    if not may_be_raster(file) and (plain := read_grey_png(file)) is not None:
        return Labels(plain)
    is_lossy, has_data = False, None
    with closing(open_image(file)) as image:
        if not isinstance(image, PictureReader):
            pixels = _raster_pixels(image, window, by_colour=palette == "colours")
            values = np.nan_to_num(pixels.values)
            is_background = cast(Any, image).dataset.nodata == 0
            has_data = (
                None
                if is_background or (pixels.valid is not None and pixels.valid.all())
                else pixels.valid
            )
        elif image.is_deep_colour:
            values = _without_alpha(image.values)
        else:
            with image.decoding() as picture:
                is_lossy = picture.format in ("JPEG", "MPO") or (
                    picture.format == "WEBP" and b"VP8L" not in file.read_bytes()
                )
                if picture.mode == "L" and (key := picture.info.pop("transparency", None)):
                    has_data = np.asarray(picture) != key  # as GDAL writes nodata in a PNG
                values = _stored_values(picture, palette)
    is_plain = values.ndim == 3 and (values.shape[2] == 1 or _is_grey(values))
    hidden = np.unique(values[~has_data]).tolist() if has_data is not None else []
    hides_white = hidden in ([1], [255], [65535])
    values = values[..., 0] if is_plain else values
    return Labels(values, is_lossy, has_data, hides_white, image.georeference)


def _raster_pixels(raster: Any, window: Window | None, *, by_colour: bool) -> Pixels:
    if window is None:
        require_decodable(raster)
        window = whole(raster.size)
    if raster.dataset.count == 1 and raster.rgb_bands and not by_colour:
        return raster.read_stored(window, (1,))
    if len(bands := natural_bands(raster)) not in (1, 3):
        raise SodzooError(f"{raster.name} has {len(bands)} bands; save the salient one as the mask")
    return raster.read(window, bands)


def _stored_values(picture: Image.Image, palette: str) -> Values:
    if picture.mode == "P" and (
        palette == "indices" or (palette == "either" and _indices_carry_the_meaning(picture))
    ):
        return np.asarray(picture)
    if picture.has_transparency_data:
        return _without_alpha(np.asarray(picture.convert("RGBA")))
    if picture.mode in ("L", "I", "RGB") or picture.mode.startswith("I;16"):
        return np.asarray(picture)
    return np.asarray(picture.convert("L" if picture.mode == "1" else "RGB"))


def _indices_carry_the_meaning(picture: Image.Image) -> bool:
    """They do in label palettes, but not in grey ones or where an optimiser has moved black."""
    used = np.flatnonzero(picture.histogram())
    colours = np.resize(picture.getpalette() or [0], (256, 3))[used]
    if picture.has_transparency_data:
        return False
    if len(used) > 1 and not colours.any():  # no palette was set
        return True
    return not _is_grey(colours) and bool(colours[used > 0].any(1).all())


def _without_alpha(pixels: Values) -> Values:
    """The alpha if it holds the shape, or else the colours that it lets through."""
    colours, alpha = pixels[..., :3], pixels[..., 3:]
    if alpha.size == 0 or alpha.min() > alpha.max() // 2:
        return colours
    opaque = alpha > alpha.max() // 2
    shown = colours[opaque[..., 0]] if alpha.any() else colours.reshape(-1, 3)
    count = len(np.unique(_packed(shown)))
    if count == 1 or (count > FEW and not _is_grey(shown)):  # one colour, or a photo cut out
        return alpha[..., 0]
    return colours * opaque if alpha.any() else colours


def _packed(colours: Values) -> Values:
    """Each colour as one number, 0xrrggbb."""
    codes: Values = colours[..., 0].astype(np.int32 if colours.itemsize == 1 else np.int64)
    for channel in (1, 2):
        codes <<= 8 * colours.itemsize
        codes |= colours[..., channel]
    return codes


def _is_grey(colours: Values) -> bool:
    red, green, blue = np.moveaxis(colours, -1, 0)
    return np.array_equal(red, green) and np.array_equal(red, blue)
