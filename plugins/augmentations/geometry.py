"""Augmentations that move pixels."""

from functools import partial
from typing import Annotated

import cv2
import numpy as np
from numpy.random import Generator
from pydantic import Field

from sodzoo import Sample

from .chance import Chance, happens

Zoom = Annotated[float, Field(ge=0.25, le=4)]


class Window:
    """Zoom, crop and turn, in one resampling. Where it leaves the image, the image is mirrored.

    `scale` is the range of zoom, `crop` the least share of each side that is kept, and `rotate` the
    chance of a turn by up to 45° either way. All three may be written directly under `augment`.
    """

    def __init__(
        self,
        *,
        scale: tuple[Zoom, Zoom] = (1.0, 1.0),
        crop: Annotated[float, Field(ge=0.1, le=1)] = 1.0,
        rotate: Chance = 0.0,
    ) -> None:
        self.scale, self.crop, self.rotate = scale, crop, rotate
        self.magnification = max(1, *scale) / crop  # images are kept this much larger for it

    def __call__(self, sample: Sample, random: Generator) -> Sample:
        if self.scale == (1, 1) and self.crop == 1 and not self.rotate:
            return sample
        side, size = len(sample.planes), sample.size
        zoom = np.exp(random.uniform(*sorted(np.log(self.scale))))
        extent = side * random.uniform(self.crop, 1, 2) / zoom
        centre = random.random(2) * (side - extent) + (extent - 1) / 2
        angle = random.uniform(-np.pi / 4, np.pi / 4) if happens(self.rotate, random) else 0
        turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
        steps = turn * extent / size
        matrix = np.column_stack([steps, centre - steps.sum(1) * (size - 1) / 2])
        flags, border = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, cv2.BORDER_REFLECT
        return sample.warp(
            partial(cv2.warpAffine, M=matrix, dsize=(size, size), flags=flags, borderMode=border)
        )


def flips(sample: Sample, random: Generator) -> Sample:
    """One of the eight flips and quarter turns."""
    planes = sample.planes
    # As one value, a pixel moves in one step and not one for each band.
    pixels = np.rot90(planes.view(f"V{planes[0, 0].nbytes}"), int(random.integers(4)))
    pixels = np.ascontiguousarray(pixels[::-1] if random.integers(2) else pixels)
    return sample.with_planes(pixels.view(planes.dtype))
