"""Where a raster lies."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from rasterio._err import CPLE_BaseError
from rasterio.transform import from_gcps, xy
from rasterio.warp import transform

from sodzoo.utils.errors import SodzooError
from sodzoo.utils.spelling import option

EARTH_RADIUS = 6_371_000


@dataclass(frozen=True)
class Georeference:
    transform: Any  # from pixels to the coordinate system
    crs: Any
    size: tuple[int, int]
    profile: dict[str, Any]  # the arguments of `rasterio.open` that put another file there

    @staticmethod
    def of(dataset: Any) -> "Georeference | None":
        """Ground control points give the affine transform that fits them best."""
        (gcps, gcp_crs), size = dataset.gcps, (dataset.width, dataset.height)
        profile = {"transform": dataset.transform, "crs": dataset.crs, "rpcs": dataset.rpcs}
        if gcps:
            profile = {"gcps": gcps, "crs": gcp_crs, "rpcs": dataset.rpcs}
        if dataset.crs or not dataset.transform.is_identity:
            return Georeference(dataset.transform, dataset.crs, size, profile)
        if gcps:
            return Georeference(from_gcps(gcps), gcp_crs, size, profile)
        return Georeference(dataset.transform, None, size, profile) if dataset.rpcs else None

    @property
    def is_on_earth(self) -> bool:
        return self._centre_pixel is not None

    def metres_per_pixel(self) -> float:
        """On the ground, at the centre. A projection's own metres can be far from that."""
        if self._centre_pixel is None:
            raise SodzooError(
                f"it has no coordinate system on Earth, so {option('tile')} must be in pixels"
            )
        lon, lat = np.radians(self._centre_pixel)
        steps = np.array([np.sin(lon[1:] - lon[0]) * np.cos(lat[0]), lat[1:] - lat[0]])
        return float(EARTH_RADIUS * np.sqrt(abs(np.linalg.det(steps))))

    def covers_the_same(self, other: "Georeference") -> bool:
        """To within a pixel at each corner."""
        pixel = np.sqrt(abs(self.transform.determinant))
        return bool(np.abs(self._corners() - other._corners()).max() <= pixel)

    def _corners(self) -> Any:
        width, height = self.size
        return np.array(xy(self.transform, [0, 0, height], [0, width, 0], offset="ul"))

    @cached_property
    def _centre_pixel(self) -> Any:
        """Three of its corners in degrees, or None for a local grid or another planet."""
        column, row = self.size[0] / 2, self.size[1] / 2
        corners = xy(self.transform, [row, row, row + 1], [column, column + 1, column])
        with suppress(CPLE_BaseError):
            return transform(self.crs, "EPSG:4326", *corners) if self.crs else None
        return None
