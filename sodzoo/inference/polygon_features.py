"""Objects as a GIS wants them: outlines where the scene says it is, and their measures."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from pyproj import Transformer

from sodzoo.inference.boxes import oriented_box
from sodzoo.inference.degrees import ELLIPSOID, geodesic_area, longest_step, split_at_antimeridian
from sodzoo.inference.polygon_options import PolygonOptions
from sodzoo.inference.polygons import Read, SalientObject, find_bands, with_simple_outlines
from sodzoo.io.arrays import Values
from sodzoo.io.features import Feature
from sodzoo.io.georeference import Georeference
from sodzoo.io.records import MapTraits
from sodzoo.io.vectors import write_vector

BOUNDS = ["left", "top", "right", "bottom"]
LONGEST_EDGE = 64  # pixels; a long straight edge is a curve in another projection
SHORTEST_EDGE = 0.25
STRAIGHT = 0.02  # pixels by which the middle of an edge may be off

Projection = Callable[[Any, Any], Any]  # from columns and rows to x and y


class Vectorizer:
    """For one map. A plain image has no `place`, and its polygons stay in pixels."""

    def __init__(
        self,
        size: tuple[int, int],
        place: Georeference | None,
        traits: MapTraits,
        options: PolygonOptions,
    ) -> None:
        self.size, self.place, self.options = size, place, options
        self.traits = (
            traits if options.split is None else replace(traits, separates_objects=options.split)
        )
        self.locate = place and place.locator()
        self.to_degrees: Projection | None = None
        if place and place.is_on_earth:
            convert = Transformer.from_crs(place.crs, "EPSG:4326", always_xy=True).transform
            locate = place.locator()
            self.to_degrees = lambda columns, rows: convert(*locate(columns, rows))

    @property
    def fields(self) -> dict[str, type]:
        area, unit = ("_m2", "_m") if self.to_degrees else ("", "") if self.place else ("_px",) * 2
        sizes = [f"length{unit}", f"width{unit}", "heading"] if self.options.boxes else []
        in_pixels = dict.fromkeys([f"area{area}", *BOUNDS], int)
        measures: dict[str, type] = {f"area{area}": float} if self.place else {**in_pixels}
        return measures | dict.fromkeys(["mean_saliency", *sizes], float)

    def write(self, path: Path, read: Read, record: str) -> int:
        """Returns how many objects the file holds."""
        features = self.features(read, in_degrees=path.suffix.lower() == ".geojson")
        return write_vector(path, features, self.fields, self.place and self.place.crs, record)

    def features(self, read: Read, *, in_degrees: bool = False) -> Iterator[Feature]:
        fields = self.fields
        for found, outline in self._outlines(read):
            sizes = []
            if self.options.boxes:
                box = oriented_box(found.outline, self._to_ground(found.outline))
                outline, sizes = box.outline, [box.length, box.width, box.heading]
            geometry, measures = self._placed(found, outline, in_degrees=in_degrees)
            if measures[0] >= (self.options.min_area or 0):
                values = [*measures, round(found.mean_saliency, 4), *sizes]
                yield Feature(geometry, dict(zip(fields, values, strict=True)))

    def _outlines(self, read: Read) -> Iterator[tuple[SalientObject, Any]]:
        asked = self.options
        bands = find_bands(
            read, self.size, asked.threshold, self.traits, self.place, asked.min_area
        )
        tolerance = self.traits.grain if asked.simplify is None else asked.simplify
        if tolerance and not asked.boxes:
            return with_simple_outlines(bands, tolerance)
        return ((found, found.outline) for band in bands for found in band.objects)

    def _placed(
        self, found: SalientObject, outline: Any, *, in_degrees: bool
    ) -> tuple[Any, list[float]]:
        """The measures are of the object's pixels, whatever outline stands for it."""
        if not self.locate:
            return outline, list(map(round, (found.outline.area, *found.outline.bounds)))
        share = found.outline.area / outline.area
        if not self.to_degrees:
            geometry = _projected(outline, self.locate)
            return geometry, [share * geometry.area]
        on_earth = _projected(outline, self.to_degrees)
        if (step := longest_step(on_earth)) > 1:  # near a pole, short edges are curves too
            on_earth = _projected(
                outline, self.to_degrees, max(SHORTEST_EDGE, LONGEST_EDGE / step**2)
            )
        geometry = (
            split_at_antimeridian(on_earth) if in_degrees else _projected(outline, self.locate)
        )
        return geometry, [share * geodesic_area(on_earth)]

    def _to_ground(self, outline: Any) -> Values:
        """How far east and north the next column lies from its centre, and the next row."""
        columns, rows = (shapely.get_coordinates(outline.centroid) + np.eye(3, 2, -1)).T
        if self.to_degrees:
            lon, lat = self.to_degrees(columns, rows)
            degrees, _, metres = ELLIPSOID.inv(lon[[0, 0]], lat[[0, 0]], lon[1:], lat[1:])
            azimuths = np.radians(degrees)
            return metres[:, None] * np.c_[np.sin(azimuths), np.cos(azimuths)]
        points = self.locate(columns, rows).T if self.locate else np.c_[columns, -rows]
        return points[1:] - points[0]


def _projected(outline: Any, project: Projection, edge: float = LONGEST_EDGE) -> Any:
    """With more vertices only if its edges bend."""
    pixels = shapely.get_coordinates(outline)
    both = np.r_[pixels, (pixels[:-1] + pixels[1:]) / 2]
    points, middles = np.split(np.column_stack(project(*both.T)), [len(pixels)])
    pixel = np.ptp(points, axis=0).min() / np.ptp(pixels, axis=0).max()
    if np.abs((points[:-1] + points[1:]) / 2 - middles).max() <= STRAIGHT * pixel:
        return shapely.transform(outline, lambda _: points)
    return shapely.transform(outline.segmentize(edge), project, interleaved=False)
