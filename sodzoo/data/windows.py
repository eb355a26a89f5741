"""Training windows, cut straight from scenes of any size."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

import cv2
import numpy as np

from sodzoo.data.cells import ON_OBJECTS, cells_of
from sodzoo.data.pair import Pair
from sodzoo.data.scenes import Scene
from sodzoo.io.arrays import Mask, Values, both, sides_of
from sodzoo.io.preprocessing import Preprocessing, ScaledImage, framed, network_input
from sodzoo.io.truth import TruthReader
from sodzoo.utils import limits
from sodzoo.utils.errors import SodzooError, require_no_faults, returning_errors
from sodzoo.utils.threads import map_ahead

FEWEST_WINDOWS = 64  # in an epoch
OPEN_BYTES, OPEN_FILES = 250_000_000, 100
WALL_PIXELS = 3


class Windows:
    """Each view of the scenes is a new set of windows, which the seed alone decides."""

    def __init__(
        self, scenes: Sequence[Scene], model: Preprocessing, seed: int, count: int | None = None
    ) -> None:
        self.scenes, self.model, self.seed = scenes, model, seed
        self.pairs = [scene.pair for scene in scenes]
        self.has_objects = any(scene.objects for scene in scenes)
        self.cells = [cell for scene in scenes for cell in cells_of(scene, model)]
        areas = np.array([cell.tiles for cell in self.cells])
        self.count = count or (max(FEWEST_WINDOWS, math.ceil(areas.sum())) if scenes else 0)
        self.chances = _favouring(areas, np.array([cell.has_objects for cell in self.cells], bool))
        self._chosen = lru_cache(64)(self._choose)
        self._opened = lru_cache(1)(self._open)

    def __getstate__(self) -> dict[str, Any]:
        """A copy in another process opens files of its own."""
        return vars(self) | {"_chosen": None, "_opened": self._opened.cache_info().maxsize}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        self._chosen = lru_cache(64)(self._choose)
        self._opened = lru_cache(state["_opened"])(self._open)

    def __len__(self) -> int:
        return self.count

    def __str__(self) -> str:
        objects = sum(len(scene.objects) for scene in self.scenes)
        where = "part of " if any(pair.area for pair in self.pairs) else ""
        return f"{objects:,} object(s) in {where}{len(self.scenes)} image(s)"

    def load(self, size: int, cache_bytes: float) -> None:
        """Open every scene once, so that a bad one stops the run before its first step."""
        # A plain picture is held whole while it is open.
        largest = min(limits.IMAGE_PIXELS, max((math.prod(s.size) for s in self.scenes), default=1))
        room = int(max(cache_bytes, OPEN_BYTES) // (largest * (self.model.channels + 2)))
        self._opened = lru_cache(min(max(room, 2), OPEN_FILES))(self._open)
        results = map_ahead(returning_errors(self._opened), self.pairs)
        require_no_faults([each for each in results if isinstance(each, SodzooError)])

    def read(self, index: int, size: int, view: int = 0) -> Values:
        """A square of the scaled bands, the mask and the valid pixels."""
        cell = self.cells[self._chosen(view)[index]]
        window = cell.place_window(np.random.default_rng([self.seed, 0, view, index, 2]))
        image, truth = self._opened(cell.scene.pair)
        pixels, labels = image.read(window), truth.read(window)
        inner = replace(self.model, size=size).inner_sides(sides_of(window), cell.tile)
        mask, valid = labels.mask, both(labels.valid, pixels.valid)
        if self.model.separates_objects and truth.polygons:
            mask = mask & ~_walls(truth.polygons.numbers(window), cell.tile / self.model.size)
        planes = np.dstack([mask, np.ones_like(mask) if valid is None else valid])
        targets = framed(planes * np.uint8(255), size, inner)
        return np.dstack([network_input(pixels, size, inner), self.model.cast(targets)])

    def _choose(self, view: int) -> Values:
        """Cells by their chances, evenly, so that none is taken twice while others wait."""
        random = np.random.default_rng([self.seed, 0, view, 0, 3])
        order = random.permutation(len(self.cells))
        marks = (np.arange(self.count) + random.random()) / self.count
        return order.take(np.searchsorted(self.chances[order].cumsum(), marks), mode="clip")

    def _open(self, pair: Pair) -> tuple[ScaledImage, TruthReader]:
        image = ScaledImage.open(pair.image, self.model, pair.band_options)
        return image, pair.open_truth(image.reader)


def _favouring(areas: Values, on_object: Mask) -> Values:
    chances = areas / areas.sum()
    if 0 < (share := chances[on_object].sum()) < ON_OBJECTS:
        chances *= np.where(on_object, ON_OBJECTS / share, (1 - ON_OBJECTS) / (1 - share))
    return chances


def _walls(numbers: Values, zoom: float) -> Mask:
    """Where two objects meet. `zoom` is a pixel of the network, in those of the scene."""
    own, side = numbers.astype(np.float32), 1 + 2 * max(1, round(WALL_PIXELS * zoom / 2))
    around = np.ones((side, side), np.uint8)
    lowest = cv2.erode(np.where(numbers > 0, own, np.inf), around)
    return np.asarray(lowest < cv2.dilate(own, around))
