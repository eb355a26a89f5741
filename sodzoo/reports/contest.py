"""Every method's results on one dataset."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from sodzoo.data.dataset import Pair
from sodzoo.data.pictures import Listing
from sodzoo.reports.bootstrap import resample
from sodzoo.scoring.evaluate import measure_maps
from sodzoo.scoring.measures import Array
from sodzoo.scoring.tally import Scores


@dataclass
class Entrant:
    maps: Listing
    scores: Scores
    draws: dict[str, Array]
    macs: int | None  # saved maps do not tell


@dataclass
class Contest:
    dataset: str
    pairs: Sequence[Pair]
    quoted: dict[str, dict[str, float]]
    entrants: dict[str, Entrant] = field(default_factory=dict)

    def enter(self, method: str, maps: Listing, macs: int | None, *, weighted_f: bool) -> None:
        masks = {pair.name: pair.mask for pair in self.pairs}
        results = list(measure_maps(maps, masks, self.pairs[0].foreground, weighted_f=weighted_f))
        self.entrants[method] = Entrant(maps, Scores(results), resample(results), macs)

    def column(self, method: str, key: str) -> Array:
        """One value for each pair."""
        return np.array([row[key] for row in self.entrants[method].scores.per_image.values()])

    @property
    def areas(self) -> Array:
        return self.column(next(iter(self.entrants)), "area")

    @property
    def scores(self) -> dict[str, Scores]:
        return {method: entrant.scores for method, entrant in self.entrants.items()}
