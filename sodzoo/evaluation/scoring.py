"""One map against its truth: whole, or a block at a time."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

import cv2
import numpy as np

from sodzoo.data.pair import Pair
from sodzoo.io.arrays import Bytes, Mask, Window, blocks, sides_of
from sodzoo.io.maps import SavedMap
from sodzoo.io.reader import ImageReader
from sodzoo.io.records import MapTraits
from sodzoo.io.truth import Truth, TruthReader
from sodzoo.metrics.aggregate import ImageScores
from sodzoo.metrics.measures import (
    Array,
    Metric,
    MetricChoice,
    count_pixels,
    count_quadrants,
    measure_counts,
    profiles,
    split_point,
)
from sodzoo.metrics.names import WEIGHTED_F
from sodzoo.utils import limits
from sodzoo.utils.errors import SodzooError, require_extra, some
from sodzoo.utils.spelling import option
from sodzoo.utils.threads import map_ahead

ReadMap = Callable[[Window], SavedMap]


@dataclass(frozen=True)
class Scoring:
    """What to measure beside the usual."""

    threshold: float = 0.5
    objects: bool = False
    metrics: Mapping[str, Metric] = field(default_factory=dict)  # these need a whole map

    @staticmethod
    def of(
        threshold: float = 0.5,
        metrics: MetricChoice = (),
        *,
        objects: bool = False,
        weighted_f: bool = False,
    ) -> "Scoring":
        if not 0 <= threshold <= 1:
            raise SodzooError(f"{option('threshold')} must be from 0 to 1, not {threshold}")
        if objects:
            require_extra("vector", "shapely")
        functions: dict[str, Metric] = {}
        if weighted_f:
            from sodzoo.metrics import weighted_f as slow

            functions[WEIGHTED_F] = slow.weighted_f
        if metrics:  # only then is the registry loaded
            from sodzoo.metrics.plugins import metric_functions

            functions |= metric_functions(metrics)
        return Scoring(threshold, objects, functions)

    def whole(self, name: PurePosixPath, saliency: Bytes, truth: Truth) -> ImageScores | None:
        """None if no pixel is labelled."""
        if truth.valid is not None and not truth.valid.any():
            return None
        fitted = at_size_of(truth.mask, saliency)
        scores = self._from_counts(name, count_quadrants(fitted, truth.mask, truth.valid))
        for key, metric in self.metrics.items():
            scores.values[key] = metric(fitted, truth.mask, truth.valid)
        return replace(scores, resized=fitted is not saliency)

    def of_area(
        self, pair: Pair, image: ImageReader, read_map: ReadMap, traits: MapTraits
    ) -> ImageScores | None:
        """The same for a scene of any size."""
        truth = pair.open_truth(image)
        scores = self._by_blocks(pair.name, read_map, truth, pair.area or truth.extent)
        return self.with_objects(scores, pair, image, read_map, traits)

    def with_objects(
        self,
        scores: ImageScores | None,
        pair: Pair,
        image: ImageReader,
        read_map: ReadMap,
        traits: MapTraits,
    ) -> ImageScores | None:
        if scores and self.objects:
            from sodzoo.evaluation.objects import count_objects

            truth = pair.open_truth(image)
            area = pair.area or truth.extent
            place = image.georeference
            scores.counts.update(
                count_objects(read_map, truth, area, self.threshold, traits, place)
            )
        return scores

    def _by_blocks(
        self, name: PurePosixPath, read_map: ReadMap, truth: TruthReader, area: Window
    ) -> ImageScores | None:
        def read(window: Window) -> tuple[Bytes, Truth]:
            saved = read_map(window)
            return saved.saliency, truth.read(window).within(saved.valid)

        windows = [window for window in blocks(area) if truth.touches(window)]
        if self.metrics and np.prod(sides_of(area)) > limits.IMAGE_PIXELS:
            raise SodzooError(
                f"{some([*self.metrics])} takes at most {limits.IMAGE_PIXELS:,} pixels; score a "
                f"part of {name} with {option('aoi')}"
            )
        if self.metrics or len(blocks(area)) == 1:
            return self.whole(name, *read(area))
        row, column = _centroid(lambda window: read(window)[1], windows, truth.size)

        def count(window: Window) -> Array:
            saliency, part = read(window)
            split = max(0, row - window[0].start), max(0, column - window[1].start)
            return count_quadrants(saliency, part.mask, part.valid, split)

        quadrants = sum(map_ahead(count, windows), np.zeros((4, 2, 256)))
        return self._from_counts(name, quadrants) if quadrants.any() else None

    def _from_counts(self, name: PurePosixPath, quadrants: Array) -> ImageScores:
        values, curves = measure_counts(quadrants)
        counts = count_pixels(quadrants, self.threshold)
        return ImageScores(str(name.with_suffix("")), values, curves, False, counts)


USUAL = Scoring()


def at_size_of(mask: Mask, saliency: Bytes) -> Bytes:
    fits = saliency.shape == mask.shape
    return saliency if fits else np.asarray(cv2.resize(saliency, mask.shape[::-1]), np.uint8)


def _centroid(
    read: Callable[[Window], Truth], windows: list[Window], size: tuple[int, int]
) -> tuple[int, int]:
    """The row and column at which the S-measure splits the whole."""
    rows, columns = np.zeros(size[1]), np.zeros(size[0])
    for window, truth in zip(windows, map_ahead(read, windows), strict=True):
        down, across = profiles(truth.mask if truth.valid is None else truth.mask & truth.valid)
        rows[window[0]] += down
        columns[window[1]] += across
    return split_point(rows), split_point(columns)
