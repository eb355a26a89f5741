"""One model's map of one picture, kept so that any threshold can be tried on it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Literal

import cv2
import numpy as np

from sodzoo.app.uploads import over_limit
from sodzoo.inference.model import Model
from sodzoo.inference.output_files import OutputFiles
from sodzoo.inference.polygon_options import PolygonOptions
from sodzoo.inference.predictor import Prediction, PredictOptions
from sodzoo.inference.render import overlay
from sodzoo.inference.saliency_map import SaliencyMap
from sodzoo.inference.tiled_prediction import Part
from sodzoo.io.arrays import Bytes, to_bytes
from sodzoo.io.bands import listed
from sodzoo.io.preprocessing import LARGEST_FRAME
from sodzoo.io.value_ranges import describe_ranges
from sodzoo.utils import limits

SHOWN_SIDE = 1024
AREA_UNITS = {"area_m2": "m²", "area_px": "pixels", "area": "square map units"}

Download = Literal["map", "mask", "polygons"]
OnTile = Callable[[int, int], object]  # takes how many are done, and how many there are


@dataclass(frozen=True)
class Tally:
    count: int
    area: float
    unit: str


class Finding:
    def __init__(self, model: Model, file: Path, options: PredictOptions, on_tile: OnTile) -> None:
        self.model_name, self.file, self.on_tile = model.name, file, on_tile
        list(model.map(self._keep, [file], replace(options, keep_open=True)))

    def _keep(self, prediction: Prediction) -> None:
        self.notes = list(_notes(prediction))
        if prediction.grid:
            if (tiles := len(prediction.grid)) > limits.PAGE_TILES:
                raise over_limit(self.file.name, limits.PAGE_TILES, "tiles")
            prediction = replace(prediction, parts=self._counted(prediction, tiles))
        self.result = result = SaliencyMap._of(prediction)
        valid = None if result.valid.all() else result.valid
        whole = Part(prediction.window, result.saliency, valid)
        self.prediction = replace(prediction, grid=None, parts=[whole])
        self.shown_rgb = shrunk(prediction.image.read_rgb())
        self.shown_map = shrunk(to_bytes(result.saliency))

    def _counted(self, prediction: Prediction, tiles: int) -> Iterator[Part]:
        for done, part in enumerate(prediction.parts, 1):
            self.on_tile(min(done, tiles), tiles)
            yield part

    def overlay(self, threshold: float) -> Bytes:
        return overlay(self.shown_rgb, self.shown_map, threshold)

    def tally(self, threshold: float) -> Tally:
        """Of the polygons that `write` gives, so at full size and without specks."""
        objects = [each.properties for each in self.result.polygons(threshold)]
        if not objects:
            return Tally(0, 0, "")
        (field,) = AREA_UNITS.keys() & objects[0].keys()
        return Tally(len(objects), sum(each[field] for each in objects), AREA_UNITS[field])

    def write(self, kind: Download, threshold: float, out: Path) -> Path:
        """The file that `sodzoo predict` writes, by the same code."""
        options = PolygonOptions(threshold)
        if kind == "polygons":
            is_placed = self.prediction.georeference is not None
            files = OutputFiles(out, [], "gpkg" if is_placed else "geojson", options, False)
        else:
            files = OutputFiles(out, [kind], None, options, False)
        name = PurePosixPath(self.file.stem)
        return files.write(name, self.file, self.model_name, self.prediction).paths[0]


def shrunk(pixels: Bytes, side: int = SHOWN_SIDE) -> Bytes:
    if (scale := side / max(pixels.shape[:2])) >= 1:
        return pixels
    size = [max(1, round(scale * each)) for each in pixels.shape[1::-1]]
    return np.asarray(cv2.resize(pixels, size, interpolation=cv2.INTER_AREA), np.uint8)


def _notes(prediction: Prediction) -> Iterator[str]:
    """What had to be chosen, for the user to check."""
    image = prediction.image
    yield "{:,} × {:,}".format(*image.size)
    if image.ranges or len(image.reader.data_bands) > 3:
        yield f"bands {listed(image.bands)}"
    if image.ranges:
        yield f"{describe_ranges(image.ranges)} ({image.reason})"
    if grid := prediction.grid:
        yield f"{len(grid):,} tiles of {grid.side:,} pixels"
    elif image.reader.longest_side > LARGEST_FRAME:
        yield "seen as one frame; set a tile to find small objects"
