"""Reading polygons from GeoJSON, GeoPackage and shapefiles."""

import json
import re
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import Any

import numpy as np
import pyogrio
import shapely
from pyogrio.errors import DataLayerError, DataSourceError
from rasterio.crs import CRS

from sodzoo.io.arrays import Mask, Values
from sodzoo.io.listing import File, list_shapes, size_of, without_layer
from sodzoo.io.shapes import Shapes, only_areas
from sodzoo.utils import limits
from sodzoo.utils.console import console
from sodzoo.utils.errors import SodzooError, some, unknown
from sodzoo.utils.failures import blaming
from sodzoo.utils.files import PathLike
from sodzoo.utils.quiet import ignoring_warnings

# GDAL goes by content, and some of its formats name other files and hosts.
SIGNATURES = {".gpkg": b"SQLite format 3\0", ".shp": b"\0\0\x27\x0a"}


@dataclass(frozen=True)
class Layer:
    name: str
    geometries: Values
    fields: dict[str, Values]
    crs: Any

    def conditions(self, texts: Sequence[str]) -> list[tuple[str, str]]:
        """Each `FIELD=VALUE` as its two parts. A bare value keeps the field before it."""
        found, field = [], ""
        for text in texts:
            named, _, value = text.rpartition("=")
            if not (field := named.strip() or field):
                raise SodzooError(
                    f"{self.name} holds polygons, so write {text!r} as FIELD=VALUE; its "
                    f"fields are {some([*self.fields], 20) or 'none'}"
                )
            found.append((field, value))
        return found

    def where(self, field: str, value: str) -> Mask:
        # An empty file has no fields.
        column: Any = self.column(field) if self.geometries.size else []
        return np.array([_as_text(each) == _as_text(value) for each in column], bool)

    def matching(self, texts: Sequence[str]) -> Mask:
        """The features that meet any of the conditions."""
        found = np.zeros(len(self.geometries), bool)
        for field, value in self.conditions(texts):
            found |= self.where(field, value)
        return found

    def column(self, field: str) -> Values:
        for name, values in self.fields.items():
            if name.casefold() == field.casefold():
                return values
        raise SodzooError(f"{self.name}: {unknown('field', field, self.fields)}")

    def shapes(self, chosen: Mask | None = None) -> Shapes:
        """The polygons among the features. Points and lines must not be all that is `chosen`."""
        drawn = self.geometries if chosen is None else self.geometries[chosen]
        drawn = drawn[~(shapely.is_missing(drawn) | shapely.is_empty(drawn))]
        if chosen is not None and (flat := drawn[shapely.get_dimensions(drawn) < 2]).size:
            kinds = " and ".join(sorted({f"{each.geom_type}s" for each in flat}))
            if len(flat) == len(drawn):
                raise SodzooError(
                    f"{self.name} holds {kinds}, not polygons; outline the objects, or buffer these"
                )
            console.print(f"{self.name}: left out {len(flat)} {kinds}, which are not polygons")
        polygons = shapely.get_parts(only_areas(drawn))  # a dissolved layer is one feature
        return Shapes(self.name, polygons[~shapely.is_empty(polygons)], self.crs)


def read_shapes(path: PathLike) -> Shapes:
    """All the polygons of a file, or of one layer as in `site.gpkg:houses`."""
    layer = read_layer(Path(path))
    if not (shapes := layer.shapes(np.ones(len(layer.geometries), bool))).polygons.size:
        raise SodzooError(f"{path} holds no polygons")
    return shapes


def read_json(file: File) -> Any:
    _require_size(file)
    with blaming(file):
        content = file.read_bytes()
    try:
        return json.loads(content)
    except ValueError as error:
        raise SodzooError(f"cannot read {file} as JSON: {error}") from error


def read_layer(file: File, document: Any = None) -> Layer:
    """`document` is a GeoJSON file's content, if the caller has parsed it."""
    stored, layer = without_layer(file)
    if not stored.exists():
        raise SodzooError(f"{stored} is missing")
    if stored.name.lower().endswith(".zip") and isinstance(stored, Path):
        if len(inside := [*list_shapes(stored).values()]) != 1:
            raise SodzooError(f"{stored} should hold one file of polygons, not {len(inside)}")
        return read_layer(inside[0])
    if document is None and stored.name.lower().endswith((".geojson", ".json")):
        document = read_json(stored)
    try:
        with ignoring_warnings():
            source = _source(stored) if document is None else _geojson(stored, document)
            if stored.name.lower().endswith(".gpkg"):
                layer = _chosen_layer(stored, pyogrio.list_layers(source), layer)
            about, _, outlines, columns = pyogrio.raw.read(source, layer=layer, force_2d=True)
    except (DataSourceError, DataLayerError) as error:
        raise SodzooError(f"cannot read {file}: {error}") from error
    geometries = shapely.from_wkb(outlines, on_invalid="fix")
    _require_all_read(stored, document, geometries)
    crs = CRS.from_user_input(about["crs"]) if about["crs"] else None
    # GeoJSON that names no system counts as degrees, even when a GIS left it in metres.
    if (
        crs
        and crs.is_geographic
        and np.abs(shapely.get_coordinates(geometries)).max(initial=0) > 360
    ):
        crs = None
    return Layer(str(file), geometries, dict(zip(about["fields"], columns, strict=True)), crs)


def _source(file: File) -> str:
    suffix = PurePath(file.name).suffix.lower()
    _require_size(file)
    with blaming(file), file.open("rb") as stream:
        if suffix not in SIGNATURES or not stream.read(16).startswith(SIGNATURES[suffix]):
            raise SodzooError(f"{file} is not GeoJSON, a GeoPackage or a shapefile")
    if isinstance(file, zipfile.Path):
        return f"/vsizip/{Path(str(file.root.filename)).absolute()}/{file.at}"
    return str(file.absolute())


def _require_all_read(file: File, document: Any, geometries: Values) -> None:
    """GDAL passes over a GeoJSON feature that it cannot parse."""
    features = (document or {}).get("features") or []
    written = sum(isinstance(each, dict) and bool(each.get("geometry")) for each in features)
    lost = written - np.count_nonzero(~shapely.is_missing(geometries))
    if lost > 0 or not np.isfinite(shapely.get_coordinates(geometries)).all():
        raise SodzooError(
            f"{file} has {max(lost, 1)} feature(s) whose type or coordinates are not valid; "
            "save it again from a GIS"
        )


def _geojson(file: File, document: Any) -> bytes:
    if not (
        isinstance(document, dict) and document.keys() & {"features", "geometry", "coordinates"}
    ):
        raise SodzooError(f"{file} is neither GeoJSON nor a COCO file with images and annotations")
    if _links_its_system(document):
        raise SodzooError(
            f"{file} gives its coordinate system as a link; save it with an EPSG code"
        )
    return json.dumps(document).replace("<", r"\u003c").encode()  # so no XML driver claims it


def _links_its_system(part: Any) -> bool:
    """GDAL would fetch it. The collection, each feature and each geometry may have one."""
    if isinstance(part, list):
        return any(map(_links_its_system, part))
    if not isinstance(part, dict):
        return False
    for key, value in part.items():
        if key.lower() == "crs" and re.search(r'"(link|url)', json.dumps(value), re.IGNORECASE):
            return True
        if key.lower() in ("features", "geometry", "geometries") and _links_its_system(value):
            return True
    return False


def _chosen_layer(file: File, layers: Values, asked: str | None) -> str:
    names = [name for name, geometry in layers if geometry]
    if asked and asked not in names:
        raise SodzooError(f"{file}: {unknown('layer', asked, names)}")
    if not names:
        raise SodzooError(f"{file} holds no polygons")
    if len(names) > 1 and not asked:
        raise SodzooError(f"{file} has the layers {some(names)}; name one, as in {file}:{names[0]}")
    return asked or names[0]


def _require_size(file: File) -> None:
    if size_of(file) > limits.LABEL_BYTES:
        raise SodzooError(
            f"{file} is over the limit of {limits.LABEL_BYTES:,} bytes; clip it first"
        )


def _as_text(value: Any) -> str:
    """So that 1 matches 1.0 and true, and `house` matches `House`."""
    text = str(value).strip().casefold()
    try:
        return repr(float({"true": 1, "false": 0}.get(text, text)))
    except ValueError:
        return text
