"""Writes results that line up with their scene, a part at a time."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import rasterio
import rasterio.shutil
from rasterio._err import CPLE_BaseError
from rasterio.errors import RasterioError
from rasterio.windows import Window as Region

from sodzoo.io.arrays import Bytes, Mask, Window
from sodzoo.io.gdal_files import open_dataset
from sodzoo.io.georeference import Georeference
from sodzoo.io.rasters import RasterReader
from sodzoo.io.reader import ImageReader
from sodzoo.utils.files import INCOMPLETE

MODEST_CACHE = 256 << 20  # with half of it, a scene 30,000 pixels wide takes 15% longer
BLOCK = 256
CHECKED_COLUMNS = 64 * BLOCK  # at a time


def bounded_cache(image: ImageReader, tile: int) -> Any:
    """GDAL would take a twentieth of all memory. A file in strips needs a row of tiles in it."""
    if not isinstance(image, RasterReader):
        return rasterio.Env(GDAL_CACHEMAX=MODEST_CACHE)
    data = image.dataset
    in_strips = data.block_shapes[0][1] >= data.width
    row = tile * data.width * (data.count * np.dtype(data.dtypes[0]).itemsize + 2)
    # Three rows hold the blocks that overlapping tiles share, and those of the map.
    enough = min(max(3 * row, MODEST_CACHE // 4), MODEST_CACHE)
    return rasterio.Env(GDAL_CACHEMAX=max(MODEST_CACHE, 2 * row) if in_strips else enough)


class Draft:
    """An uncompressed file, in which parts may end anywhere within a block."""

    def __init__(self, path: Path, place: Georeference, channels: int, record: str) -> None:
        layout = {"tiled": True, "blockxsize": BLOCK, "blockysize": BLOCK, "BIGTIFF": "IF_SAFER"}
        layout["SPARSE_OK"] = True  # what is never written is nodata, and takes no room
        self.file = open_dataset(
            path, "w+", "GTiff", *place.size, channels, dtype="uint8", **place.profile, **layout
        )
        self.file.update_tags(TIFFTAG_SOFTWARE=record)
        self.totals = np.zeros(2, np.int64)  # of the values written, and of the pixels shown
        if channels < 4:  # even a scene with no data has a mask band
            self.file.write_mask(np.zeros((1, 1), np.uint8), window=Region(0, 0, 1, 1))

    def write(self, window: Window, pixels: Bytes, valid: Mask | None) -> None:
        region = Region.from_slices(*window)
        self.file.write(np.moveaxis(np.atleast_3d(pixels), 2, 0), window=region)
        self.totals[0] += pixels.sum(dtype=np.int64)
        # 0 is a valid saliency, so gaps need a mask band.
        if self.file.count < 4:  # a cut-out's alpha is its mask
            shown = np.ones(pixels.shape[:2], bool) if valid is None else valid
            self.file.write_mask(shown * np.uint8(255), window=region)
            self.totals[1] += np.count_nonzero(shown)

    def read(self, window: Window) -> Bytes:
        return self.file.read(1, window=Region.from_slices(*window))


@contextmanager
def drafting(
    path: Path, place: Georeference, channels: int, record: str, *, keep: bool, blend: bool
) -> Iterator[Draft]:
    """A draft that, if kept, becomes a cloud-optimised GeoTIFF at `path`, in a draft folder."""
    scratch = path.with_name("uncompressed.tif")
    try:
        draft = Draft(scratch, place, channels, record)
        with draft.file:
            yield draft
        if keep:
            _compress(scratch, path, max(place.size), blend=blend)
        _require_complete(path if keep else scratch, draft, place)
    except (RasterioError, CPLE_BaseError, SystemError) as error:  # the last is GDAL's silence
        raise OSError(f"is the disk full? GDAL says: {error.__cause__ or error}") from error
    finally:
        scratch.unlink(missing_ok=True)


def _compress(draft: Path, path: Path, side: int, *, blend: bool) -> None:
    # GDAL holds the overviews in a file meanwhile, which by default it compresses with more care.
    with rasterio.Env(COG_TMP_COMPRESSION="PACKBITS"):
        rasterio.shutil.copy(
            draft,
            path,
            driver="COG",
            compress="DEFLATE",
            level=1,
            blocksize=BLOCK if side > BLOCK else 128,
            overview_resampling="AVERAGE" if blend else "NEAREST",
            bigtiff="IF_SAFER",
            num_threads="ALL_CPUS",
        )


def _require_complete(path: Path, draft: Draft, place: Georeference) -> None:
    """GDAL raises nothing for writes that fail as a file closes, and reads lost blocks as 0."""
    totals = np.zeros_like(draft.totals)
    with open_dataset(path, driver="GTiff", num_threads="ALL_CPUS") as file:
        for top, left in product(
            range(0, file.height, BLOCK), range(0, file.width, CHECKED_COLUMNS)
        ):
            region = Region(left, top, CHECKED_COLUMNS, BLOCK).crop(file.height, file.width)
            totals[0] += file.read(window=region).sum(dtype=np.int64)
            if file.count < 4:
                totals[1] += np.count_nonzero(file.read_masks(1, window=region))
        has_lost_crs = place.profile.get("crs") and not (file.crs or file.gcps[1])
    if has_lost_crs or (totals != draft.totals).any():
        raise OSError(INCOMPLETE)
