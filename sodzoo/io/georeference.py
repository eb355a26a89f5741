"""Where a raster lies."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np
from rasterio._err import CPLE_BaseError
from rasterio.crs import CRS
from rasterio.transform import get_transformer
from rasterio.warp import transform

from sodzoo.utils.errors import SodzooError
from sodzoo.utils.spelling import option

EARTH_RADIUS = 6_371_000


@dataclass(frozen=True)
class Georeference:
    transform: Any  # from pixels to the coordinate system: affine, control points or RPCs
    crs: Any
    size: tuple[int, int]
    profile: dict[str, Any]  # the arguments of `rasterio.open` that put another file there

    @staticmethod
    def of(dataset: Any, default_crs: Any = None) -> "Georeference | None":
        """In GDAL's order: a transform, else ground control points, else RPCs."""
        (gcps, gcp_crs), size = dataset.gcps, (dataset.width, dataset.height)
        crs, rpcs = dataset.crs or default_crs, dataset.rpcs
        profile = {"transform": dataset.transform, "crs": crs, "rpcs": rpcs}
        if not dataset.transform.is_identity:
            return Georeference(dataset.transform, crs, size, profile)
        if gcps:
            crs = gcp_crs or crs
            return Georeference(gcps, crs, size, {"gcps": gcps, "crs": crs or CRS(), "rpcs": rpcs})
        if rpcs:
            return Georeference(rpcs, CRS.from_epsg(4326), size, {"rpcs": rpcs})
        return Georeference(dataset.transform, crs, size, profile) if crs else None

    def locator(self) -> Callable[[Any, Any], Any]:
        """GDAL's transformer, from columns and rows to x and y. Whole numbers are corners."""
        try:
            locate = partial(get_transformer(self.transform)().xy, offset="ul")
        except (CPLE_BaseError, ValueError) as error:
            raise SodzooError(f"its control points or RPCs do not place it: {error}") from error
        return lambda columns, rows: np.array(locate(rows, columns))

    def pixel_finder(self) -> Callable[[Any, Any], Any]:
        """The inverse of `locator`: from x and y to columns and rows."""
        find = partial(get_transformer(self.transform)().rowcol, op=np.positive)
        return lambda x, y: np.array(find(x, y))[::-1]

    def bounds(self) -> Any:
        """Least x and y, then greatest, in its own coordinate system."""
        columns, rows = np.meshgrid(*(np.linspace(0, side, 5) for side in self.size))
        points = self.locator()(columns.ravel(), rows.ravel())
        return np.r_[points.min(1), points.max(1)]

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
        # As points in space, since longitudes say nothing of distance at a pole.
        points = np.c_[np.cos(lat) * np.cos(lon), np.cos(lat) * np.sin(lon), np.sin(lat)]
        return float(EARTH_RADIUS * np.sqrt(np.linalg.norm(np.cross(*(points[1:] - points[0])))))

    def covers_the_same(self, other: "Georeference") -> bool:
        """To within a pixel at each corner."""
        corners = self._corners()
        pixel = np.sqrt(abs(np.linalg.det(corners[:, 1:] - corners[:, :1])) / np.prod(self.size))
        return bool(np.abs(corners - other._corners()).max() <= pixel)

    def place_in(self, other: "Georeference") -> Any:
        """Its left, top, right and bottom in the other's pixels, if one of the two holds the other.

        None if they cover the same ground, or if their rows and columns do not run alike.
        """
        if self.crs != other.crs or self.covers_the_same(other):
            return None
        (left, right, low_left), (top, top_right, bottom) = other.pixel_finder()(*self._corners())
        if max(abs(low_left - left), abs(top_right - top)) > 0.5 or right < left or bottom < top:
            return None
        margins = np.array([left, top, other.size[0] - right, other.size[1] - bottom])
        is_nested = (margins >= -1).all() or (margins <= 1).all()
        return np.array([left, top, right, bottom]) if is_nested else None

    def _corners(self) -> Any:
        width, height = self.size
        return self.locator()([0, width, 0], [0, 0, height])

    @cached_property
    def _centre_pixel(self) -> Any:
        """Three of its corners in degrees, or None for a local grid or another planet."""
        column, row = self.size[0] / 2, self.size[1] / 2
        with suppress(CPLE_BaseError, SodzooError):
            corners = self.locator()([column, column + 1, column], [row, row, row + 1])
            return transform(self.crs, "EPSG:4326", *corners) if self.crs else None
        return None
