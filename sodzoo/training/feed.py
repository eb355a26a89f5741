"""Training batches. Each is a function of the seed and its step, so a run resumes exactly."""

import math
from collections.abc import Generator, Sequence
from itertools import count

import numpy as np
import torch
from PIL import Image
from torch import Tensor

from sodzoo.core.console import console, tracked
from sodzoo.core.errors import SodzooError, attempting, some
from sodzoo.core.recipe import Recipe
from sodzoo.core.threads import WORKERS, map_ahead
from sodzoo.data.augment import augment, source_size
from sodzoo.data.dataset import Pair
from sodzoo.data.images import Bytes, to_square
from sodzoo.training.team import Team


class Feed:
    def __init__(self, pairs: Sequence[Pair], recipe: Recipe, seed: int, team: Team) -> None:
        self.pairs, self.seed, self.team = pairs, seed, team
        self.size, self.settings = recipe.input.size, recipe.train
        self.source_size = source_size(self.size, self.settings.augment)
        self.per_step = self.settings.batch * self.settings.accumulate
        self.steps_per_epoch = math.ceil(len(pairs) / self.per_step)
        self.cache: dict[Pair, Bytes] = {}

    def load(self, also_check: Sequence[Pair], cache_bytes: float) -> None:
        """Read every file once, so that a bad one stops the run before its first step."""
        room = min(len(self.pairs), cache_bytes // (4 * self.source_size**2))
        pairs, faults = [*self.pairs, *also_check], []
        for index, result in enumerate(
            map_ahead(attempting(self._read), tracked(pairs, "reading"))
        ):
            if isinstance(result, SodzooError):
                faults.append(f"\n  {result}")
            elif index < room:
                self.cache[pairs[index]] = result
        if self.cache and not any(sample[..., 3].any() for sample in self.cache.values()):
            console.print("Note: every mask reads as empty; see `sodzoo data check`.")
        if faults:
            raise SodzooError(f"{len(faults)} pair(s) cannot be used:{some(faults, 10)}")

    def steps(self, first: int, *, pinned: bool) -> Generator[Tensor, None, None]:
        """N×H×W×4 bytes of RGB and mask for each step from `first` on, made ahead on threads."""

        def make(step: int) -> Tensor:
            samples = torch.from_numpy(self._samples(step))
            return samples.pin_memory() if pinned else samples

        return map_ahead(make, count(first), WORKERS)

    def _samples(self, step: int) -> Bytes:
        epoch, position = divmod(step, self.steps_per_epoch)
        order = np.random.default_rng([self.seed, 0, epoch]).permutation(len(self.pairs))
        # The last batch of an epoch is filled from its first, so that all have one shape.
        chosen = order.take(np.arange(self.per_step) + position * self.per_step, mode="wrap")
        random = np.random.default_rng([self.seed, 1 + self.team.rank, step])

        def another() -> Bytes:
            return self._source(int(random.integers(len(self.pairs))))

        sources = map(self._source, chosen[self.team.rank :: self.team.size])
        settings = self.settings.augment
        return np.stack([augment(x, self.size, settings, random, another) for x in sources])

    def _source(self, index: int) -> Bytes:
        pair = self.pairs[index]
        return self.cache[pair] if pair in self.cache else self._read(pair)

    def _read(self, pair: Pair) -> Bytes:
        image, mask = pair.read()
        planes = image, Image.fromarray(mask * np.uint8(255))
        return np.dstack([to_square(plane, self.source_size) for plane in planes])
