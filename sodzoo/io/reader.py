"""An open image of any origin, read a window at a time in its own bands and depth."""

import math
from abc import ABC, abstractmethod
from functools import partial, reduce
from typing import TYPE_CHECKING, Any

import numpy as np

from sodzoo.io.arrays import Mask, Pixels, Values, Window
from sodzoo.io.undeclared_fill import Fill, are_measurements, find_fill
from sodzoo.utils import limits
from sodzoo.utils.errors import SodzooError

if TYPE_CHECKING:
    from sodzoo.io.georeference import Georeference

Bands = tuple[int, ...]  # counted from 1, as GDAL does

SAMPLED_PIXELS = 4_000_000
OPAQUE = (1, 255, 65535)


class ImageReader(ABC):
    name: str
    count: int
    dtype: np.dtype[Any]
    rgb_bands: Bands | None = None  # those marked red, green and blue
    alpha_band: int | None = None  # the one marked so, which may yet hold data
    georeference: "Georeference | None" = None
    zero: float = 0  # the stored value that stands for no light
    sample_shape = (256, 256)
    _alpha_is_a_mask: bool | None = None
    _fill: Fill | None = None

    @property
    @abstractmethod
    def size(self) -> tuple[int, int]:
        """Width and height."""

    @abstractmethod
    def _read(self, window: Window, bands: Bands) -> Pixels: ...

    @abstractmethod
    def close(self) -> None: ...

    @property
    def longest_side(self) -> int:
        return max(self._sides())

    @property
    def shortest_side(self) -> int:
        return min(self._sides())

    def _sides(self) -> tuple[int, int]:
        """In either order, which lets a picture tell them without being decoded and turned."""
        return self.size

    @property
    def data_bands(self) -> Bands:
        return tuple(band for band in range(1, self.count + 1) if band != self.alpha_band)

    @property
    def has_undeclared_collar(self) -> bool:
        return self._fill is not None and self._fill.footprint is not None

    def mask_undeclared_fill(self, bands: Bands) -> None:
        """From now on, a collar or a fill value in these bands counts as nodata."""
        width, height = self.size
        corners = [np.s_[y : y + 1, x : x + 1] for y in (0, height - 1) for x in (0, width - 1)]
        unmasked = [
            p.values for p in (self.read(each, bands) for each in corners) if p.valid is None
        ]
        self._fill = find_fill(unmasked, partial(self._look, bands), self.size)

    def _look(self, bands: Bands, rows: Values, columns: Values) -> Values:
        """The pixels where evenly spaced rows and columns cross."""
        lines = (np.s_[y : y + 1, 0 : self.size[0]] for y in rows.tolist())
        return np.stack([self._read(line, bands).values[0, columns] for line in lines])

    def read(self, window: Window, bands: Bands) -> Pixels:
        pixels = self._read(window, bands)
        masks = [] if pixels.valid is None else [pixels.valid]
        if (measured := are_measurements(pixels.values)) is not None:
            masks.append(measured)
        if self._fill:
            masks.append(~self._fill.covers(window, pixels.values))
        if self.alpha_band and self.alpha_band not in bands and self._has_transparency():
            masks.append(self._read(window, (self.alpha_band,)).values[..., 0] > 0)
        valid = np.logical_and.reduce(masks) if masks else None
        return Pixels(pixels.values, None if valid is None or valid.all() else valid)

    def sample(self, bands: Bands, pixels: int = SAMPLED_PIXELS) -> Values:
        """N×C valid pixels: all of a small image, or else windows in a fixed random order."""
        (width, height), (rows, columns) = self.size, self.sample_shape
        if width * height <= pixels:
            rows, columns = height, width
        across, found = math.ceil(width / columns), []
        for index in np.random.default_rng(0).permutation(across * math.ceil(height / rows)):
            top, left = rows * int(index // across), columns * int(index % across)
            window = np.s_[top : min(top + rows, height), left : min(left + columns, width)]
            part = self.read(window, bands)
            values = part.values if part.valid is None else part.values[part.valid]
            found.append(values.reshape(-1, len(bands)))
            if (pixels := pixels - len(found[-1])) <= 0:
                break
        return np.concatenate(found)

    def _has_transparency(self) -> bool:
        """GDAL marks any fourth 8-bit band as alpha. Real alpha is mostly clear or opaque."""
        if self._alpha_is_a_mask is None and self.alpha_band:
            shown = (alpha := self.sample((self.alpha_band,)))[alpha > 0]
            self._alpha_is_a_mask = not shown.size or np.isin(shown, OPAQUE).mean() > 0.5
        return bool(self._alpha_is_a_mask)


class ArrayReader(ImageReader):
    """H×W×C values in memory. A masked array's mask marks nodata."""

    def __init__(self, values: Values, *, is_picture: bool = False) -> None:
        self.name, self._values = "the image", values
        self._nodata = getattr(values, "fill_value", None)
        self.count, self.dtype = values.shape[2], values.dtype
        self._mark_bands(is_picture=is_picture or self.dtype == np.uint8)

    def _mark_bands(self, *, is_picture: bool) -> None:
        """As GDAL marks the bands of a file that holds these pixels."""
        if self.count in (2, 4) and (is_picture or self.values[..., -1].max() in OPAQUE):
            self.alpha_band = self.count
        if is_picture and self.count in (3, 4):
            self.rgb_bands = (1, 2, 3)

    @property
    def values(self) -> Values:
        return self._values

    @property
    def size(self) -> tuple[int, int]:
        return self.values.shape[1], self.values.shape[0]

    def _read(self, window: Window, bands: Bands) -> Pixels:
        values = self.values[window]
        if bands != tuple(range(1, self.count + 1)):
            values = values.take([band - 1 for band in bands], axis=2)
        if not isinstance(values, np.ma.MaskedArray):
            return Pixels(np.ascontiguousarray(values))
        valid = valid_in(~np.broadcast_to(values.mask, values.shape), self._nodata)
        return Pixels(np.ascontiguousarray(values.data), valid)

    def close(self) -> None:
        pass


def valid_in(bands_with_data: Mask, nodata: object) -> Mask:
    """Dark water and snow reach 0 or 255 in one band, so such nodata must be in all of them."""
    combine = np.logical_or if nodata in (0, 255) else np.logical_and
    return reduce(combine, np.moveaxis(bands_with_data, 2, 0))


def require_decodable(image: ImageReader) -> None:
    if math.prod(image.size) > limits.IMAGE_PIXELS:
        raise SodzooError(
            f"{image.name} is over the limit of {limits.IMAGE_PIXELS:,} pixels in memory; only "
            "`sodzoo predict` and `predict_files` take georeferenced scenes of any size"
        )
