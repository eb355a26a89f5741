"""Reading saved saliency maps."""

from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, cast

import numpy as np
from PIL import Image

from sodzoo.io.arrays import Bytes, Mask, Pixels, Window, blocks, to_bytes, whole
from sodzoo.io.inputs import may_be_raster, open_image
from sodzoo.io.listing import File
from sodzoo.io.pictures import PictureReader, read_grey_png
from sodzoo.io.reader import ImageReader, require_decodable
from sodzoo.utils.errors import SodzooError

if TYPE_CHECKING:
    from sodzoo.io.georeference import Georeference


@dataclass(frozen=True)
class SavedMap:
    saliency: Bytes  # H×W
    valid: Mask | None = None  # by its mask band; 0 is a saliency, so a nodata value is not asked
    georeference: "Georeference | None" = None

    def part(self, window: Window) -> "SavedMap":
        return SavedMap(self.saliency[window], None if self.valid is None else self.valid[window])


def read_map(file: File) -> SavedMap:
    if not may_be_raster(file) and (plain := read_grey_png(file)) is not None:
        return SavedMap(plain)
    with closing(open_image(file)) as image:
        require_decodable(image)
        return MapReader(image).read(whole(image.size))


class MapReader:
    """A saved map of any size and depth, as bytes."""

    def __init__(self, image: ImageReader) -> None:
        self.image, self.bands = image, image.rgb_bands or image.data_bands[:1]
        self.has_mask_band = (
            not isinstance(image, PictureReader) and cast(Any, image).dataset.nodata is None
        )

    def read(self, window: Window) -> SavedMap:
        pixels = self.image.read(window, self.bands)
        values = self._as_bytes(pixels)
        if values.shape[2] > 1:
            values = np.asarray(Image.fromarray(values).convert("L"))[..., None]
        valid = pixels.valid if self.has_mask_band else None
        return SavedMap(values[..., 0], valid, self.image.georeference)

    def _as_bytes(self, pixels: Pixels) -> Bytes:
        values = pixels.values
        if values.dtype == np.uint8:
            return values
        if values.dtype == np.uint16:
            return (values >> 8 if self._uses_16_bits else values).astype(np.uint8)
        if pixels.valid is not None:
            values = np.where(pixels.valid[..., None], values, 0)
        if values.dtype.kind == "f" and values.min() >= 0 and values.max() <= 1:
            return to_bytes(values)
        raise SodzooError(
            f"{self.image.name} has float or 32-bit values of no known range; scale it to 8 bits"
        )

    @cached_property
    def _uses_16_bits(self) -> bool:
        windows = blocks(whole(self.image.size))
        return any(self.image.read(each, self.bands).values.max() > 255 for each in windows)
