"""Outlines in longitude and latitude, also across the antimeridian and around a pole."""

from typing import Any

import numpy as np
import shapely
from pyproj import Geod
from shapely.affinity import translate

from sodzoo.io.vectors import DECIMALS

ELLIPSOID = Geod(ellps="WGS84")
WORLD = shapely.box(-180, -90, 180, 90)


def longest_step(outline: Any) -> float:
    """In degrees of longitude, the short way round. 0 for an outline that spans less than one."""
    west, _, east, _ = outline.bounds
    if east - west < 1:
        return 0
    return max(np.abs(np.diff(_unwrapped(ring)[0])).max() for ring in shapely.get_rings(outline))


def _unwrapped(ring: Any) -> tuple[Any, Any]:
    """Its longitudes, which go on past 180 instead of jumping, and its latitudes."""
    lon, lat = shapely.get_coordinates(ring).T
    return np.unwrap(lon, period=360), lat


def geodesic_area(outline: Any) -> float:
    outer, *holes = (
        abs(ELLIPSOID.polygon_area_perimeter(*shapely.get_coordinates(ring).T)[0])
        for ring in shapely.get_rings(outline)
    )
    return outer - sum(holes)


def split_at_antimeridian(outline: Any) -> Any:
    west, _, east, _ = outline.bounds
    if east - west < 180 and west >= -180 and east <= 180:
        return outline
    shell, *holes = map(_enclosed, shapely.get_rings(outline))
    parts = shapely.get_parts(shell - shapely.union_all(holes))
    return shapely.MultiPolygon([part for part in parts if part.area])


def _enclosed(ring: Any) -> Any:
    """The area within a ring, in pieces that lie between 180° west and east."""
    lon, lat = _unwrapped(ring)
    if abs(lon[-1] - lon[0]) > 180:  # it goes round a pole, so the map's edge closes it
        # From the point nearest the pole, the way there crosses no other part of the ring.
        start, turn = np.abs(lat).argmax(), np.copysign(360, lon[-1] - lon[0])
        pole = np.copysign(90, lat[start])
        lon = np.r_[lon[start:-1], lon[: start + 1] + turn, lon[start] + turn, lon[start]]
        lat = np.r_[lat[start:-1], lat[: start + 1], pole, pole]
    area = shapely.make_valid(shapely.Polygon(np.c_[lon, lat]), method="structure")
    turns = range(int((lon.min() + 180) // 360), int((lon.max() + 180) // 360) + 1)
    pieces = shapely.get_parts([translate(area, -360 * turn) & WORLD for turn in turns])
    # On a grid, so that the two sides of the cut to the pole meet again exactly.
    return shapely.union_all([piece for piece in pieces if piece.area], grid_size=10.0**-DECIMALS)
