"""Cuts a scene into overlapping tiles, and blends their maps without seams."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np

from sodzoo.io.arrays import Floats, Window
from sodzoo.io.reader import ImageReader
from sodzoo.utils import limits
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.spelling import option

WHOLE = 2500  # pixels a side; the images that models learn from are no larger
TILE = 512  # chosen by benchmarks/scene_defaults.py
OVERLAP = 0.25
SMALLEST_TILE = 16


def parse_tile(tile: int | str) -> tuple[float, bool]:
    """A length, and whether it is in metres."""
    if not (match := re.fullmatch(r"(\d+(?:\.\d+)?) *(px|m|km)?", str(tile).strip().lower())):
        raise SodzooError(
            f"{option('tile', tile)} should be in pixels or metres, as in 512 or 300m"
        )
    return float(match[1]) * (1000 if match[2] == "km" else 1), match[2] in ("m", "km")


@dataclass(frozen=True)
class Axis:
    """Evenly spaced tiles along one side. Their weights add up to 1 at every pixel."""

    spans: list[slice]
    weights: list[Floats]

    @staticmethod
    def over(length: int, tile: int) -> "Axis":
        tile = min(tile, length)
        count = 1 + math.ceil((length - tile) / (tile * (1 - OVERLAP)))
        starts = np.linspace(0, length - tile, count).round().astype(int).tolist()
        spans = [slice(start, start + tile) for start in starts]
        # A tile counts least at its rim, where it sees least of an object.
        ramp = np.minimum(np.arange(tile), np.arange(tile)[::-1]) + 0.5
        total = np.zeros(length)
        for span in spans:
            total[span] += ramp**2
        return Axis(spans, [(ramp**2 / total[span]).astype(np.float32) for span in spans])

    def finished(self, index: int) -> slice:
        """The part of a tile that no later one reaches."""
        span, later = self.spans[index], self.spans[index + 1 : index + 2]
        return slice(span.start, later[0].start if later else span.stop)


class Grid:
    def __init__(self, size: tuple[int, int], side: int) -> None:
        width, height = size
        self.rows, self.columns = Axis.over(height, side), Axis.over(width, side)
        self.side = min(side, max(size))

    def __len__(self) -> int:
        return len(self.rows.spans) * len(self.columns.spans)

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return product(range(len(self.rows.spans)), range(len(self.columns.spans)))

    def window(self, row: int, column: int) -> Window:
        return self.rows.spans[row], self.columns.spans[column]

    def weighted(self, row: int, column: int, saliency: Floats) -> Floats:
        saliency *= self.rows.weights[row][:, None]
        saliency *= self.columns.weights[column]
        return saliency


class Blender:
    """Sums weighted tiles that come in the grid's order, and returns what each one finishes.

    It holds only the overlaps: one to the right, and one strip across the scene below.
    """

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.right: Floats = np.zeros((0, 0), np.float32)
        self.below = [self.right] * len(grid.columns.spans)

    def __call__(self, row: int, column: int, tile: Floats) -> tuple[Window, Floats]:
        rows, columns = self.grid.rows.finished(row), self.grid.columns.finished(column)
        tile[: len(self.right), : self.right.shape[1]] += self.right
        tile, self.right = np.hsplit(tile, [columns.stop - columns.start])
        above = self.below[column]
        tile[: len(above), : above.shape[1]] += above
        done, rest = np.vsplit(tile, [rows.stop - rows.start])
        self.below[column] = rest.copy()
        return (rows, columns), done


def tile_side(image: ImageReader, tile: int | str | None) -> int:
    """In pixels."""
    length, in_metres = parse_tile(tile or TILE)
    if in_metres:
        if not image.georeference:
            raise SodzooError(f"it has no georeference, so {option('tile')} must be in pixels")
        length /= image.georeference.metres_per_pixel()
    side, (width, height) = round(length), image.size
    if side < SMALLEST_TILE or min(side, width) * min(side, height) > limits.IMAGE_PIXELS:
        raise SodzooError(
            f"{option('tile', tile)} is {side:,} pixels a side; a tile needs at least "
            f"{SMALLEST_TILE}, and holds at most {limits.IMAGE_PIXELS:,} in all"
        )
    return side
