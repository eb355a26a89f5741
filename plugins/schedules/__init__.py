"""Schedules. Each gives the share of the full learning rate, once the warm-up is over.

`progress` goes from 0 at the end of the warm-up to 1. `epoch` counts from the start of the run.
"""

import math
from collections.abc import Callable
from typing import Annotated

from pydantic import Field, PositiveFloat, PositiveInt

from sodzoo import hookimpl


def constant(progress: float, epoch: float) -> float:
    """The full rate throughout."""
    return 1.0


def cosine(progress: float, epoch: float) -> float:
    """Half a cosine, from the full rate to zero."""
    return (1 + math.cos(math.pi * progress)) / 2


def linear(progress: float, epoch: float) -> float:
    """A straight line from the full rate to zero."""
    return 1 - progress


def poly(progress: float, epoch: float, *, power: PositiveFloat = 0.9) -> float:
    """(1 − progress) to the `power` (Chen et al., DeepLab, IEEE TPAMI 2018)."""
    return (1 - progress) ** power


def step(
    progress: float,
    epoch: float,
    *,
    every: Annotated[PositiveInt, Field(examples=[3])],
    factor: PositiveFloat = 0.1,
) -> float:
    """The rate is multiplied by `factor` after each `every` epochs."""
    return factor ** (epoch // every)


@hookimpl
def sodzoo_schedules() -> dict[str, Callable[..., float]]:
    return {"constant": constant, "cosine": cosine, "linear": linear, "poly": poly, "step": step}
