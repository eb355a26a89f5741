"""From the measures of each image to those of a dataset."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from sodzoo.metrics.measures import Array
from sodzoo.metrics.names import FACTS, HEADINGS, OBJECT_COUNTS, POOLED
from sodzoo.utils.errors import SodzooError

CURVES = ("precision", "recall", "f", "e")


@dataclass(frozen=True)
class ImageScores:
    name: str
    values: dict[str, float]
    curves: Array
    resized: bool
    counts: dict[str, int] = field(default_factory=dict)  # of pixels and objects


@dataclass
class Totals:
    """Sums over the images so far. Without `per_image`, they take constant memory."""

    per_image: dict[str, dict[str, float]] | None = field(default_factory=dict)
    values: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    curves: Array = field(default_factory=lambda: np.zeros((len(CURVES), 256)))
    counts: Counter[str] = field(default_factory=Counter)
    images: int = 0
    resized: int = 0
    unlabelled: int = 0

    @staticmethod
    def of(results: Iterable[ImageScores | None]) -> "Totals":
        totals = Totals()
        for result in results:
            totals.add(result)
        return totals

    def add(self, result: ImageScores | None) -> None:
        if result is None:
            self.unlabelled += 1
            return
        if self.per_image is not None:
            self.per_image[result.name] = result.values | measures_of(result.values, result.curves)
        for key, value in result.values.items():
            self.values[key] += value
        self.curves += result.curves
        self.counts.update(result.counts)
        self.images += 1
        self.resized += result.resized


class Scores(dict[str, float]):
    """A dict of measures by name, with the counts of `images` and of maps that were `resized`.

    `pooled_iou`, `precision` and `recall` count the pixels of all images together. Every other
    measure is a mean over images. Images with no labelled pixel are left out, and
    counted as `unlabelled`.

    Attributes:
        per_image: Each image's own measures, by its name.
        curves: The mean `precision`, `recall`, `f` and `e` at each of 256 thresholds.

    Example:
        >>> sodzoo.evaluate_maps("data/test-labels", "data/test-labels").curves["f"].shape
        (256,)
    """

    def __init__(self, results: Iterable[ImageScores | None] | Totals) -> None:
        totals = results if isinstance(results, Totals) else Totals.of(results)
        if not totals.images:
            raise SodzooError("there is nothing to score: every pixel is nodata or unlabelled")
        means = {key: total / totals.images for key, total in totals.values.items()}
        curves = totals.curves / totals.images
        self.per_image = totals.per_image or {}
        self.curves = dict(zip(CURVES, curves, strict=True))
        of_plugins = {key: mean for key, mean in means.items() if key not in (*HEADINGS, *FACTS)}
        measures = measures_of(means, curves) | _pooled(totals.counts) | of_plugins
        super().__init__(measures, images=totals.images, resized=totals.resized)
        if totals.unlabelled:
            self["unlabelled"] = totals.unlabelled


def _pooled(counts: Counter[str]) -> dict[str, float]:
    """With nothing to find and nothing found, each is 1."""
    true, false, missed = (counts[f"{kind}_pixels"] for kind in ("true", "false", "missed"))
    wholes = true + false + missed, true + false, true + missed
    ratios = [true / whole if whole else float(not false + missed) for whole in wholes]
    return dict(zip(POOLED, ratios, strict=True)) | {
        k: counts[k] for k in OBJECT_COUNTS if k in counts
    }


def measures_of(values: Mapping[str, Any], curves: Array) -> dict[str, Any]:
    """The named measures from mean values and mean curves, or from stacks of both.

    A curve's maximum is taken after averaging over images, as in the published tables.
    """
    highest, mean = curves.max(-1).T.tolist(), curves.mean(-1).T.tolist()
    found = {
        **values,
        "f_max": highest[2],
        "f_mean": mean[2],
        "e_max": highest[3],
        "e_mean": mean[3],
    }
    return {key: found[key] for key in HEADINGS if key in found}
