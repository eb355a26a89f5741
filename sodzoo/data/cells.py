"""A scene as a grid of squares: where to cut windows, and which parts to validate on."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import TypeVar

import numpy as np

from sodzoo.data.pair import Pair
from sodzoo.data.scenes import Scene
from sodzoo.io.arrays import Values, Window, sides_of, whole
from sodzoo.io.preprocessing import Preprocessing

T = TypeVar("T")

ON_OBJECTS = 2 / 3  # the least share of a sample of cells
VALIDATION_TILES = 96


@dataclass(frozen=True)
class Cell:
    scene: Scene
    tile: int  # the side of a window, in the scene's pixels
    area: Window
    boxes: Values  # of the objects that reach into it

    @property
    def has_objects(self) -> bool:
        return len(self.boxes) > 0

    @property
    def tiles(self) -> float:
        return math.prod(sides_of(self.area)) / self.tile**2

    def place_window(self, random: np.random.Generator) -> Window:
        """One that holds a point of one of its objects, and never leaves the scene's area."""
        rows, columns = self.area
        box = np.array([columns.start, rows.start, columns.stop, rows.stop])
        if self.has_objects:
            box = random.choice(self.boxes).clip(np.tile(box[:2], 2), np.tile(box[2:], 2))
        left, top = random.uniform(box[:2], box[2:]) - self.tile * random.uniform(0.1, 0.9, 2)
        return self._span(top, self.scene.area[0]), self._span(left, self.scene.area[1])

    def _span(self, wanted: float, limit: slice) -> slice:
        start = max(limit.start, min(int(wanted), limit.stop - self.tile))
        return slice(start, min(start + self.tile, limit.stop))

    def as_pair(self) -> Pair:
        pair, (rows, columns) = self.scene.pair, self.area
        if self.area == whole(self.scene.size):
            return replace(pair, area=self.area)
        name = pair.name.with_stem(f"{pair.name.stem} at {columns.start},{rows.start}")
        return replace(pair, name=name, area=self.area)


def cells_of(scene: Scene, model: Preprocessing, tiles_across: int = 1) -> list[Cell]:
    tile = model.chip_side_at(scene.metres_per_pixel)
    assert tile
    side, (top, left) = tiles_across * tile, (span.start for span in scene.area)
    boxes, members = scene.objects.boxes, defaultdict(list)
    spans = ((boxes - [left, top, left + 1e-6, top + 1e-6]) // side).astype(int)
    for index, (first_column, first_row, last_column, last_row) in enumerate(spans.tolist()):
        for place in product(range(first_row, last_row + 1), range(first_column, last_column + 1)):
            members[place].append(index)
    return [
        Cell(
            scene,
            tile,
            (rows, columns),
            boxes[members[(rows.start - top) // side, (columns.start - left) // side]],
        )
        for rows, columns in scene.blocks(side)
    ]


def validation_pairs(scenes: Sequence[Scene], model: Preprocessing) -> list[Pair]:
    """All of the scenes, or as many parts of them as keep a validation short."""
    cells = [cell for scene in scenes for cell in cells_of(scene, model, 2)]
    tiles = sum(math.ceil(cell.tiles) for cell in cells)
    # An area of interest in distant plots leaves most of a strip out.
    covered = sum(math.prod(sides_of(cell.area)) for cell in cells)
    if tiles <= VALIDATION_TILES and 2 * covered >= sum(
        math.prod(sides_of(s.area)) for s in scenes
    ):
        return [replace(scene.pair, area=scene.area) for scene in scenes]
    return [cell.as_pair() for cell in sample_cells(cells, VALIDATION_TILES * len(cells) // tiles)]


def sample_cells(cells: Sequence[Cell], count: int) -> list[Cell]:
    """From all over, with enough of them on objects."""
    full, empty = ([c for c in cells if c.has_objects == wanted] for wanted in (True, False))
    share = max(ON_OBJECTS, len(full) / len(cells))
    chosen = spread(full, math.ceil(share * count))
    return chosen + spread(empty, count - len(chosen))


def spread(items: Sequence[T], count: int) -> list[T]:
    """At most `count`, at even steps."""
    count = min(count, len(items))
    return [items[step * len(items) // count] for step in range(count)]
