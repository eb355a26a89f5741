"""Objects as a GIS wants them: outlines where the scene says it is, and their measures."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from pyproj import Geod, Transformer
from shapely.affinity import affine_transform, translate

from sodzoo.inference.polygons import SalientObject
from sodzoo.io.georeference import Georeference
from sodzoo.io.vectors import Feature, write_vector

ELLIPSOID = Geod(ellps="WGS84")
BOX = ["left", "top", "right", "bottom"]
LONGEST_EDGE = 64  # pixels; a long straight edge is a curve in another projection


def write_objects(
    path: Path, objects: Iterable[SalientObject], place: Georeference | None, min_area: float
) -> None:
    in_degrees = path.suffix == ".geojson"
    features = placed(objects, place, in_degrees=in_degrees) if place else in_pixels(objects)
    kept = (feature for feature in features if feature.values[0] >= min_area)
    write_vector(path, kept, fields_of(place), place and place.crs)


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
    for found in objects:
        outline = affine_transform(
            found.outline.segmentize(LONGEST_EDGE), place.transform.to_shapely()
        )
        area = outline.area
        if to_degrees:
            on_earth = shapely.transform(outline, to_degrees.transform, interleaved=False)
            area = _geodesic_area(on_earth)
            outline = _split_at_antimeridian(on_earth) if in_degrees else outline
        yield Feature(outline, [area, found.mean_saliency])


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
    whole = shapely.transform(
        outline, lambda points: np.c_[points[:, 0] % 360, points[:, 1]]
    ).buffer(0)
    near, far = (whole & shapely.box(start, -90, start + 180, 90) for start in (0, 180))
    parts = shapely.get_parts([near, translate(far, -360)])
    return shapely.MultiPolygon([part for part in parts if part.area])
