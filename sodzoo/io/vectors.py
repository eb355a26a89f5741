"""Writes objects as GeoJSON or GeoPackage."""

import json
import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import shapely

from sodzoo.utils.files import INCOMPLETE
from sodzoo.utils.quiet import unprinted_logs

LAYER = "objects"
DECIMALS = 8  # of a degree: about a millimetre


@dataclass(frozen=True)
class Feature:
    outline: Any
    values: list[float]  # one for each field, starting with the area


def write_vector(
    path: Path, features: Iterable[Feature], fields: Mapping[str, str], crs: Any, record: str
) -> None:
    """`fields` gives each field's type by its name. GeoJSON is always in WGS 84 or in pixels."""
    if path.suffix == ".geojson":
        _write_geojson(path, features, fields, record)
    else:
        _write_geopackage(path, features, fields, crs, record)


def _write_geojson(
    path: Path, features: Iterable[Feature], fields: Mapping[str, str], record: str
) -> None:
    """GEOS writes the outlines, several times faster than GDAL's driver does."""
    with path.open("w") as file:
        file.write(f'{{"type":"FeatureCollection","name":"{LAYER}","description":"{record}",')
        file.write('"features":[')
        for index, feature in enumerate(features):
            rounded = shapely.transform(feature.outline, lambda points: points.round(DECIMALS))
            geometry = shapely.to_geojson(shapely.orient_polygons(rounded))
            properties = json.dumps(dict(zip(fields, feature.values, strict=True)))
            file.write(",\n" if index else "\n")
            file.write(f'{{"type":"Feature","properties":{properties},"geometry":{geometry}}}')
        file.write("\n]}\n")


def _write_geopackage(
    path: Path, features: Iterable[Feature], fields: Mapping[str, str], crs: Any, record: str
) -> None:
    import fiona
    from fiona._err import CPLE_BaseError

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
        with unprinted_logs("fiona"):  # the error below says it once
            with fiona.open(path, "w", "GPKG", layer=LAYER, DESCRIPTION=record, **options) as layer:
                try:
                    layer.writerecords(records)
                    count = len(layer)
                finally:  # fiona would flush first, and leave the file open if that failed
                    layer.session.stop()
            _require_complete(path, count)
    except (fiona.errors.FionaError, CPLE_BaseError, RuntimeError, sqlite3.Error) as error:
        raise OSError(str(error)) from error


def _require_complete(path: Path, count: int) -> None:
    """GDAL writes the spatial index last, as the file closes, and raises nothing if that fails."""
    with closing(sqlite3.connect(path)) as database:
        if database.execute(f"SELECT count(*) FROM rtree_{LAYER}_geom").fetchone() != (count,):
            raise OSError(INCOMPLETE)
