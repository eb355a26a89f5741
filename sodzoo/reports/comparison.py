"""Every method's results on one dataset."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from sodzoo.data.dataset import Pair
from sodzoo.evaluation.saved_maps import measure_maps
from sodzoo.io.listing import Listing
from sodzoo.metrics.aggregate import Scores
from sodzoo.metrics.bootstrap import resample
from sodzoo.metrics.measures import Array


@dataclass
class MethodResult:
    maps: Listing
    scores: Scores
    draws: dict[str, Array]
    macs: int | None  # saved maps do not tell


@dataclass
class Comparison:
    dataset: str
    pairs: Sequence[Pair]
    quoted: dict[str, dict[str, float]]
    results: dict[str, MethodResult] = field(default_factory=dict)

    def add(self, method: str, maps: Listing, macs: int | None, *, weighted_f: bool) -> None:
        masks = {pair.name: pair.mask for pair in self.pairs}
        results = list(measure_maps(maps, masks, self.pairs[0].foreground, weighted_f=weighted_f))
        self.results[method] = MethodResult(maps, Scores(results), resample(results), macs)

    def column(self, method: str, key: str) -> Array:
        """One value for each pair."""
        return np.array([row[key] for row in self.results[method].scores.per_image.values()])

    @property
    def areas(self) -> Array:
        return self.column(next(iter(self.results)), "area")

    @property
    def scores(self) -> dict[str, Scores]:
        return {method: result.scores for method, result in self.results.items()}
