"""Cuts a scene into overlapping tiles, and blends their maps without seams."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

import numpy as np

from sodzoo.io.arrays import Floats, Window, whole

OVERLAP = 0.25


@dataclass(frozen=True)
class Axis:
    """The tiles along one side. Their weights add up to 1 at every pixel."""

    spans: list[slice]
    weights: list[Floats]

    @staticmethod
    def over(length: int, tile: int) -> "Axis":
        tile = min(tile, length)
        # Only the last tile moves as the scene grows, so one more pixel changes little.
        starts = [*range(0, length - tile, math.ceil(tile * (1 - OVERLAP))), length - tile]
        spans = [slice(start, start + tile) for start in starts]
        # A tile counts least at its rim, where it sees least of an object.
        ramp = np.minimum(np.arange(tile), np.arange(tile)[::-1]) + 0.5
        total = np.zeros(length)
        for span in spans:
            total[span] += ramp**2
        return Axis(spans, [(ramp**2 / total[span]).astype(np.float32) for span in spans])

    def reaching(self, span: slice) -> "Axis":
        """Only the tiles that hold a part of the span. Within it, they still add up to 1."""
        kept = [i for i, x in enumerate(self.spans) if x.start < span.stop and x.stop > span.start]
        return Axis([self.spans[i] for i in kept], [self.weights[i] for i in kept])

    def finished(self, index: int) -> slice:
        """The part of a tile that no later one reaches."""
        span, later = self.spans[index], self.spans[index + 1 : index + 2]
        return slice(span.start, later[0].start if later else span.stop)


class Grid:
    def __init__(self, size: tuple[int, int], side: int, within: Window | None = None) -> None:
        """`within` leaves out the other tiles, and moves none."""
        (width, height), (rows, columns) = size, within or whole(size)
        self.rows = Axis.over(height, side).reaching(rows)
        self.columns = Axis.over(width, side).reaching(columns)
        self.sides = min(side, width), min(side, height)  # of every tile
        self.side = max(self.sides)

    def __len__(self) -> int:
        return len(self.rows.spans) * len(self.columns.spans)

    def __iter__(self) -> Iterator[tuple[int, int]]:
        return product(range(len(self.rows.spans)), range(len(self.columns.spans)))

    @property
    def extent(self) -> Window:
        (top, left), (bottom, right) = self.window(0, 0), self.window(-1, -1)
        return slice(top.start, bottom.stop), slice(left.start, right.stop)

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
