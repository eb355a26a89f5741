"""No converted network is used or written before it has agreed with torch."""

import numpy as np

from sodzoo.io.arrays import Floats, Values
from sodzoo.io.preprocessing import Preprocessing
from sodzoo.utils.errors import SodzooError

TOLERANCE = {"fp32": 1e-3, "fp16": 0.02, "bf16": 0.1}  # in relative norm


def probes(model: Preprocessing) -> list[Values]:
    """A dark image and a bright one, to show up a branch that depends on the data."""
    return [model.noise(1, low, low + 96) for low in (0, 160)]


def require_agreement(converted: Floats, original: Floats, precision: str = "fp32") -> float:
    if converted.shape != original.shape:
        raise SodzooError(f"it gives the shape {converted.shape}, and torch {original.shape}")
    error = float(np.linalg.norm(converted - original) / (np.linalg.norm(original) + 1e-6))
    if not error <= TOLERANCE[precision]:
        raise SodzooError(f"its logits differ from torch's by {error:.2%}")
    return error
