"""Writes objects as GeoJSON or GeoPackage."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import shapely

from sodzoo.utils.files import SIGNATURE, atomic_path
from sodzoo.utils.quiet import unprinted_logs

LAYER = "objects"
DECIMALS = 8  # of a degree: about a millimetre


@dataclass(frozen=True)
class Feature:
    outline: Any
    values: list[float]  # one for each field, starting with the area


def write_vector(
    path: Path, features: Iterable[Feature], fields: Mapping[str, str], crs: Any
) -> None:
    """`fields` gives each field's type by its name. GeoJSON is always in WGS 84 or in pixels."""
    with atomic_path(path) as partial:
        if path.suffix == ".geojson":
            _write_geojson(partial, features, fields)
        else:
            _write_geopackage(partial, features, fields, crs)


def _write_geojson(path: Path, features: Iterable[Feature], fields: Mapping[str, str]) -> None:
    """GEOS writes the outlines, several times faster than GDAL's driver does."""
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


def _write_geopackage(
    path: Path, features: Iterable[Feature], fields: Mapping[str, str], crs: Any
) -> None:
    import fiona

    records = (
        {
            "geometry": shapely.geometry.mapping(feature.outline),
            "properties": dict(zip(fields, feature.values, strict=True)),
        }
        for feature in features
    )
    options = {
        "schema": {"geometry": "Polygon", "properties": fields},
        "crs_wkt": crs.to_wkt() if crs else None,
    }
    try:
        with (
            # GDAL remarks that the hidden file does not yet end in .gpkg.
            unprinted_logs("fiona"),
            fiona.open(path, "w", "GPKG", layer=LAYER, DESCRIPTION=SIGNATURE, **options) as layer,
        ):
            layer.writerecords(records)
    except (fiona.errors.FionaError, RuntimeError) as error:
        raise OSError(str(error)) from error


def has_other_layers(path: Path) -> bool:
    import fiona

    return fiona.listlayers(path) != [LAYER]
