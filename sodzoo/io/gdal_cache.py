"""GDAL keeps decoded blocks in a twentieth of all memory, unless it is told otherwise."""

from collections.abc import Iterable
from contextlib import AbstractContextManager, nullcontext

from sodzoo.io.inputs import may_be_raster
from sodzoo.io.listing import File


def modest_cache(files: Iterable[File]) -> AbstractContextManager[object]:
    if not any(map(may_be_raster, files)):  # ordinary pictures never wait for rasterio
        return nullcontext()
    import rasterio

    from sodzoo.io.geotiff import MODEST_CACHE

    return rasterio.Env(GDAL_CACHEMAX=MODEST_CACHE)
