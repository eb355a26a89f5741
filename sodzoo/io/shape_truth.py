"""Polygons as the truth of an image."""

import shapely

from sodzoo.io.arrays import Window
from sodzoo.io.shapes import PixelShapes
from sodzoo.io.truth import Objects, Truth, TruthReader


class ShapeTruth(TruthReader):
    polygons: PixelShapes

    def __init__(self, salient: PixelShapes, ignored: PixelShapes, aoi: PixelShapes | None) -> None:
        super().__init__(salient.size, aoi)
        self.polygons = salient if aoi is None else salient.cut_to(aoi)
        self.ignored = ignored

    def _read(self, window: Window) -> Truth:
        valid = ~self.ignored.mask(window) if self.ignored.touches(window) else None
        return Truth(self.polygons.mask(window), valid)

    def objects(self) -> Objects:
        return Objects(shapely.bounds(self.polygons.polygons), shapely.area(self.polygons.polygons))
