"""The learning rate as a function of progress, so that a schedule fits steps or minutes alike."""

import math

from sodzoo.config.training import Training


def rate_factor(training: Training, start: float, end: float) -> float:
    """The share of the full rate for a step that takes progress, in [0, 1], from start to end."""
    schedule = training.schedule
    if end < schedule.warmup:
        return end / schedule.warmup
    decayed = max(0.0, start - schedule.warmup) / (1 - schedule.warmup)
    match schedule.kind:
        case "constant":
            return 1.0
        case "linear":
            return 1 - decayed
        case "cosine":
            return (1 + math.cos(math.pi * decayed)) / 2
        case "step":
            assert schedule.every
            return schedule.factor ** (round(start * training.epochs, 9) // schedule.every)
