"""What every engine does."""

from typing import Protocol

from sodzoo.io.arrays import Floats, Values


class Engine(Protocol):
    name: str
    precision: str
    batch: int  # how many images it likes at once

    def __call__(self, images: Values) -> Floats:
        """From N×size×size×C scaled pixels, as bytes or floats, to N×size×size logits."""
