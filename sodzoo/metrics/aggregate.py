"""From the measures of each image to those of a dataset."""

from collections import Counter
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

    def __init__(self, results: Iterable[ImageScores | None]) -> None:
        self.per_image: dict[str, dict[str, float]] = {}
        curves, resized, unlabelled = np.zeros((len(CURVES), 256)), 0, 0
        counts: Counter[str] = Counter()
        for result in results:
            if result is None:
                unlabelled += 1
                continue
            self.per_image[result.name] = result.values | measures_of(result.values, result.curves)
            curves += result.curves
            resized += result.resized
            counts.update(result.counts)
        if not (images := len(self.per_image)):
            raise SodzooError("there is nothing to score: every pixel is nodata or unlabelled")
        rows = list(self.per_image.values())
        means = {key: sum(row[key] for row in rows) / images for key in rows[0]}
        self.curves = dict(zip(CURVES, curves / images, strict=True))
        of_plugins = {key: mean for key, mean in means.items() if key not in (*HEADINGS, *FACTS)}
        measures = measures_of(means, curves / images) | _pooled(counts) | of_plugins
        super().__init__(measures, images=images, resized=resized)
        if unlabelled:
            self["unlabelled"] = unlabelled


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
