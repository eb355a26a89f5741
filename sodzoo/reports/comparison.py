"""Every method's results on one dataset."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, field

import numpy as np

from sodzoo.data.pair import Pair
from sodzoo.data.statistics import measure_preprocessing
from sodzoo.evaluation.overlap import Caveat
from sodzoo.evaluation.saved_maps import measure_maps
from sodzoo.evaluation.scoring import Scoring, at_size_of
from sodzoo.io.arrays import Bytes
from sodzoo.io.listing import Listing
from sodzoo.io.maps import read_map
from sodzoo.io.pictures import PictureReader
from sodzoo.io.truth import Truth
from sodzoo.metrics.aggregate import Scores
from sodzoo.metrics.bootstrap import resample
from sodzoo.metrics.measures import Array, stretch
from sodzoo.reports.quoted import Rows
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.threads import map_ahead


@dataclass
class MethodResult:
    position: int  # among all methods, of which a dataset may have only some
    maps: Listing
    scores: Scores
    draws: dict[str, Array]
    # Saved maps tell none of these.
    costs: dict[str, float] = field(default_factory=dict)
    timed_with: str = ""
    caveat: Caveat | None = None

    @property
    def mark(self) -> str:
        return self.caveat.mark if self.caveat else ""

    def saliency(self, pair: Pair, truth: Truth) -> Array:
        """A map as it was scored: at the size of its truth, and stretched to [0, 1]."""
        return stretch(at_size_of(truth.mask, read_map(self.maps[pair.name]).saliency))


@dataclass
class Comparison:
    dataset: str
    pairs: Sequence[Pair]
    quoted: Rows
    is_whole: bool = True  # and not a part of a public test split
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
        truth = self._truth_of_opaque_picture(pair) or self._truth_within_image(pair)
        return 1 if truth.valid is None else float(truth.valid.mean())

    def _truth_of_opaque_picture(self, pair: Pair) -> Truth | None:
        """An 8-bit picture with no alpha has no nodata, so its header says all that is needed."""
        with closing(self.shown.open(pair.image)) as image:
            if not isinstance(image, PictureReader) or image.dtype != np.uint8 or image.alpha_band:
                return None
            truth, may_be_turned = pair.read_truth(), "exif" in image.picture.info
            lines_up = image.picture.size == truth.mask.shape[::-1] and not may_be_turned
        return truth if lines_up else None

    def _truth_within_image(self, pair: Pair) -> Truth:
        with pair.open_image(self.shown) as image:
            return pair.read_truth_for(image, image.read().valid)

    def read_truth(self, pair: Pair) -> Truth:
        return self._truth_within_image(pair) if pair in self._with_nodata else pair.read_truth()

    def read_photo(self, pair: Pair) -> Bytes:
        with pair.open_image(self.shown) as image:
            return image.read_rgb()

    def add(self, method: str, position: int, maps: Listing, scoring: Scoring) -> MethodResult:
        pairs = {pair.name: pair for pair in self.pairs}
        maps = {name: maps[name] for name in pairs}
        scored = measure_maps(maps, lambda name: self.read_truth(pairs[name]), scoring)
        results = list(filter(None, scored))
        if len(results) < len(pairs):
            raise SodzooError(f"some maps of {method} are all nodata where their images are not")
        self.results[method] = MethodResult(position, maps, Scores(results), resample(results))
        return self.results[method]

    def column(self, method: str, key: str) -> Array:
        """One value for each pair."""
        return np.array([row[key] for row in self.results[method].scores.per_image.values()])

    @property
    def areas(self) -> Array:
        return self.column(next(iter(self.results)), "area")

    @property
    def scores(self) -> dict[str, Scores]:
        return {method: result.scores for method, result in self.results.items()}
