"""Reading saved saliency maps."""

from contextlib import closing
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, cast

import numpy as np
from PIL import Image

from sodzoo.io.arrays import Bytes, Mask, Pixels, Values, Window, blocks, to_bytes, whole
from sodzoo.io.inputs import may_be_raster, open_image
from sodzoo.io.listing import File
from sodzoo.io.pictures import PictureReader, read_grey_png
from sodzoo.io.reader import ImageReader, require_decodable
from sodzoo.io.records import read_record
from sodzoo.utils.errors import SodzooError

if TYPE_CHECKING:
    from sodzoo.io.georeference import Georeference

COLOUR_NOISE = 8  # by which the bands of a grey picture may differ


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
        return MapReader.for_scoring(image, file).read(whole(image.size))


class MapReader:
    """A saved map of any size and depth, as bytes.

    One that `may_be_mask` is searched for its white, which may be 1 even in 8 bits.
    """

    def __init__(self, image: ImageReader, *, may_be_mask: bool) -> None:
        self.image, self.bands = image, image.rgb_bands or image.data_bands[:1]
        self.has_mask_band = (
            not isinstance(image, PictureReader) and cast(Any, image).dataset.nodata is None
        )
        # GIS tools declare 255 to be nodata both in masks of 0 and 1, and in maps that reach it.
        self.keeps_nodata = False
        self.white = self._find_white() if may_be_mask or image.dtype != np.uint8 else 255
        self.keeps_nodata = self.white == np.iinfo(np.uint8).max and not self.has_mask_band

    @staticmethod
    def for_scoring(image: ImageReader, file: File) -> "MapReader":
        """GIS tools save masks of 0 and 1. A benchmark's map that dark has found nothing."""
        return MapReader(image, may_be_mask=bool(image.georeference) and not read_record(file))

    def read(self, window: Window) -> SavedMap:
        pixels = self.image.read(window, self.bands)
        values = self._without_nodata(pixels)
        if self.white == 65535:
            values = values >> 8
        elif self.white == 1:
            values = to_bytes(values.astype(np.float32))
        values = values.astype(np.uint8, copy=False)
        if values.shape[2] > 1:
            values = np.asarray(Image.fromarray(values).convert("L"))[..., None]
        return SavedMap(
            values[..., 0], pixels.valid if self.has_mask_band else None, self.image.georeference
        )

    def require_grey(self) -> None:
        is_plain = len(self.image.data_bands) == 1
        if not is_plain and np.ptp(self.image.sample(self.image.data_bands), axis=1).max(
            initial=0
        ) > COLOUR_NOISE * (self.image.dtype == np.uint8):
            raise SodzooError(
                f"{self.image.name} is a picture in {len(self.image.data_bands)} bands, not a map; "
                "give the map that `predict` makes of it"
            )

    def _without_nodata(self, pixels: Pixels) -> Values:
        if pixels.valid is None or self.keeps_nodata:
            return pixels.values
        return np.where(pixels.valid[..., None], pixels.values, 0)

    def _find_white(self) -> int:
        parts = (
            self._without_nodata(self.image.read(each, self.bands))
            for each in blocks(whole(self.image.size))
        )
        ends = np.array([(part.min(), part.max()) for part in parts])
        low, high = ends.min(), ends.max()
        whites = [1] if self.image.dtype.kind == "f" else [1, 255, 65535]
        if low < 0 or high > whites[-1]:
            raise SodzooError(
                f"{self.image.name} holds values from {low:g} to {high:g}, which are not "
                "probabilities; scale it to 8 bits, or to floats from 0 to 1"
            )
        return next(white for white in whites if high <= white)
