"""Training samples that each show one whole image."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from sodzoo.data.pair import Pair
from sodzoo.io.arrays import Values
from sodzoo.io.preprocessing import Preprocessing, framed, network_input
from sodzoo.utils.console import tracked
from sodzoo.utils.errors import SodzooError, require_no_faults, returning_errors
from sodzoo.utils.threads import map_ahead


class Frames:
    def __init__(self, pairs: Sequence[Pair], model: Preprocessing) -> None:
        self.pairs, self.model = pairs, model
        self.cache: dict[tuple[int, int], Values] = {}  # by index and size
        self.has_objects = False
        self.has_nodata = False  # if so, each sample ends in a plane of its valid pixels

    def __len__(self) -> int:
        return len(self.pairs)

    def __str__(self) -> str:
        return f"{len(self.pairs)} images"

    def load(self, size: int, cache_bytes: float) -> None:
        """Read every file once, so that a bad one stops the run before its first step."""
        pixel_bytes = (self.model.channels + 1) * np.dtype(self.model.dtype).itemsize
        room, faults = cache_bytes // (pixel_bytes * size**2), []
        read = returning_errors(partial(self._decode, size=size))
        for index, result in enumerate(map_ahead(read, tracked(self.pairs, "reading"))):
            if isinstance(result, SodzooError):
                faults.append(result)
                continue
            self.has_objects = self.has_objects or bool(result[..., self.model.channels].any())
            self.has_nodata |= result.shape[2] > self.model.channels + 1
            if index < room:
                self.cache[index, size] = result
        require_no_faults(faults)

    def read(self, index: int, size: int, view: int = 0) -> Values:
        """A square of the scaled bands and the mask. Every view of an image starts the same."""
        if (sample := self.cache.get((index, size))) is None:
            sample = self._decode(self.pairs[index], size)
        if self.has_nodata and sample.shape[2] == self.model.channels + 1:
            return np.dstack([sample, self.model.cast(np.full(sample.shape[:2], 255, np.uint8))])
        return sample

    def _decode(self, pair: Pair, size: int) -> Values:
        with pair.open_image(self.model) as image:
            pixels = image.read()
            truth = pair.read_truth_for(image, pixels.valid)
        inner_size = round(size * self.model.inner_size(image.reader) / self.model.size)
        planes = [truth.mask] if truth.valid is None else [truth.mask, truth.valid]
        targets = framed(np.dstack(planes) * np.uint8(255), size, inner_size)
        return np.dstack([network_input(pixels, size, inner_size), self.model.cast(targets)])
