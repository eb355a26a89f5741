"""Georeferenced, many-band and deep rasters, through rasterio."""

import math
import threading
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import rasterio
from numpy.typing import NDArray
from PIL import Image
from rasterio.enums import ColorInterp, MaskFlags
from rasterio.errors import NotGeoreferencedWarning, RasterioError

from sodzoo.core import limits
from sodzoo.core.errors import SodzooError
from sodzoo.data.images import Mask
from sodzoo.data.pictures import File
from sodzoo.data.placement import Placement
from sodzoo.data.scene import Range, Reading, Window

warnings.filterwarnings("ignore", category=NotGeoreferencedWarning)

RGB = (ColorInterp.red, ColorInterp.green, ColorInterp.blue)
SAMPLED_PIXELS = 4_000_000
TAIL = 0.01  # percent; wider tails burn out small bright objects
REFLECTANCE = 2  # no brighter value is found in data that runs from 0 to 1


class Raster:
    def __init__(self, file: File, reading: Reading) -> None:
        self.file, self.reading, self.lock = file, reading, threading.Lock()
        path = (
            file.absolute()
            if isinstance(file, Path)
            else f"/vsizip/{{{file.root.filename}}}/{file.at}"
        )
        with self._explained():
            self.dataset = rasterio.open(path)
        if math.prod(self.size) > limits.SCENE_PIXELS:
            raise SodzooError(f"{file} is over the limit of {limits.SCENE_PIXELS:,} pixels")
        if math.prod(self.dataset.block_shapes[0]) > limits.IMAGE_PIXELS:
            raise SodzooError(f"{file} has blocks over the limit of {limits.IMAGE_PIXELS:,} pixels")
        if "complex" in self.dataset.dtypes[0]:
            raise SodzooError(f"{file} holds complex numbers; convert it to amplitude first")
        self.place = Placement.of(self.dataset)
        self.roles = list(self.dataset.colorinterp)
        self.colour_bands = [i for i, role in enumerate(self.roles, 1) if role != ColorInterp.alpha]
        self.is_deep = self.dataset.dtypes[0] != "uint8"
        self.zero_is_white = "MINISWHITE" in self.dataset.tags(ns="IMAGE_STRUCTURE")

    @property
    def size(self) -> tuple[int, int]:
        return self.dataset.width, self.dataset.height

    @property
    def is_georeferenced(self) -> bool:
        return bool(self.place or self.dataset.rpcs)

    @property
    def is_ordinary(self) -> bool:
        """Whether an image viewer would show it rightly."""
        plain = not (self.is_georeferenced or self.is_deep or self.dataset.nodata is not None)
        return plain and len(self.colour_bands) <= 3 and self.dataset.driver != "VRT"

    @cached_property
    def bands(self) -> list[int]:
        count, usual = len(self.colour_bands), self.reading.usual_bands
        marked = [self.roles.index(role) + 1 for role in RGB if role in self.roles]
        if asked := self.reading.bands:
            if max(asked) > self.dataset.count:
                raise SodzooError(f"{self.file} has {self.dataset.count} band(s); check --bands")
            return list(asked)
        # A model's bands yield to the file's marks, unless it learnt from other bands than those.
        if usual and count >= max(4, *usual) and sorted(usual) != sorted(marked):
            return list(usual)
        if len(marked) == len(RGB):
            return marked
        if count not in (1, 3):
            raise SodzooError(
                f"{self.file} has {count} bands, not marked as red, green and blue; name those "
                "with --bands, as in --bands 3,2,1 where blue comes first"
            )
        return self.colour_bands

    @cached_property
    def scaling(self) -> tuple[Range, str]:
        """The values of black and white for the whole scene, and why."""
        if not self.is_deep:
            return (0, 255), "8-bit"
        if self.reading.value_range:
            return self.reading.value_range, "as given"
        usual, is_float = self.reading.usual_range, "float" in self.dataset.dtypes[0]
        if usual and usual[1] > REFLECTANCE and not is_float:
            return usual, "as in training"
        own = estimate_range([self])
        # A range for counts does not suit reflectances, nor the reverse.
        if usual and (usual[1] > REFLECTANCE) == (own[1] > REFLECTANCE):
            return usual, "as in training"
        return own, "estimated; set it with --range"

    def choices(self) -> str:
        (low, high), why = self.scaling
        if self.reading.is_announced or not (self.is_deep or len(self.colour_bands) > len(RGB)):
            return ""
        return f"bands {','.join(map(str, self.bands))}, values from {low:g} to {high:g} ({why})"

    def read(self, window: Window) -> tuple[Image.Image, Mask | None]:
        low, high = self.scaling[0]
        values, valid = self._values(rasterio.windows.Window.from_slices(*window))
        if self.roles[self.bands[0] - 1] == ColorInterp.palette:
            image = Image.fromarray(values[0].astype(np.uint8))
            image.putpalette(
                [c for colour in list(self.dataset.colormap(1).values())[:256] for c in colour[:3]]
            )
            return image.convert("RGB"), valid
        if self.is_deep:
            scaled = np.fmax(values, low, dtype=np.float32)  # which also replaces NaN
            scaled = np.minimum(scaled, high, out=scaled)
            gain = 255 / (high - low)
            values = np.stack(
                [cv2.convertScaleAbs(band, None, gain, -low * gain) for band in scaled]
            )
        if self.zero_is_white:
            values = 255 - values
        planes = [Image.fromarray(band) for band in values]
        return Image.merge("RGB", planes * (3 // len(planes))), valid

    def samples(self, pixels: int) -> Iterator[NDArray[Any]]:
        """The valid values of the file's blocks in a fixed random order, until there are enough."""
        rows, columns = self.dataset.block_shapes[0]
        across, down = math.ceil(self.size[0] / columns), math.ceil(self.size[1] / rows)
        for index in np.random.default_rng(0).permutation(across * down):
            values, valid = self._values(self.dataset.block_window(1, *divmod(int(index), across)))
            values = values.reshape(len(values), -1) if valid is None else values[:, valid]
            yield values[:, :: max(1, values.shape[1] // max(pixels, 1))].ravel()
            if (pixels := pixels - values.shape[1]) <= 0:
                return

    def metres_per_pixel(self) -> float:
        if not self.place:
            raise SodzooError("it has no georeference, so --tile must be in pixels")
        return self.place.metres_per_pixel()

    def labels(self) -> NDArray[Any]:
        """The whole first band unscaled, with 0 for black and where it declares no data."""
        with self._explained():
            values = self.dataset.read(1, masked=True)
        if self.zero_is_white and values.dtype.kind == "u":
            bits = self.dataset.tags(1, ns="IMAGE_STRUCTURE").get("NBITS", 8 * values.itemsize)
            values = 2 ** int(bits) - 1 - values
        return values.filled(0)

    def close(self) -> None:
        with self.lock:
            self.dataset.close()

    def _values(self, window: Any) -> tuple[NDArray[Any], Mask | None]:
        with self.lock, self._explained():
            values = self.dataset.read(self.bands, window=window)
            marked = self._marked(window, values)
        if values.dtype.kind == "f":
            marked.append(np.isfinite(values).all(0))
        valid = np.logical_and.reduce(marked) if marked else None
        return values, None if valid is None or valid.all() else valid

    def _marked(self, window: Any, values: NDArray[Any]) -> list[Mask]:
        """Where the mask band, the nodata value and the alpha band each say that there is data."""
        flags, marked = self.dataset.mask_flag_enums[self.bands[0] - 1], []
        if MaskFlags.nodata in flags:
            # Dark water and snow reach 0 or 255 in one band, so such a gap needs it in all.
            differs = values != self.dataset.nodata
            marked.append(differs.any(0) if self.dataset.nodata in (0, 255) else differs.all(0))
        elif not {MaskFlags.all_valid, MaskFlags.alpha} & set(flags):
            marked.append(self.dataset.read_masks(self.bands[0], window=window) > 0)
        if (
            ColorInterp.alpha in self.roles
            and (alpha := self.roles.index(ColorInterp.alpha) + 1) not in self.bands
        ):
            marked.append(self.dataset.read(alpha, window=window) > 0)
        return marked

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except RasterioError as error:
            raise SodzooError(f"cannot read {self.file}: {error.__cause__ or error}") from error


def estimate_range(rasters: Iterable[Raster], pixels_each: int = SAMPLED_PIXELS) -> Range:
    """From zero to nearly the brightest value. Gaps have no say."""
    samples: list[NDArray[Any]] = []
    are_pictures = True
    for raster in rasters:
        samples += raster.samples(pixels_each)
        are_pictures &= not raster.is_georeferenced
    if not (values := np.concatenate(samples)).size:
        return 0, 1
    low, high = np.percentile(values, [TAIL, 100 - TAIL]).tolist()
    # An ordinary picture that was saved deep still has white at the top of its type.
    white = 1 if values.dtype.kind == "f" else np.iinfo(values.dtype).max
    if are_pictures and low >= 0 and white / 4 < values.max() <= white:
        return 0, white
    low = min(low, 0)
    return low, high if high > low else low + 1
