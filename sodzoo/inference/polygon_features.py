"""Objects as a GIS wants them: outlines where the scene says it is, and their measures."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from pyproj import Geod, Transformer
from shapely.affinity import translate

from sodzoo.inference.polygons import SalientObject
from sodzoo.io.georeference import Georeference
from sodzoo.io.vectors import DECIMALS, Feature, write_vector

ELLIPSOID = Geod(ellps="WGS84")
WORLD = shapely.box(-180, -90, 180, 90)
BOX = ["left", "top", "right", "bottom"]
LONGEST_EDGE = 64  # pixels; a long straight edge is a curve in another projection
SHORTEST_EDGE = 0.25


def write_objects(
    path: Path,
    objects: Iterable[SalientObject],
    place: Georeference | None,
    min_area: float,
    record: str,
) -> None:
    in_degrees = path.suffix == ".geojson"
    features = placed(objects, place, in_degrees=in_degrees) if place else in_pixels(objects)
    kept = (feature for feature in features if feature.values[0] >= min_area)
    write_vector(path, kept, fields_of(place), place and place.crs, record)


def fields_of(place: Georeference | None) -> dict[str, str]:
    if place is None:
        return dict.fromkeys(["area_px", *BOX], "int") | {"mean_saliency": "float"}
    return dict.fromkeys(["area_m2" if place.is_on_earth else "area", "mean_saliency"], "float")


def in_pixels(objects: Iterable[SalientObject]) -> Iterator[Feature]:
    for found in objects:
        measures = map(round, (found.outline.area, *found.outline.bounds))
        yield Feature(found.outline, [*measures, found.mean_saliency])


def placed(
    objects: Iterable[SalientObject], place: Georeference, *, in_degrees: bool
) -> Iterator[Feature]:
    to_degrees = place.is_on_earth and Transformer.from_crs(place.crs, "EPSG:4326", always_xy=True)
    locate = place.locator()

    def located(outline: Any, edge: float) -> Any:
        return shapely.transform(outline.segmentize(edge), locate, interleaved=False)

    for found in objects:
        outline = located(found.outline, LONGEST_EDGE)
        area = outline.area
        if to_degrees:
            on_earth = shapely.transform(outline, to_degrees.transform, interleaved=False)
            if (step := _longest_step(on_earth)) > 1:  # near a pole, short edges are curves too
                finer = located(found.outline, max(SHORTEST_EDGE, LONGEST_EDGE / step**2))
                on_earth = shapely.transform(finer, to_degrees.transform, interleaved=False)
            area = _geodesic_area(on_earth)
            outline = _split_at_antimeridian(on_earth) if in_degrees else outline
        yield Feature(outline, [area, found.mean_saliency])


def _longest_step(outline: Any) -> float:
    """In degrees of longitude, the short way round. 0 for an outline that spans less than one."""
    west, _, east, _ = outline.bounds
    if east - west < 1:
        return 0
    return max(np.abs(np.diff(_unwrapped(ring)[0])).max() for ring in shapely.get_rings(outline))


def _unwrapped(ring: Any) -> tuple[Any, Any]:
    """Its longitudes, which go on past 180 instead of jumping, and its latitudes."""
    lon, lat = shapely.get_coordinates(ring).T
    return np.unwrap(lon, period=360), lat


def _geodesic_area(outline: Any) -> float:
    outer, *holes = (
        abs(ELLIPSOID.polygon_area_perimeter(*shapely.get_coordinates(ring).T)[0])
        for ring in shapely.get_rings(outline)
    )
    return outer - sum(holes)


def _split_at_antimeridian(outline: Any) -> Any:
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
