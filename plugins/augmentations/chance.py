from typing import Annotated

from numpy.random import Generator
from pydantic import Field

Chance = Annotated[float, Field(ge=0, le=1)]


def happens(chance: float, random: Generator) -> bool:
    """No number is drawn at 0, so that an idle augmentation leaves the batches as they were."""
    return chance > 0 and random.random() < chance
