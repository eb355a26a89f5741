"""Any image that a user can name or hold, as a scene."""

import math
import os
from collections.abc import Sequence
from contextlib import ExitStack, closing, suppress
from pathlib import Path, PurePath
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from sodzoo.core import limits
from sodzoo.core.errors import SodzooError
from sodzoo.core.files import PathLike
from sodzoo.data.gaps import fill_gaps
from sodzoo.data.images import eight_bit, image_from_array
from sodzoo.data.pictures import File, is_deep, open_picture, upright
from sodzoo.data.scene import AS_STORED, PlainScene, Range, Reading, Scene, whole

if TYPE_CHECKING:
    from sodzoo.data.raster import Raster

ImageLike = PathLike | File | NDArray[Any] | Image.Image
RASTER_SUFFIXES = {".tif", ".tiff", ".jp2", ".vrt"}
SAMPLED_FILES = 64


def open_scene(source: ImageLike, reading: Reading = AS_STORED) -> Scene:
    if isinstance(source, Image.Image) and source.mode not in ("I", "F"):
        return PlainScene(eight_bit(ImageOps.exif_transpose(source), "RGB"))
    if isinstance(source, np.ndarray | Image.Image):
        return PlainScene(image_from_array(np.asarray(source)))
    if not isinstance(source, str | os.PathLike | File):
        raise SodzooError(f"an image must be a path, an array or a PIL image, not {type(source)}")
    file = source if isinstance(source, File) else Path(source)
    if raster := open_raster(file, reading):
        return raster
    with open_picture(file) as picture:
        return PlainScene(eight_bit(upright(picture), "RGB"))


def open_raster(file: File, reading: Reading) -> "Raster | None":
    """The file as a raster, unless it is an ordinary picture. Those never wait for rasterio."""
    if not may_be_raster(file):
        with open_picture(file) as picture:
            if not is_deep(picture):
                return None
    from sodzoo.data.raster import Raster

    raster = Raster(file, reading)
    if raster.is_ordinary and not reading.bands:
        raster.close()
        return None
    return raster


def may_be_raster(file: File) -> bool:
    """By its type, or because a world file or GDAL's sidecar places it."""
    if (suffix := PurePath(file.name).suffix.lower()) in RASTER_SUFFIXES:
        return True
    sidecars = [f"{suffix[:2]}{suffix[-1:]}w", f"{suffix}w", ".wld", f"{suffix}.aux.xml"]
    return (
        isinstance(file, Path)
        and bool(suffix)
        and any(file.with_suffix(each).exists() for each in sidecars)
    )


def read_labels(file: File) -> NDArray[Any] | None:
    """The values of a one-band GIS raster, whose nodata and types Pillow does not know."""
    if not (may_be_raster(file) and (raster := open_raster(file, AS_STORED))):
        return None
    with closing(raster):
        require_decodable(raster, file)
        return raster.labels() if raster.dataset.count == 1 else None


def require_same_ground(first: File, second: File) -> None:
    """Two rasters in one coordinate system must cover the same ground, the same way up."""
    places = []
    for file in (first, second) if may_be_raster(second) else ():
        if raster := open_raster(file, AS_STORED):
            places.append(raster.place)
            raster.close()
    match places:
        case [a, b] if a and b and a.crs == b.crs and not a.covers_the_same(b):
            raise SodzooError(f"{first} and {second} lie in different places, or different ways up")


def shared_range(files: Sequence[File], reading: Reading) -> Range | None:
    """One range for all the deep images among many, from an even sample of them."""
    deep = []
    with ExitStack() as opened:
        for file in files[:: max(1, len(files) // SAMPLED_FILES)]:
            # A bad file is reported where it is read in earnest.
            with suppress(SodzooError):
                if (raster := open_raster(file, reading)) and opened.enter_context(
                    closing(raster)
                ).is_deep:
                    next(raster.samples(1))
                    deep.append(raster)
        if not deep:
            return None
        from sodzoo.data.raster import SAMPLED_PIXELS, estimate_range

        return estimate_range(deep, SAMPLED_PIXELS // len(deep))


def read_image(source: ImageLike, reading: Reading = AS_STORED) -> Image.Image:
    """A whole image as upright 8-bit RGB."""
    with closing(open_scene(source, reading)) as scene:
        require_decodable(scene, source)
        return fill_gaps(*scene.read(whole(scene)))


def require_decodable(scene: Scene, source: ImageLike) -> None:
    if math.prod(scene.size) > limits.IMAGE_PIXELS:
        raise SodzooError(
            f"{source} is over the limit of {limits.IMAGE_PIXELS:,} pixels in memory; only "
            "`sodzoo predict` and `predict_files` take georeferenced scenes of any size"
        )
