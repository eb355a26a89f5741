"""A saved map of any size, read a window at a time."""

import numpy as np

from sodzoo.io.arrays import Bytes, Values, Window, blocks, to_bytes, whole
from sodzoo.io.reader import ImageReader
from sodzoo.utils.errors import SodzooError

COLOUR_NOISE = 8  # by which the bands of a grey picture may differ


class MapWindows:
    """Saliency as bytes, with 0 for nodata. Other programs' maps are first searched for white."""

    def __init__(self, image: ImageReader, *, is_ours: bool) -> None:
        self.image, self.bands = image, image.rgb_bands or image.data_bands
        self.white = 255 if is_ours else self._find_white()

    def read(self, window: Window) -> Bytes:
        values = self._values(window)
        if values.dtype == np.uint8 and self.white == 255:
            return values
        return to_bytes(values.astype(np.float32) / self.white)

    def _values(self, window: Window) -> Values:
        pixels = self.image.read(window, self.bands)
        values = pixels.values
        if pixels.valid is not None:
            values = np.where(pixels.valid[..., None], values, 0)
        noise = COLOUR_NOISE if values.dtype == np.uint8 else 0
        if len(self.bands) > 1 and np.ptp(values, axis=2).max() > noise:
            raise SodzooError(
                f"{self.image.name} is a picture in {len(self.bands)} bands, not a map; "
                "give the map that `predict` makes of it"
            )
        return np.ascontiguousarray(values[..., 0])

    def _find_white(self) -> int:
        parts = map(self._values, blocks(whole(self.image.size)))
        ends = np.array([(part.min(), part.max()) for part in parts])
        low, high = ends.min(), ends.max()
        whites = [1] if self.image.dtype.kind == "f" else [1, 255, 65535]
        if low < 0 or high > whites[-1]:
            raise SodzooError(
                f"{self.image.name} holds values from {low:g} to {high:g}, which are not "
                "probabilities; scale it to 8 bits, or to floats from 0 to 1"
            )
        return next(white for white in whites if high <= white)
