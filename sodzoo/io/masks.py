"""What a mask file means, however it was saved. docs/files.md states the rules."""

from collections.abc import Iterable, Sequence
from contextlib import closing
from functools import partial, reduce
from typing import TYPE_CHECKING, Any

import cv2
import numpy as np
from PIL import Image

from sodzoo.io.arrays import Mask, Values, whole
from sodzoo.io.inputs import may_be_raster, open_image
from sodzoo.io.listing import File
from sodzoo.io.pictures import PictureReader, read_grey_png
from sodzoo.io.reader import ImageReader, require_decodable
from sodzoo.utils.errors import SodzooError, returning_errors, some
from sodzoo.utils.spelling import option

if TYPE_CHECKING:
    from sodzoo.io.georeference import Georeference

Foreground = str | int | Sequence[str | int]

FEW = 32
NOISE = 24  # the most that lossy compression adds to black


def read_mask(file: File, foreground: Sequence[str] = ()) -> Mask:
    """The foreground of a mask. `foreground` picks among classes: values, indices or #rrggbb."""
    return read_placed_mask(file, foreground)[0]


def read_placed_mask(file: File, foreground: Sequence[str]) -> "tuple[Mask, Georeference | None]":
    if not may_be_raster(file) and (plain := read_grey_png(file)) is not None:
        return _foreground_of(plain, file, foreground, lossy=False), None
    with closing(open_image(file)) as image:
        values, lossy = _decode(image, file, foreground)
    return _foreground_of(values, file, foreground, lossy=lossy), image.georeference


def _foreground_of(values: Values, file: File, foreground: Sequence[str], *, lossy: bool) -> Mask:
    if lossy and foreground:
        raise SodzooError(
            f"{file} is lossy, which blurs classes; {option('foreground')} needs PNG or TIFF"
        )
    if lossy:
        return _cut(values)

    codes = values if values.ndim == 2 else _packed(values)
    if foreground:
        return np.isin(codes, [_code(text, grey=values.ndim == 2) for text in foreground])
    marked: Mask = codes != 0
    if np.count_nonzero(marked) in (0, np.count_nonzero(codes == codes.max())):
        return marked
    if classes := _classes(codes, nothing_bright=not (mask := _cut(values)).any()):
        names = [f"#{code:06x}" if values.ndim == 3 else f"{code:g}" for code in classes]
        raise SodzooError(
            f"{file} holds several classes ({some(names, FEW)}); name the salient ones with "
            + option("foreground")
        )
    return mask


def checked_classes(foreground: Foreground, masks: Iterable[File]) -> tuple[str, ...]:
    """The classes as texts. Ones that no mask holds would give empty targets and fine scores."""
    given = [foreground] if isinstance(foreground, str | int) else foreground
    classes = tuple(part.strip() for each in given for part in str(each).split(",") if part)
    if classes:
        problem = f"no mask holds the class {some(classes)}; check {option('foreground')}"
        for mask in map(returning_errors(partial(read_mask, foreground=classes)), masks):
            if isinstance(mask, SodzooError):
                problem = str(mask)
            elif mask.any():
                return classes
        raise SodzooError(problem)
    return classes


def _decode(image: ImageReader, file: File, foreground: Sequence[str]) -> tuple[Values, bool]:
    """H×W values or indices, or H×W×3 colours, and whether they went through lossy compression."""
    lossy = False
    if not isinstance(image, PictureReader):
        values = _raster_values(image, by_colour=_are_colours(foreground))
    elif image.is_deep_colour:
        values = _without_alpha(image.values)
    else:
        with image.decoding() as picture:
            lossy = picture.format in ("JPEG", "MPO") or (
                picture.format == "WEBP" and b"VP8L" not in file.read_bytes()
            )
            by_index = bool(foreground) and not _are_colours(foreground)
            values = _stored_values(picture, by_index=by_index)
    return values[..., 0] if values.ndim == 3 and _is_grey(values) else values, lossy


def _raster_values(raster: Any, *, by_colour: bool) -> Values:
    """With 0 where the file declares no data."""
    require_decodable(raster)
    if raster.dataset.count == 1 and not (by_colour and raster.rgb_bands):
        pixels = raster.read_stored(whole(raster.size), (1,))
    else:
        pixels = raster.read(whole(raster.size), raster.rgb_bands or raster.data_bands[:1])
    values = np.nan_to_num(pixels.values)
    values = values if pixels.valid is None else values * pixels.valid[..., None]
    return values[..., 0] if values.shape[2] == 1 else values


def _stored_values(picture: Image.Image, *, by_index: bool) -> Values:
    if picture.mode == "P" and (by_index or _indices_carry_the_meaning(picture)):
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


def _cut(values: Values) -> Mask:
    """Above half of full brightness, or of the shape's own if it was drawn in a dim colour."""
    bright = reduce(np.maximum, np.moveaxis(np.atleast_3d(values), 2, 0))
    peak = float(bright.max())
    full = 1 if values.dtype.kind == "f" and peak <= 1 else 255 if peak <= 255 else 65535
    if NOISE * full / 255 < peak < 0.75 * full:
        coloured = values.ndim == 3 and np.ptp(values, 2).max() > 2 * NOISE
        plateau = cv2.erode(bright.astype(np.float32), np.ones((5, 5))).max()
        if coloured or plateau > 0.6 * peak:
            return bright > peak / 2
    return bright > 128 * full / 255


def _classes(codes: Values, *, nothing_bright: bool) -> list[float]:
    """The values, if they are flat classes and not the soft edge of one shape."""
    present, square = np.unique(codes), np.ones((3, 3))
    if len(present) > FEW and present[-1] > 128:
        return []
    flat = cv2.morphologyEx(codes.astype(np.float32), cv2.MORPH_GRADIENT, square) == 0
    has_lesser_class = (flat & (codes != 0) & (codes != present[-1])).any()
    return present.tolist() if has_lesser_class or (nothing_bright and len(present) <= FEW) else []


def _are_colours(foreground: Sequence[str]) -> bool:
    return any(text.startswith("#") for text in foreground)


def _code(text: str, *, grey: bool) -> int:
    """A class as it is stored: one number for grey masks, packed RGB for coloured ones."""
    try:
        if not text.startswith("#"):
            return int(text) * (1 if grey else 0x010101)
        colour = int(text[1:], 16)
    except ValueError:
        raise SodzooError(
            f"{option('foreground', text)} should be a whole number or #rrggbb"
        ) from None
    if not grey:
        return colour
    return colour // 0x010101 if colour % 0x010101 == 0 else -1
