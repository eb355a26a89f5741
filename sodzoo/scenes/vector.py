"""Writes objects as GeoJSON or GeoPackage: on the Earth if the scene says where, or in pixels."""

import logging
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import fiona
import shapely
from fiona.errors import FionaError
from pyproj import CRS, Geod, Transformer
from shapely.affinity import affine_transform

from sodzoo.core.errors import SodzooError
from sodzoo.core.files import SIGNATURE, appearing
from sodzoo.scenes.objects import Found

DRIVERS = {".geojson": "GeoJSON", ".gpkg": "GPKG"}
ELLIPSOID = Geod(ellps="WGS84")
BOX = ["left", "top", "right", "bottom"]
LONGEST_EDGE = 64  # pixels; a long straight edge is a curve in another projection

# GDAL remarks that the hidden file of a GeoPackage does not yet end in .gpkg.
logging.getLogger("fiona").addHandler(logging.NullHandler())

Feature = tuple[Any, dict[str, float]]


def write_vector(path: Path, objects: Iterable[Found], dataset: Any, min_area: float) -> None:
    """`dataset` is the scene's rasterio dataset, or None for a plain image."""
    options: dict[str, Any] = {"driver": DRIVERS[path.suffix], "DESCRIPTION": SIGNATURE}
    if dataset and dataset.crs and CRS(dataset.crs).geodetic_crs:
        features, area = _on_the_earth(objects, dataset), "area_m2"
        fields = {area: "float", "mean_saliency": "float"}
        options["crs_wkt"] = dataset.crs.to_wkt()
        if path.suffix == ".geojson":  # which then is in WGS 84, and split at the antimeridian
            options |= {"RFC7946": "YES", "COORDINATE_PRECISION": 8}
    else:
        features, area = _in_pixels(objects), "area_px"
        fields = {area: "int", "mean_saliency": "float"} | dict.fromkeys(BOX, "int")

    schema = {"geometry": "Polygon", "properties": fields}
    try:
        with (
            appearing(path) as partial,
            fiona.open(partial, "w", schema=schema, layer="objects", **options) as layer,
        ):
            layer.writerecords(
                {"geometry": shapely.geometry.mapping(outline), "properties": properties}
                for outline, properties in features
                if properties[area] >= min_area
            )
    except (FionaError, RuntimeError) as error:
        raise SodzooError(f"cannot write {path}: {error}") from error


def _in_pixels(objects: Iterable[Found]) -> Iterator[Feature]:
    for found in objects:
        box = dict(zip(BOX, map(round, found.outline.bounds), strict=True))
        measures = {
            "area_px": round(found.outline.area),
            "mean_saliency": round(found.mean_saliency, 4),
        }
        yield found.outline, measures | box


def _on_the_earth(objects: Iterable[Found], dataset: Any) -> Iterator[Feature]:
    to_degrees = Transformer.from_crs(CRS(dataset.crs), "EPSG:4326", always_xy=True)
    for found in objects:
        outline = affine_transform(
            found.outline.segmentize(LONGEST_EDGE), dataset.transform.to_shapely()
        )
        outer, *holes = (
            abs(
                ELLIPSOID.polygon_area_perimeter(
                    *to_degrees.transform(*shapely.get_coordinates(ring).T)
                )[0]
            )
            for ring in (outline.exterior, *outline.interiors)
        )
        yield (
            outline,
            {"area_m2": outer - sum(holes), "mean_saliency": round(found.mean_saliency, 4)},
        )
