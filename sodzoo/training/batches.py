"""Training batches. Each is a function of the seed and its step, so a run resumes exactly."""

import math
from collections.abc import Generator, Sequence
from itertools import count

import numpy as np
import torch
from torch import Tensor

from sodzoo.config.training_plan import TrainingPlan
from sodzoo.data.augment import Augmenter
from sodzoo.data.pair import Pair
from sodzoo.io.arrays import Values
from sodzoo.io.preprocessing import Preprocessing, framed, network_input
from sodzoo.training.distributed import Distributed
from sodzoo.utils.console import tracked
from sodzoo.utils.errors import SodzooError, returning_errors, some
from sodzoo.utils.threads import WORKERS, map_ahead


class BatchLoader:
    def __init__(
        self,
        pairs: Sequence[Pair],
        training: TrainingPlan,
        model: Preprocessing,
        seed: int,
        distributed: Distributed,
    ) -> None:
        self.pairs, self.seed, self.distributed = pairs, seed, distributed
        self.model, self.size, self.settings = model, model.size, training.settings
        self.sizes = self.settings.sizes or [self.size]
        self.augment = Augmenter(training.augmentations, model.channels)
        self.source_size = self.augment.source_size(max(self.sizes))
        self.per_step = self.settings.batch * self.settings.accumulate
        self.steps_per_epoch = math.ceil(len(pairs) / self.per_step)
        self.cache: dict[Pair, Values] = {}
        self.has_nodata = False  # if so, each sample ends in a plane of its valid pixels

    def load(self, also_check: Sequence[Pair], cache_bytes: float) -> None:
        """Read every file once, so that a bad one stops the run before its first step."""
        pixel_bytes = (self.model.channels + 1) * np.dtype(self.model.dtype).itemsize
        room = min(len(self.pairs), cache_bytes // (pixel_bytes * self.source_size**2))
        pairs, faults, has_objects = [*self.pairs, *also_check], [], False
        for index, result in enumerate(
            map_ahead(returning_errors(self._read), tracked(pairs, "reading"))
        ):
            if isinstance(result, SodzooError):
                faults.append(f"\n  {result}")
            elif index < len(self.pairs):
                has_objects = has_objects or bool(result[..., self.model.channels].any())
                self.has_nodata |= result.shape[2] > self.model.channels + 1
                if index < room:
                    self.cache[pairs[index]] = result
        if faults:
            raise SodzooError(f"{len(faults)} pair(s) cannot be used:{some(faults, 10)}")
        if not has_objects:
            raise SodzooError(
                "no training mask has any foreground, so there is nothing to learn; see "
                "`sodzoo data check`"
            )

    def steps(self, first: int, *, pinned: bool) -> Generator[Tensor, None, None]:
        """For each step from `first` on, N×H×W×(C + 1) bands and mask, made ahead on threads."""

        def make(step: int) -> Tensor:
            samples = torch.from_numpy(self._samples(step))
            return samples.pin_memory() if pinned else samples

        return map_ahead(make, count(first), WORKERS)

    def _samples(self, step: int) -> Values:
        epoch, position = divmod(step, self.steps_per_epoch)
        order = np.random.default_rng([self.seed, 0, epoch]).permutation(len(self.pairs))
        # The last batch of an epoch is filled from its first, so that all have one shape.
        chosen = order.take(np.arange(self.per_step) + position * self.per_step, mode="wrap")
        random = np.random.default_rng([self.seed, 1 + self.distributed.rank, step])

        def another() -> Values:
            return self._source(int(random.integers(len(self.pairs))))

        sources = map(self._source, chosen[self.distributed.rank :: self.distributed.size])
        size = self.sizes[step % len(self.sizes)]
        return np.stack([self.augment(x, size, random, another) for x in sources])

    def _source(self, index: int) -> Values:
        pair = self.pairs[index]
        sample = self.cache[pair] if pair in self.cache else self._read(pair)
        if self.has_nodata and sample.shape[2] == self.model.channels + 1:
            return np.dstack([sample, self.model.cast(np.full(sample.shape[:2], 255, np.uint8))])
        return sample

    def _read(self, pair: Pair) -> Values:
        return self.read(pair, self.source_size)

    def read(self, pair: Pair, size: int) -> Values:
        """A square of the bands, the mask, and the valid pixels if some are not."""
        with pair.open_image(self.model) as image:
            pixels = image.read()
            truth = pair.read_truth_for(image, pixels.valid)
        inner_size = round(size * self.model.inner_size(image.reader) / self.size)
        planes = [truth.mask] if truth.valid is None else [truth.mask, truth.valid]
        targets = framed(np.dstack(planes) * np.uint8(255), size, inner_size)
        return np.dstack([network_input(pixels, size, inner_size), self.model.cast(targets)])
