"""How much a model found, tallied part by part while its maps are written."""

from dataclasses import dataclass

import numpy as np

from sodzoo.io.arrays import Bytes, Mask


@dataclass(frozen=True)
class Findings:
    pixels: int = 0  # that hold data
    object_pixels: int = 0
    highest: float = 0  # probability

    @staticmethod
    def of(saliency: Bytes, valid: Mask | None, threshold: float) -> "Findings":
        values = saliency if valid is None or valid.all() else saliency[valid]
        # A whole number cuts bytes in the same place, and spares turning them into floats.
        found = int(np.count_nonzero(values > int(threshold * 255)))
        return Findings(values.size, found, int(values.max(initial=0)) / 255)

    def __add__(self, other: "Findings") -> "Findings":
        return Findings(
            self.pixels + other.pixels,
            self.object_pixels + other.object_pixels,
            max(self.highest, other.highest),
        )

    @property
    def coverage(self) -> float:
        return self.object_pixels / max(self.pixels, 1)
