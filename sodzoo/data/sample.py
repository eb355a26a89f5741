"""A training pair, as an augmentation gets it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from sodzoo.io.arrays import Floats, Mask, Values, per_band, to_bytes, to_floats
from sodzoo.utils.errors import SodzooError


@dataclass(frozen=True)
class Sample:
    """An image with its mask. It never changes: `replace` and `warp` return a new one.

    Attributes:
        planes: H×W×P as stored: the bands, the mask, and the valid pixels if the dataset has
            nodata. They are uint8 up to 255 or float32 up to 1. `image`, `mask` and `valid` give
            them in one form for all data.
        bands: How many of the planes are the image's.
        size: The side of the square that the network gets. Any other result is resized to it.
        another: Call it for a random sample that the earlier augmentations have been applied to.

    Example:
        >>> def invert(sample: sodzoo.Sample, random) -> sodzoo.Sample:
        ...     return sample.replace(image=1 - sample.image) if random.random() < 0.5 else sample
    """

    planes: Values
    bands: int
    size: int
    another: "Callable[[], Sample]"

    @property
    def image(self) -> Floats:
        """A copy of the bands, H×W×C float32 in [0, 1]."""
        return to_floats(self.planes[..., : self.bands].copy())

    @property
    def mask(self) -> Floats:
        """A copy of the mask, H×W float32 in [0, 1]."""
        return to_floats(self.planes[..., self.bands].copy())

    @property
    def valid(self) -> Mask:
        """H×W booleans: the pixels that the loss counts."""
        if self.planes.shape[2] == self.bands + 1:
            return np.ones(self.planes.shape[:2], bool)
        return to_floats(self.planes[..., -1]) > 0.99

    def replace(self, *, image: Values | None = None, mask: Values | None = None) -> "Sample":
        """With other bands or another mask of the same shape. Values are clipped to [0, 1]."""
        planes = self.planes.copy()
        for values, target in [(image, planes[..., : self.bands]), (mask, planes[..., self.bands])]:
            if values is None:
                continue
            if values.shape != target.shape:
                raise SodzooError(
                    f"replace takes an array of shape {target.shape}, not {values.shape}; use warp "
                    "to crop or resize"
                )
            if values.dtype.kind in "iu" and values.max() > 1:
                raise SodzooError("replace takes values in [0, 1]; divide bytes by 255")
            clipped = np.clip(values, 0, 1, dtype=np.float32)
            target[...] = to_bytes(clipped) if planes.dtype == np.uint8 else clipped
        return self.with_planes(planes)

    def warp(self, function: Callable[[Values], Any]) -> "Sample":
        """Move the pixels of the image, mask and valid pixels alike.

        `function` is called on a few planes at a time, so it must draw no random numbers itself.
        """
        return self.with_planes(per_band(function, self.planes))

    def with_planes(self, planes: Values) -> "Sample":
        """With other planes, of the same number and type."""
        if planes.shape[2:] != self.planes.shape[2:] or planes.dtype != self.planes.dtype:
            raise SodzooError(
                f"a sample has {self.planes.shape[2]} planes of {self.planes.dtype}, and cannot "
                f"take {planes.dtype} of shape {planes.shape}"
            )
        return Sample(np.ascontiguousarray(planes), self.bands, self.size, self.another)
