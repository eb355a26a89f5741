"""Writes results that line up with their scene, a part at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
import rasterio.shutil
from rasterio._err import CPLE_BaseError
from rasterio.errors import RasterioError
from rasterio.windows import Window as Region

from sodzoo.io.arrays import Bytes, Mask, Window
from sodzoo.io.georeference import Georeference
from sodzoo.io.rasters import open_dataset
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.files import SIGNATURE, atomic_path

LEAST_CACHE = 256 << 20  # with half of it, a scene 30,000 pixels wide takes 15% longer
BLOCK = 256


def bounded_cache(raster: Any, tile: int) -> Any:
    """GDAL would take a twentieth of all memory. A file in strips needs a row of tiles in it."""
    data = raster.dataset
    in_strips = data.block_shapes[0][1] >= data.width
    row = tile * data.width * (data.count * np.dtype(data.dtypes[0]).itemsize + 2)
    return rasterio.Env(GDAL_CACHEMAX=max(LEAST_CACHE, 2 * row if in_strips else 0))


class Draft:
    """An uncompressed file, in which parts may end anywhere within a block."""

    def __init__(self, path: Path, place: Georeference, channels: int) -> None:
        layout = {"tiled": True, "blockxsize": BLOCK, "blockysize": BLOCK, "BIGTIFF": "IF_SAFER"}
        self.file = open_dataset(
            path, "w+", "GTiff", *place.size, channels, dtype="uint8", **place.profile, **layout
        )
        self.file.update_tags(TIFFTAG_SOFTWARE=SIGNATURE)

    def write(self, window: Window, pixels: Bytes, valid: Mask | None) -> None:
        region = Region.from_slices(*window)
        self.file.write(np.moveaxis(np.atleast_3d(pixels), 2, 0), window=region)
        # 0 is a valid saliency, so gaps need a mask band.
        if self.file.count < 4:  # a cut-out's alpha is its mask
            shown = np.ones(pixels.shape[:2], bool) if valid is None else valid
            self.file.write_mask(shown * np.uint8(255), window=region)

    def read(self, window: Window) -> Bytes:
        return self.file.read(1, window=Region.from_slices(*window))


@contextmanager
def drafting(
    path: Path, place: Georeference, channels: int, *, keep: bool = True, blend: bool = True
) -> Iterator[Draft]:
    """A draft that becomes a cloud-optimised GeoTIFF at `path` once it is complete."""
    scratch = path.with_name(f".{path.name}.draft")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        scratch.unlink(missing_ok=True)
        draft = Draft(scratch, place, channels)
        with draft.file:
            yield draft
        if keep:
            _publish(scratch, path, max(place.size), blend=blend)
    except (RasterioError, CPLE_BaseError) as error:
        raise SodzooError(f"cannot write {path}: {error.__cause__ or error}") from error
    finally:
        scratch.unlink(missing_ok=True)


def _publish(draft: Path, path: Path, side: int, *, blend: bool) -> None:
    # GDAL holds the overviews in a file meanwhile, which by default it compresses with more care.
    with atomic_path(path) as partial, rasterio.Env(COG_TMP_COMPRESSION="PACKBITS"):
        if path.exists():  # a GIS would draw the new map by the old one's statistics
            path.with_name(f"{path.name}.aux.xml").unlink(missing_ok=True)
        rasterio.shutil.copy(
            draft,
            partial,
            driver="COG",
            compress="DEFLATE",
            level=1,
            blocksize=BLOCK if side > BLOCK else 128,
            overview_resampling="AVERAGE" if blend else "NEAREST",
            bigtiff="IF_SAFER",
            num_threads="ALL_CPUS",
        )
