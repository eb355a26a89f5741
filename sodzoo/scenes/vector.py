"""Writes objects as GeoJSON or GeoPackage: where the scene says it is, or else in pixels."""

import logging
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import fiona
import numpy as np
import shapely
from fiona.errors import FionaError
from pyproj import Geod, Transformer
from shapely.affinity import affine_transform, translate

from sodzoo.core.errors import SodzooError
from sodzoo.core.files import SIGNATURE, appearing
from sodzoo.data.placement import Placement
from sodzoo.scenes.objects import Found

DRIVERS = {".geojson": "GeoJSON", ".gpkg": "GPKG"}
LAYER = "objects"
ELLIPSOID = Geod(ellps="WGS84")
BOX = ["left", "top", "right", "bottom"]
LONGEST_EDGE = 64  # pixels; a long straight edge is a curve in another projection

# GDAL remarks that the hidden file of a GeoPackage does not yet end in .gpkg.
logging.getLogger("fiona").addHandler(logging.NullHandler())

Feature = tuple[Any, list[float], Found]  # its outline, its area and any box, and its source


def write_vector(
    path: Path, objects: Iterable[Found], place: Placement | None, min_area: float
) -> None:
    options: dict[str, Any] = {"driver": DRIVERS[path.suffix], "DESCRIPTION": SIGNATURE}
    in_degrees = place is not None and path.suffix == ".geojson"
    features: Iterable[Feature]
    if place is None:
        fields, features = dict.fromkeys(["area_px", *BOX], "int"), map(_in_pixels, objects)
    else:
        fields = {"area_m2" if place.is_on_earth else "area": "float"}
        features = _placed(objects, place, in_degrees=in_degrees)
        options["crs_wkt"] = place.crs.to_wkt() if place.crs else None
    if in_degrees:
        options |= {
            "crs_wkt": None,
            "crs": "EPSG:4326",
            "RFC7946": "YES",
            "COORDINATE_PRECISION": 8,
        }

    fields["mean_saliency"] = "float"
    schema = {"geometry": "Any" if in_degrees else "Polygon", "properties": fields}
    records = (
        {
            "geometry": shapely.geometry.mapping(outline),
            "properties": dict(
                zip(fields, [*measures, round(found.mean_saliency, 4)], strict=True)
            ),
        }
        for outline, measures, found in features
        if measures[0] >= min_area
    )
    try:
        with (
            appearing(path) as partial,
            fiona.open(partial, "w", schema=schema, layer=LAYER, **options) as layer,
        ):
            layer.writerecords(records)
    except (FionaError, RuntimeError) as error:
        raise SodzooError(f"cannot write {path}: {error}") from error


def has_other_layers(path: Path) -> bool:
    return fiona.listlayers(path) != [LAYER]


def _in_pixels(found: Found) -> Feature:
    return (
        found.outline,
        [round(each) for each in (found.outline.area, *found.outline.bounds)],
        found,
    )


def _placed(objects: Iterable[Found], place: Placement, *, in_degrees: bool) -> Iterator[Feature]:
    to_degrees = place.is_on_earth and Transformer.from_crs(place.crs, "EPSG:4326", always_xy=True)
    for found in objects:
        outline = affine_transform(
            found.outline.segmentize(LONGEST_EDGE), place.transform.to_shapely()
        )
        if not to_degrees:
            yield outline, [outline.area], found
            continue
        on_earth = shapely.transform(outline, to_degrees.transform, interleaved=False)
        outer, *holes = (
            abs(ELLIPSOID.polygon_area_perimeter(*shapely.get_coordinates(ring).T)[0])
            for ring in (on_earth.exterior, *on_earth.interiors)
        )
        yield (
            _split_at_antimeridian(on_earth) if in_degrees else outline,
            [outer - sum(holes)],
            found,
        )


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
