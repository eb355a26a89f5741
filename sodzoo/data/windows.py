"""Training windows, cut straight from scenes of any size."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from pathlib import PurePosixPath
from typing import TypeVar

import cv2
import numpy as np

from sodzoo.data.pair import Pair
from sodzoo.data.scenes import Scene
from sodzoo.io.arrays import Mask, Values, Window, both, sides_of
from sodzoo.io.preprocessing import Preprocessing, ScaledImage, framed, network_input
from sodzoo.io.truth import TruthReader

T = TypeVar("T")

ON_OBJECTS = 2 / 3  # the least share of windows
OPEN_SCENES = 8
VALIDATION_TILES = 96


@dataclass(frozen=True)
class Cell:
    """A square of a scene, about which windows are cut."""

    scene: int
    window: Window
    boxes: Values  # of the objects that reach into it


class WindowSampler:
    def __init__(self, scenes: Sequence[Scene], model: Preprocessing) -> None:
        self.scenes, self.model = scenes, model
        self.cells = [
            Cell(index, window, boxes)
            for index, scene in enumerate(scenes)
            for window, boxes in _with_boxes(scene, tile_side(scene, model))
        ]
        tiles = np.array([_tiles_in(cell.window, scenes[cell.scene], model) for cell in self.cells])
        on_object = np.array([len(cell.boxes) > 0 for cell in self.cells])
        self.tiles = math.ceil(tiles.sum())  # that would cover the scenes once
        if 0 < (share := tiles[on_object].sum() / tiles.sum()) < ON_OBJECTS:
            tiles *= np.where(on_object, ON_OBJECTS / share, (1 - ON_OBJECTS) / (1 - share))
        self.chances = tiles / tiles.sum()
        self._open = lru_cache(OPEN_SCENES)(self._open_scene)

    def choose(self, count: int, random: np.random.Generator) -> Values:
        """Cells by their chances, evenly, so that none is taken twice while others wait."""
        order = random.permutation(len(self.cells))
        marks = (np.arange(count) + random.random()) / count
        return random.permutation(
            order.take(np.searchsorted(self.chances[order].cumsum(), marks), mode="clip")
        )

    def read(self, cell: int, size: int, random: np.random.Generator) -> Values:
        """A size×size sample of the scaled bands, the mask and the valid pixels."""
        scene = self.scenes[self.cells[cell].scene]
        side = tile_side(scene, self.model)
        window = _place(self.cells[cell], scene.area, side, random)
        image, truth = self._open(self.cells[cell].scene)
        pixels, labels = image.read(window), truth.read(window)
        inner = replace(self.model, size=size).inner_sides(sides_of(window), side)
        valid = both(labels.valid, pixels.valid)
        planes = np.dstack([labels.mask, np.ones_like(labels.mask) if valid is None else valid])
        targets = framed(planes * np.uint8(255), size, inner)
        if self.model.separates_objects and truth.polygons:
            walls = _walls(truth.polygons.numbers(window, inner[::-1]))
            targets[..., 0] *= framed(walls[..., None].view(np.uint8), size, inner)[..., 0] == 0
        return np.dstack([network_input(pixels, size, inner), self.model.cast(targets)])

    def _open_scene(self, index: int) -> tuple[ScaledImage, TruthReader]:
        pair = self.scenes[index].pair
        image = ScaledImage.open(pair.image, self.model, pair.band_options)
        return image, pair.open_truth(image.reader)


def tile_side(scene: Scene, model: Preprocessing) -> int:
    side = model.chip_side_at(scene.metres_per_pixel)
    assert side
    return side


def validation_pairs(scenes: Sequence[Scene], model: Preprocessing) -> list[Pair]:
    """All of the scenes, or as many parts of them as keep a validation short."""
    parts = [
        (scene, window, len(boxes) > 0)
        for scene in scenes
        for window, boxes in _with_boxes(scene, 2 * tile_side(scene, model))
    ]
    tiles = sum(math.ceil(_tiles_in(window, scene, model)) for scene, window, _ in parts)
    if tiles <= VALIDATION_TILES:
        return [replace(scene.pair, area=scene.area) for scene in scenes]
    count = VALIDATION_TILES * len(parts) // tiles
    full, empty = ([part for part in parts if part[2] == wanted] for wanted in (True, False))
    chosen = _spread(full, max(round(ON_OBJECTS * count), count * len(full) // len(parts)))
    return [
        replace(scene.pair, name=_named(scene.pair, window), area=window)
        for scene, window, _ in chosen + _spread(empty, count - len(chosen))
    ]


def _named(pair: Pair, window: Window) -> PurePosixPath:
    return pair.name.with_stem(f"{pair.name.stem} at {window[1].start},{window[0].start}")


def _spread(items: list[T], count: int) -> list[T]:
    return [
        items[index] for index in np.unique(np.arange(count) * len(items) // max(count, 1)) if items
    ]


def _tiles_in(window: Window, scene: Scene, model: Preprocessing) -> float:
    return math.prod(sides_of(window)) / tile_side(scene, model) ** 2


def _with_boxes(scene: Scene, side: int) -> list[tuple[Window, Values]]:
    """The scene's cells, each with the boxes that reach into it."""
    top, left = (span.start for span in scene.area)
    spans = ((scene.objects.boxes - [left, top, left + 1e-6, top + 1e-6]) // side).astype(int)
    members = defaultdict(list)
    for index, (first_column, first_row, last_column, last_row) in enumerate(spans.tolist()):
        for place in product(range(first_row, last_row + 1), range(first_column, last_column + 1)):
            members[place].append(index)
    return [
        (
            cell,
            scene.objects.boxes[
                members[(cell[0].start - top) // side, (cell[1].start - left) // side]
            ],
        )
        for cell in scene.cells(side)
    ]


def _place(cell: Cell, area: Window, side: int, random: np.random.Generator) -> Window:
    """A window that holds a point of one of the cell's objects, and never leaves the area."""
    rows, columns = cell.window
    box = np.array([columns.start, rows.start, columns.stop, rows.stop])
    if len(cell.boxes):
        box = random.choice(cell.boxes).clip(np.tile(box[:2], 2), np.tile(box[2:], 2))
    point = random.uniform(box[:2], box[2:]) - side * random.uniform(0.1, 0.9, 2)
    spans = []
    for start, span in zip(point[::-1].astype(int).tolist(), area, strict=True):
        start = max(span.start, min(start, span.stop - side))
        spans.append(slice(start, min(start + side, span.stop)))
    return spans[0], spans[1]


def _walls(numbers: Values) -> Mask:
    """The pixels on each side of where two objects meet."""
    own, around = numbers.astype(np.float32), np.ones((3, 3), np.uint8)
    highest = cv2.dilate(own, around)
    lowest = cv2.erode(np.where(numbers > 0, own, np.inf), around)
    return np.asarray(lowest < highest)
