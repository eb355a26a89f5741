"""Writes objects as GeoJSON or GeoPackage."""

import json
import sqlite3
from collections.abc import Iterable, Mapping
from contextlib import closing
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from sodzoo.io.features import Feature
from sodzoo.utils.files import INCOMPLETE
from sodzoo.utils.quiet import ignoring_warnings

LAYER = "objects"
DECIMALS = 8  # of a degree: about a millimetre
BATCH = 10_000  # features held at a time


def write_vector(
    path: Path, features: Iterable[Feature], fields: Mapping[str, type], crs: Any, record: str
) -> int:
    """Returns how many it wrote. GeoJSON is always in WGS 84 or in pixels."""
    if path.suffix.lower() == ".geojson":
        return _write_geojson(path, features, record)
    return _write_geopackage(path, features, fields, crs, record)


def _write_geojson(path: Path, features: Iterable[Feature], record: str) -> int:
    """GEOS writes the outlines, several times faster than GDAL's driver does."""
    count = 0
    with path.open("w") as file:
        file.write(f'{{"type":"FeatureCollection","name":"{LAYER}","description":"{record}",')
        file.write('"features":[')
        for count, feature in enumerate(features, 1):
            rounded = shapely.transform(feature.geometry, lambda points: points.round(DECIMALS))
            geometry = shapely.to_geojson(shapely.orient_polygons(rounded))
            properties = json.dumps(feature.properties)
            file.write(",\n" if count > 1 else "\n")
            file.write(f'{{"type":"Feature","properties":{properties},"geometry":{geometry}}}')
        file.write("\n]}\n")
    return count


def _write_geopackage(
    path: Path, features: Iterable[Feature], fields: Mapping[str, type], crs: Any, record: str
) -> int:
    from pyogrio import raw
    from pyogrio._err import CPLE_BaseError
    from pyogrio.errors import DataLayerError, DataSourceError

    def write(batch: list[Feature], **options: Any) -> None:
        outlines = shapely.to_wkb(np.array([each.geometry for each in batch], object))
        columns: list[Any] = [
            np.array([x.properties[name] for x in batch], fields[name]) for name in fields
        ]
        layer = {"layer": LAYER, "geometry_type": "Polygon", "crs": crs.to_wkt() if crs else None}
        with ignoring_warnings():  # that pixels have no coordinate system
            raw.write(str(path), outlines, columns, list(fields), driver="GPKG", **layer, **options)

    try:
        remaining = iter(features)
        write(batch := list(islice(remaining, BATCH)), layer_options={"DESCRIPTION": record})
        count = len(batch)
        while batch := list(islice(remaining, BATCH)):
            _require_complete(path, count)  # or appending would start a new file
            write(batch, append=True)
            count += len(batch)
        _require_complete(path, count)
    except (DataLayerError, DataSourceError, CPLE_BaseError, sqlite3.Error) as error:
        raise OSError(str(error)) from error
    return count


def _require_complete(path: Path, count: int) -> None:
    """GDAL writes the spatial index last, as the file closes, and raises nothing if that fails."""
    with closing(sqlite3.connect(path)) as database:
        if database.execute(f"SELECT count(*) FROM rtree_{LAYER}_geom").fetchone() != (count,):
            raise OSError(INCOMPLETE)
