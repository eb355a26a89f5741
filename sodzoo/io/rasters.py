"""Georeferenced, many-band and deep files, through rasterio."""

import math
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

import numpy as np
import rasterio
from rasterio._err import CPLE_BaseError
from rasterio.crs import CRS
from rasterio.enums import ColorInterp, MaskFlags
from rasterio.errors import CRSError, RasterioError

from sodzoo.io.arrays import Bytes, Mask, Pixels, Values, Window
from sodzoo.io.gdal_files import open_file, open_url
from sodzoo.io.georeference import Georeference
from sodzoo.io.listing import File
from sodzoo.io.lossy_nodata import MARGIN, valid_despite_noise
from sodzoo.io.reader import Bands, ImageReader, valid_in
from sodzoo.io.sidecars import sidecars_of
from sodzoo.io.urls import Url
from sodzoo.utils import limits
from sodzoo.utils.console import console
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.quiet import ignoring_warnings

RGB = (ColorInterp.red, ColorInterp.green, ColorInterp.blue)


class RasterReader(ImageReader):
    """A file, a URL, or an open rasterio dataset, which stays the caller's to close."""

    def __init__(self, source: Any) -> None:
        self._lock, self._is_ours = threading.Lock(), isinstance(source, File | Url)
        self._source, self.name = source, str(source) if self._is_ours else source.name
        self.dataset = data = self._open() if self._is_ours else source
        with self._explained():
            roles = list(data.colorinterp)
        self._check()
        self.georeference = Georeference.of(data)
        if isinstance(source, File) and self.georeference and not self.georeference.crs:
            self.georeference = Georeference.of(data, _crs_beside(source))
        is_jpeg = "JPEG" in (
            data.driver,
            *data.tags(ns="IMAGE_STRUCTURE").get("COMPRESSION", "").split(),
        )
        self._has_noisy_nodata = is_jpeg and data.nodata is not None and data.dtypes[0] == "uint8"
        self.zero = -data.offsets[0] / (data.scales[0] or 1)
        if data.width * data.height > limits.IMAGE_PIXELS:
            self.sample_shape = data.block_shapes[0]  # a square would cross many strips
        self._bits = int(data.tags(1, ns="IMAGE_STRUCTURE").get("NBITS", 0))
        self._zero_is_white = "MINISWHITE" in data.tags(ns="IMAGE_STRUCTURE")
        self._palette = _palette(data) if roles[0] == ColorInterp.palette else None
        self.count, self.dtype = data.count, np.result_type(*data.dtypes)
        if self._palette is not None:
            self.count, self.dtype, roles = len(RGB), self._palette.dtype, list(RGB)
        if set(RGB) <= set(roles):
            self.rgb_bands = tuple(roles.index(role) + 1 for role in RGB)
        if ColorInterp.alpha in roles:
            self.alpha_band = roles.index(ColorInterp.alpha) + 1

    def _open(self) -> Any:
        with self._explained():
            return (open_url if isinstance(self._source, Url) else open_file)(self._source)

    def reopen(self) -> None:
        """After `close`, keeping all that was learnt about the file."""
        self.dataset = self._open()

    def _check(self) -> None:
        if math.prod(self.size) > limits.SCENE_PIXELS:
            raise SodzooError(f"{self.name} is over the limit of {limits.SCENE_PIXELS:,} pixels")
        if math.prod(self.dataset.block_shapes[0]) > limits.IMAGE_PIXELS:
            raise SodzooError(
                f"{self.name} has blocks over the limit of {limits.IMAGE_PIXELS:,} pixels"
            )
        if "complex" in str(self.dataset.dtypes):
            raise SodzooError(f"{self.name} holds complex numbers; convert it to amplitude first")

    @property
    def size(self) -> tuple[int, int]:
        return self.dataset.width, self.dataset.height

    @property
    def is_ordinary(self) -> bool:
        """Whether it is just a picture. Pillow knows more of those: their orientation, for one."""
        data = self.dataset
        is_masked = data.nodata is not None or data.mask_flag_enums[0] == [MaskFlags.per_dataset]
        is_special = self.georeference or is_masked or data.driver == "VRT" or self._bits > 1
        is_picture = len(self.data_bands) == (3 if self.rgb_bands else 1)
        return self.dtype == np.uint8 and is_picture and not is_special

    @property
    def uses_sidecars(self) -> bool:
        """Whether GDAL learnt anything from a file beside it. That may be only a label."""
        return self.georeference is not None or len(self.dataset.files) > 1

    def _read(self, window: Window, bands: Bands) -> Pixels:
        if self._palette is not None:
            indices = self.read_stored(window, (1,))
            colours = self._palette[:, np.subtract(bands, 1)]
            return Pixels(colours.take(indices.values[..., 0], 0, mode="clip"), indices.valid)
        pixels = self.read_stored(window, bands)
        if self.dtype == np.uint8 and 0 < self._bits < 8:
            levels = np.linspace(0, 255, 2**self._bits).round().astype(np.uint8)
            return Pixels(levels.take(pixels.values, mode="clip"), pixels.valid)
        return pixels

    def _look(self, bands: Bands, rows: Values, columns: Values) -> Values:
        """From its overviews, where the rows would cost a whole download or a long decoding."""
        is_costly = isinstance(self._source, Url) or math.prod(self.size) > limits.IMAGE_PIXELS
        is_as_stored = self._palette is None and not (self._bits or self._zero_is_white)
        with self._lock, self._explained():
            if is_costly and is_as_stored and self.dataset.overviews(bands[0]):
                planes = self.dataset.read(bands, out_shape=(len(bands), len(rows), len(columns)))
                return np.moveaxis(planes, 0, 2)
        return super()._look(bands, rows, columns)

    def read_stored(self, window: Window, bands: Bands) -> Pixels:
        """The file's own numbers, before any palette, with 0 for black."""
        data, region = self.dataset, rasterio.windows.Window.from_slices(*window)
        values = np.empty((region.height, region.width, len(bands)), np.result_type(*data.dtypes))
        planes, valid = np.moveaxis(values, 2, 0), None
        with self._lock, self._explained():
            if len(set(data.dtypes)) == 1:
                data.read(bands, planes, region)
            else:  # rasterio reads one type at a time
                planes[:] = [data.read(band, window=region) for band in bands]
            flags = [data.mask_flag_enums[band - 1] for band in bands]
            has_nodata = any(MaskFlags.nodata in each for each in flags)
            if has_nodata and self._has_noisy_nodata:
                valid = self._valid_despite_noise(region)
            elif has_nodata:
                with ignoring_warnings():  # that nodata takes the place of an alpha band
                    masks = data.read_masks(bands, window=region)
                valid = valid_in(np.moveaxis(masks, 0, 2) > 0, data.nodata)
            elif not {MaskFlags.all_valid, MaskFlags.alpha} & set(flags[0]):
                valid = data.read_masks(bands[0], window=region) > 0
        if self._zero_is_white and values.dtype.kind == "u":
            values = 2 ** (self._bits or 8 * values.itemsize) - 1 - values
        elif self._zero_is_white:
            values = -values
        return Pixels(values, valid)

    def _valid_despite_noise(self, region: Any) -> Mask:
        """With a margin and all bands, so that every window finds the same gaps."""
        top, left = min(MARGIN, region.row_off), min(MARGIN, region.col_off)
        around = (
            (region.row_off - top, min(region.row_off + region.height + MARGIN, self.size[1])),
            (region.col_off - left, min(region.col_off + region.width + MARGIN, self.size[0])),
        )
        values = np.moveaxis(self.dataset.read(self.data_bands, window=around), 0, 2)
        valid = valid_despite_noise(values, self.dataset.nodata)
        return valid[top : top + region.height, left : left + region.width]

    def close(self) -> None:
        if self._is_ours:
            with self._lock:
                self.dataset.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except (RasterioError, CPLE_BaseError) as error:
            cause = error.__cause__ or error
            if isinstance(self._source, Url):  # a traceback would show the cause as it is
                raise SodzooError(
                    f"cannot read {self.name}: {self._source.redacted(cause).rstrip('.')}; a URL "
                    "must lead to a GeoTIFF, on a server that takes range requests"
                ) from None
            raise SodzooError(f"cannot read {self.name}: {cause}") from error


def remote_sample(url: Url) -> bytes:
    """What tells it from other scenes without downloading it, however its address is signed."""
    with closing(RasterReader(url)) as scene, scene._explained():
        data = scene.dataset
        (rows, columns), (width, height) = data.block_shapes[0], scene.size
        diagonal = np.linspace(0, [(width - 1) // columns, (height - 1) // rows], 16).astype(int)
        sizes = [data.get_tag_item(f"BLOCK_SIZE_{x}_{y}", "TIFF", 1) for x, y in diagonal]
        first = data.read(window=((0, min(rows, height)), (0, min(columns, width))))
        return f"{url} {scene.size} {tuple(data.transform)} {sizes}".encode() + first.tobytes()


def _crs_beside(file: File) -> Any:
    """GDAL reads a picture's world file, but not the .prj that comes with it."""
    for sidecar in sidecars_of(file):
        if sidecar.name.lower() in (f"{file.stem}.prj".lower(), f"{file.name}.prj".lower()):
            try:
                with rasterio.Env():
                    return CRS.from_wkt(sidecar.read_text("utf-8-sig", errors="replace"))
            except CRSError:
                console.print(f"{sidecar} is not WKT, so {file.name} has no coordinate system")
    return None


def _palette(dataset: Any) -> Bytes:
    colours = np.array([*dataset.colormap(1).values()], np.uint8)[:, :3]
    # `read_stored` has already put black at 0.
    return colours[::-1] if "MINISWHITE" in dataset.tags(ns="IMAGE_STRUCTURE") else colours
