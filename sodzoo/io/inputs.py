"""The one way in: whatever a user can name or hold becomes an `ImageReader`."""

import os
import zipfile
from collections.abc import Collection
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any, Protocol, TypeAlias

import numpy as np
from PIL import Image, ImageOps

from sodzoo.io.arrays import Values
from sodzoo.io.listing import File
from sodzoo.io.pictures import PictureReader, pixels_of
from sodzoo.io.reader import ArrayReader, ImageReader
from sodzoo.io.sidecars import sidecars_of
from sodzoo.io.sources import Mosaic, Source
from sodzoo.io.urls import Url
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.failures import blaming
from sodzoo.utils.files import PathLike

if TYPE_CHECKING:
    from torch import Tensor


class OpenRaster(Protocol):
    """What `rasterio.open` returns."""

    def read_masks(self) -> Any: ...


ImageLike: TypeAlias = "PathLike | Source | Values | Tensor | Image.Image | OpenRaster"
RASTER_SUFFIXES = {".tif", ".tiff", ".jp2", ".vrt"}
ENCRYPTED = 1  # among the flags of a file in a zip


def open_image(source: ImageLike, band_counts: Collection[int | None] = ()) -> ImageReader:
    """`band_counts` are those that the caller expects, and tell which axis of an array has them."""
    if isinstance(url := Url.of(source) or source, Url):
        from sodzoo.io.rasters import RasterReader

        return RasterReader(url)
    if isinstance(source, Mosaic):
        from sodzoo.io.mosaics import MosaicReader

        with blaming(source):
            return MosaicReader(source)
    if isinstance(source, str | os.PathLike | File):
        with blaming(source):
            return _open_file(source if isinstance(source, File) else Path(source))
    if isinstance(source, Image.Image):
        return ArrayReader(pixels_of(ImageOps.exif_transpose(source)), is_picture=True)
    if isinstance(source, np.ndarray):
        return ArrayReader(_bands_last(source, band_counts, likeliest=2))
    if hasattr(source, "detach"):  # a tensor; asking torch would mean importing it
        tensor = source.detach().cpu()
        is_narrow = tensor.is_floating_point() and tensor.element_size() < 4  # NumPy lacks bfloat16
        array = (tensor.float() if is_narrow else tensor).numpy()
        return ArrayReader(_bands_last(array, band_counts, likeliest=0))
    if hasattr(source, "read_masks"):
        from sodzoo.io.rasters import RasterReader

        return RasterReader(source)
    raise SodzooError(
        "an image must be a path, an array, a tensor, a PIL image or an open rasterio dataset, "
        f"not {type(source).__name__}"
    )


def name_of(source: ImageLike) -> object:
    """What a message calls it."""
    return Url.of(source) or (
        source if isinstance(source, str | os.PathLike | Source) else "the image"
    )


def _open_file(file: File) -> ImageReader:
    if isinstance(file, zipfile.Path) and file.root.getinfo(file.at).flag_bits & ENCRYPTED:
        raise SodzooError(f"cannot read {file}: it is encrypted; unpack the zip first")
    if may_be_raster(file):  # ordinary pictures never wait for rasterio
        from sodzoo.io.gdal_files import UnknownFormatError
        from sodzoo.io.rasters import RasterReader

        try:
            raster = RasterReader(file)
        except UnknownFormatError:
            if _has_raster_suffix(file):
                raise
        else:
            if (_has_raster_suffix(file) or raster.uses_sidecars) and not raster.is_ordinary:
                return raster
            raster.close()
    return PictureReader(file)


def may_be_raster(file: File) -> bool:
    """By its type, or because it has a sidecar, from which GDAL may learn where it lies."""
    return _has_raster_suffix(file) or bool(sidecars_of(file))


def _has_raster_suffix(file: File) -> bool:
    return PurePath(file.name).suffix.lower() in RASTER_SUFFIXES


def _bands_last(array: Values, band_counts: Collection[int | None], *, likeliest: int) -> Values:
    """The bands are along the axis of an expected length, or else along the shorter end."""
    if array.ndim == 4 and len(array) == 1:
        array = array[0]
    if array.size == 0 or array.ndim not in (2, 3) or array.dtype.kind not in "buif":
        raise SodzooError(
            "an image array must be H×W, H×W×C or C×H×W real numbers, not "
            f"{array.dtype} of shape {array.shape}; give a batch as a list"
        )
    if array.dtype == bool:
        array = array * np.uint8(255)
    array = array.astype(array.dtype.newbyteorder("="), copy=False)
    if array.ndim == 2:
        return array[..., None]
    ends = [likeliest, 2 - likeliest]
    expected = [axis for axis in ends if array.shape[axis] in (1, 3, 4, *band_counts)]
    axis = expected[0] if expected else min(ends, key=lambda axis: array.shape[axis])
    return array if axis == 2 else array.transpose(1, 2, 0)
