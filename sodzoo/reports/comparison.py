"""Every method's results on one dataset."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from sodzoo.data.pair import Pair
from sodzoo.data.statistics import measure_preprocessing
from sodzoo.evaluation.saved_maps import measure_maps
from sodzoo.io.listing import Listing
from sodzoo.io.truth import Truth
from sodzoo.metrics.aggregate import Scores
from sodzoo.metrics.bootstrap import resample
from sodzoo.metrics.measures import Array
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.threads import map_ahead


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

    def __post_init__(self) -> None:
        """Every method is scored on the same pixels: those that are labelled and hold data."""
        files, asked = [pair.image for pair in self.pairs], self.pairs[0].band_options
        self.shown = measure_preprocessing(files, asked, size=0)
        usable = list(map_ahead(self._usable_pixels, self.pairs))
        self._with_nodata = {
            pair for pair, share in zip(self.pairs, usable, strict=True) if share < 1
        }
        self.pairs = [pair for pair, share in zip(self.pairs, usable, strict=True) if share]

    def _usable_pixels(self, pair: Pair) -> float:
        valid = self._truth_within_image(pair).valid
        return 1 if valid is None else float(valid.mean())

    def _truth_within_image(self, pair: Pair) -> Truth:
        with pair.open_image(self.shown) as image:
            return pair.read_truth_for(image, image.read().valid)

    def read_truth(self, pair: Pair) -> Truth:
        has_nodata = pair in self._with_nodata
        return self._truth_within_image(pair) if has_nodata else pair.encoding.read(pair.mask)

    def add(self, method: str, maps: Listing, macs: int | None, *, weighted_f: bool) -> None:
        pairs = {pair.name: pair for pair in self.pairs}
        maps = {name: maps[name] for name in pairs}
        scored = measure_maps(
            maps, lambda name: self.read_truth(pairs[name]), weighted_f=weighted_f
        )
        results = list(filter(None, scored))
        if len(results) < len(pairs):
            raise SodzooError(f"some maps of {method} are all nodata where their images are not")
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
