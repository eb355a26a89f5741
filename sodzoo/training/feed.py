"""Training batches. Each is a function of the seed and its step, so a run resumes exactly."""

import math
from collections.abc import Generator, Sequence
from itertools import count

import numpy as np
import torch
from PIL import Image
from torch import Tensor

from sodzoo.core.console import tracked
from sodzoo.core.errors import SodzooError, some
from sodzoo.core.recipe import Recipe
from sodzoo.core.threads import WORKERS, map_ahead
from sodzoo.data.augment import augment, source_size
from sodzoo.data.dataset import Pair
from sodzoo.data.images import Bytes, read_image, to_square

ASPECT_TOLERANCE = 0.02


class Feed:
    def __init__(self, pairs: Sequence[Pair], recipe: Recipe, seed: int) -> None:
        self.pairs, self.seed = pairs, seed
        self.size, self.settings = recipe.input.size, recipe.train
        self.source_size = source_size(self.size, self.settings.augment)
        self.per_step = self.settings.batch * self.settings.accumulate
        self.steps_per_epoch = math.ceil(len(pairs) / self.per_step)
        self.cache: dict[Pair, Bytes] = {}

    def load(self, also_check: Sequence[Pair], cache_bytes: float) -> None:
        """Read every file once, so that a bad one stops the run before its first step."""

        def attempt(pair: Pair) -> Bytes | SodzooError:
            try:
                return self._read(pair)
            except SodzooError as error:
                return error

        room = min(len(self.pairs), cache_bytes // (4 * self.source_size**2))
        pairs, faults = [*self.pairs, *also_check], []
        for index, result in enumerate(map_ahead(attempt, tracked(pairs, "reading"))):
            if isinstance(result, SodzooError):
                faults.append(f"\n  {result}")
            elif index < room:
                self.cache[pairs[index]] = result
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
        random = np.random.default_rng([self.seed, 1, step])
        pairs = (self.pairs[index] for index in chosen)
        sources = (self.cache[pair] if pair in self.cache else self._read(pair) for pair in pairs)
        return np.stack([augment(x, self.size, self.settings.augment, random) for x in sources])

    def _read(self, pair: Pair) -> Bytes:
        image, mask = read_image(pair.image), Image.fromarray(pair.read_mask() * np.uint8(255))
        if (
            abs(math.log(image.width * mask.height / (image.height * mask.width)))
            > ASPECT_TOLERANCE
        ):
            raise SodzooError(
                f"{pair.image} is {image.width}×{image.height}, but {pair.mask} is "
                f"{mask.width}×{mask.height}; they cannot line up"
            )
        return np.dstack([to_square(image, self.source_size), to_square(mask, self.source_size)])
