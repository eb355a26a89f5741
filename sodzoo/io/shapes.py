"""Polygons that a user drew, and where they fall on an image."""

import hashlib
import math
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import shapely
from pyproj import Transformer
from pyproj.exceptions import ProjError
from rasterio.features import rasterize
from rasterio.transform import Affine

from sodzoo.io.arrays import Mask, Values, Window, sides_of
from sodzoo.io.georeference import Georeference
from sodzoo.io.reader import ImageReader
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.quiet import ignoring_warnings

# A long straight edge is a curve in another projection.
LONGEST_EDGE_METRES, LONGEST_EDGE_DEGREES = 1000, 0.01
SLIVER_PIXELS = 4
TOUCHING = 0.03  # of an object's side


@dataclass(frozen=True, eq=False)
class PixelShapes:
    """Polygons in an image's pixels, cut to its edges."""

    polygons: Values
    size: tuple[int, int]

    @staticmethod
    def within(polygons: Values, size: tuple[int, int]) -> "PixelShapes":
        inside = only_areas(shapely.intersection(only_areas(polygons), shapely.box(0, 0, *size)))
        return PixelShapes(inside[shapely.area(inside) > 0], size)

    def __len__(self) -> int:
        return len(self.polygons)

    @property
    def extent(self) -> Window:
        left, top, right, bottom = shapely.total_bounds(self.polygons).round(3)
        return np.s_[math.floor(top) : math.ceil(bottom), math.floor(left) : math.ceil(right)]

    def cut_to(self, area: "PixelShapes") -> "PixelShapes":
        return self._cut(shapely.union_all(area.polygons))

    def cut_to_window(self, window: Window) -> "PixelShapes":
        rows, columns = window
        return self._cut(shapely.box(columns.start, rows.start, columns.stop, rows.stop))

    def count_touching(self) -> int:
        """How many lie so near another, for their size, that a map would join the two."""
        reach = TOUCHING * np.sqrt(shapely.area(self.polygons))
        one, other = self._tree.query(self.polygons, "dwithin", reach)
        return len(set(one[one != other]))

    def _cut(self, region: Any) -> "PixelShapes":
        near = self.polygons[np.sort(self._tree.query(region, "intersects"))]
        return PixelShapes.within(shapely.intersection(near, region), self.size)

    def touches(self, window: Window) -> bool:
        return bool(self._in(window).size)

    def mask(self, window: Window) -> Mask:
        """The pixels whose centres are in a polygon."""
        return self.numbers(window) > 0

    def numbers(self, window: Window) -> Values:
        """Each pixel's polygon, counted from 1."""
        drawn = np.zeros(sides_of(window)[::-1], np.int32)
        if (found := np.sort(self._in(window))).size:
            shapes = zip(self.polygons[found], (found + 1).tolist(), strict=True)
            corner = Affine.translation(window[1].start, window[0].start)
            with ignoring_warnings():  # that its scratch file has no georeference
                rasterize(shapes, out=drawn, transform=corner)
        return drawn

    def _in(self, window: Window) -> Values:
        rows, columns = window
        centres = shapely.box(
            columns.start + 0.5, rows.start + 0.5, columns.stop - 0.5, rows.stop - 0.5
        )
        return self._tree.query(centres, "intersects")

    @cached_property
    def _tree(self) -> Any:
        return shapely.STRtree(self.polygons)


@dataclass(frozen=True, eq=False)
class Shapes:
    """Polygons as a file holds them. With no `crs`, they are in the image's system or pixels."""

    name: str
    polygons: Values
    crs: Any = None
    _trees: dict[Any, Any] = field(default_factory=dict)  # by coordinate system

    def on(self, image: ImageReader) -> PixelShapes:
        """Those that fall on an image, which may be none."""
        if not (place := image.georeference):
            return PixelShapes.within(self._in_pixels(image), image.size)
        tree = self._tree(place, image.name)
        near = tree.geometries[np.sort(tree.query(shapely.box(*place.bounds())))]
        pixels = (
            shapely.transform(near, place.pixel_finder(), interleaved=False) if near.size else near
        )
        return PixelShapes.within(pixels, image.size)

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(b"".join(shapely.to_wkb(self.polygons))).hexdigest()

    def lie_on(self, image: ImageReader) -> bool:
        """More than by a sliver, as those of a neighbouring chip may."""
        return bool((shapely.area(self.on(image).polygons) > SLIVER_PIXELS).any())

    def _tree(self, place: Georeference, image: str) -> Any:
        if place.crs not in self._trees:
            self._trees[place.crs] = shapely.STRtree(self._projected(place.crs, image))
        return self._trees[place.crs]

    def _projected(self, crs: Any, image: str) -> Values:
        if not (self.crs and crs) or self.crs == crs:
            return self.polygons
        try:
            transform = Transformer.from_crs(self.crs, crs, always_xy=True).transform
        except ProjError:
            raise SodzooError(
                f"the coordinate system of {self.name} cannot be converted to that of {image}"
            ) from None
        edge = LONGEST_EDGE_DEGREES if self.crs.is_geographic else LONGEST_EDGE_METRES
        moved = shapely.transform(
            shapely.segmentize(self.polygons, edge), transform, interleaved=False
        )
        return moved[np.isfinite(shapely.bounds(moved)).all(1)]  # the rest are off this projection

    def _in_pixels(self, image: ImageReader) -> Values:
        # GeoJSON claims degrees even when it holds pixels, but no object is that large on Earth.
        are_degrees = (
            self.crs and self.crs.is_geographic and shapely.area(self.polygons).max(initial=0) < 1
        )
        if are_degrees and self.polygons.size:
            raise SodzooError(
                f"{self.name} is in degrees, but {image.name} has no georeference; give the "
                "georeferenced image, or polygons in its pixels"
            )
        # A GIS shows a plain picture below the x axis.
        is_below = (
            self.polygons.size and np.median(shapely.get_coordinates(self.polygons)[:, 1]) < 0
        )
        return (
            shapely.transform(self.polygons, lambda xy: xy * (1, -1)) if is_below else self.polygons
        )


def only_areas(geometries: Values) -> Values:
    """Each as a valid polygon or multipolygon. Points and lines become empty ones."""
    areas = np.array(geometries, object)
    odd = ~shapely.is_valid(areas) | ~np.isin(shapely.get_type_id(areas), (3, 6))
    repaired = shapely.make_valid(areas[odd], method="structure", keep_collapsed=False)
    areas[odd] = shapely.buffer(repaired, 0)
    return areas
