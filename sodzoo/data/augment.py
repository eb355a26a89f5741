"""Random views of a training pair: a recipe's augmentations, one after another."""

from collections.abc import Callable, Sequence
from functools import partial

import numpy as np

from sodzoo.config.factory import Factory
from sodzoo.data.sample import Sample
from sodzoo.io.arrays import Values, to_square
from sodzoo.utils.errors import SodzooError

MOST_MAGNIFICATION = 2


class Augmenter:
    def __init__(self, factories: Sequence[Factory], bands: int) -> None:
        self.stages = [(factory.entry.name, factory.function()) for factory in factories]
        self.bands = bands

    def source_size(self, size: int) -> int:
        """How large to keep an image, so that a first stage that zooms in finds real detail."""
        wanted = getattr(self.stages[0][1], "magnification", 1) if self.stages else 1
        return round(size * min(MOST_MAGNIFICATION, wanted))

    def __call__(
        self, planes: Values, size: int, random: np.random.Generator, another: Callable[[], Values]
    ) -> Values:
        """A square view of the planes of a `Sample`. `another` gives those of any other."""

        def view(planes: Values, stages: int) -> Values:
            for done, (name, augmentation) in enumerate(self.stages[:stages]):
                result = augmentation(sample_of(planes, done), random)
                if not isinstance(result, Sample):
                    raise SodzooError(
                        f"the augmentation {name} returned {type(result).__name__}; it must "
                        "return a Sample, such as sample.replace(image=...)"
                    )
                planes = _fitted(result.planes, size)
            return planes

        def sample_of(planes: Values, done: int) -> Sample:
            planes = planes.view()
            planes.flags.writeable = False  # they may be the cache's own
            return Sample(planes, self.bands, size, partial(other_sample, done))

        def other_sample(done: int) -> Sample:
            return sample_of(view(another(), done), done)

        return _fitted(view(planes, len(self.stages)), size)


def _fitted(planes: Values, size: int) -> Values:
    if planes.shape[:2] == (size, size):
        return planes
    # One at a time, since Pillow would take a fourth plane for transparency.
    return np.dstack([to_square(plane, size) for plane in np.dsplit(planes, planes.shape[2])])
