"""Training batches. Each is a function of the seed and its step, so a run resumes exactly."""

import math
from collections.abc import Generator
from itertools import count

import numpy as np
import torch
from torch import Tensor

from sodzoo.config.training_plan import TrainingPlan
from sodzoo.data.augment import Augmenter
from sodzoo.data.splits import Samples
from sodzoo.io.arrays import Values
from sodzoo.training.distributed import Distributed
from sodzoo.utils.memory import Allowance
from sodzoo.utils.threads import WORKERS, map_ahead


class BatchLoader:
    def __init__(
        self, samples: Samples, training: TrainingPlan, seed: int, distributed: Distributed
    ) -> None:
        self.samples, self.seed, self.distributed = samples, seed, distributed
        self.model, self.settings = samples.model, training.settings
        self.sizes = self.settings.sizes or [self.model.size]
        self.augment = Augmenter(training.augmentations, self.model.channels)
        self.source_size = self.augment.source_size(max(self.sizes))
        self.per_step = self.settings.batch * self.settings.accumulate
        self.steps_per_epoch = math.ceil(len(samples) / self.per_step)
        self.views: dict[tuple[int, int, int], Values] = {}  # by index, view and size
        self.memory = Allowance(0)

    def load(self, memory: Allowance) -> None:
        """With a few fixed views, it is those that are worth keeping, and not their sources."""
        self.memory = memory
        self.samples.load(self.source_size, 0 if self.settings.views else memory.left)

    def steps(self, first: int, *, pinned: bool) -> Generator[Tensor, None, None]:
        """For each step from `first` on, N×H×W×(C + 1) bands and mask, made ahead on threads."""

        def make(step: int) -> Tensor:
            samples = torch.from_numpy(self._batch(step))
            return samples.pin_memory() if pinned else samples

        return map_ahead(make, count(first), WORKERS)

    def _batch(self, step: int) -> Values:
        epoch, position = divmod(step, self.steps_per_epoch)
        order = np.random.default_rng([self.seed, 0, epoch]).permutation(len(self.samples))
        # The last batch of an epoch is filled from its first, so that all have one shape.
        chosen = order.take(np.arange(self.per_step) + position * self.per_step, mode="wrap")
        own = chosen[self.distributed.rank :: self.distributed.size].tolist()
        size = self.sizes[step % len(self.sizes)]
        if self.settings.views:
            view = view_in(epoch, self.settings.views)
            return np.stack([self._fixed_view(index, view, size) for index in own])
        random = np.random.default_rng([self.seed, 1 + self.distributed.rank, step])
        return np.stack([self._augmented(index, epoch, size, random) for index in own])

    def _fixed_view(self, index: int, view: int, size: int) -> Values:
        if (kept := self.views.get((index, view, size))) is None:
            sample = self._augmented(
                index, view, size, np.random.default_rng([self.seed, 0, view, index, 1])
            )
            kept = sample if sample.dtype == np.uint8 else sample.astype(np.float16)
            if self.memory.take(kept.nbytes):
                self.views[index, view, size] = kept
        return kept

    def _augmented(self, index: int, view: int, size: int, random: np.random.Generator) -> Values:
        def source(index: int) -> Values:
            return self.samples.read(index, self.source_size, view)

        return self.augment(
            source(index), size, random, lambda: source(int(random.integers(len(self.samples))))
        )


def view_in(epoch: int, views: int) -> int:
    """0, then 1 0, then 2 1 0, and so on until there are enough.

    A new view is slow, since its features are computed. So each round adds one and repeats the
    rest, and a run that stops at any time has learnt from all that it paid for.
    """
    newest = min(views, (math.isqrt(8 * epoch + 1) + 1) // 2) - 1
    return newest - (epoch - newest * (newest + 1) // 2) % (newest + 1)
