"""Writes objects as GeoJSON or GeoPackage."""

import json
import logging
from collections.abc import Iterable
from pathlib import Path

import shapely

from sodzoo.core.files import SIGNATURE, appearing
from sodzoo.data.placement import Placement
from sodzoo.scenes.features import Feature, fields_of, in_pixels, placed
from sodzoo.scenes.objects import Found

LAYER = "objects"
DECIMALS = 8  # of a degree: about a millimetre

# GDAL remarks that the hidden file of a GeoPackage does not yet end in .gpkg.
logging.getLogger("fiona").addHandler(logging.NullHandler())


def write_vector(
    path: Path, objects: Iterable[Found], place: Placement | None, min_area: float
) -> None:
    is_json = path.suffix == ".geojson"
    features = placed(objects, place, in_degrees=is_json) if place else in_pixels(objects)
    kept = (feature for feature in features if feature.values[0] >= min_area)
    with appearing(path) as partial:
        (_write_geojson if is_json else _write_geopackage)(partial, kept, place)


def _write_geojson(path: Path, features: Iterable[Feature], place: Placement | None) -> None:
    """GEOS writes the outlines, several times faster than GDAL's driver does."""
    fields = fields_of(place)
    with path.open("w") as file:
        file.write(f'{{"type":"FeatureCollection","name":"{LAYER}","description":"{SIGNATURE}",')
        file.write('"features":[')
        for index, feature in enumerate(features):
            rounded = shapely.transform(feature.outline, lambda points: points.round(DECIMALS))
            geometry = shapely.to_geojson(shapely.orient_polygons(rounded))
            properties = json.dumps(dict(zip(fields, feature.values, strict=True)))
            file.write(",\n" if index else "\n")
            file.write(f'{{"type":"Feature","properties":{properties},"geometry":{geometry}}}')
        file.write("\n]}\n")


def _write_geopackage(path: Path, features: Iterable[Feature], place: Placement | None) -> None:
    import fiona

    fields = fields_of(place)
    records = (
        {
            "geometry": shapely.geometry.mapping(feature.outline),
            "properties": dict(zip(fields, feature.values, strict=True)),
        }
        for feature in features
    )
    options = {
        "schema": {"geometry": "Polygon", "properties": fields},
        "crs_wkt": place.crs.to_wkt() if place and place.crs else None,
    }
    try:
        with fiona.open(path, "w", "GPKG", layer=LAYER, DESCRIPTION=SIGNATURE, **options) as layer:
            layer.writerecords(records)
    except (fiona.errors.FionaError, RuntimeError) as error:
        raise OSError(str(error)) from error


def has_other_layers(path: Path) -> bool:
    import fiona

    return fiona.listlayers(path) != [LAYER]
