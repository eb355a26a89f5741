"""A picture that is read a window at a time, and how its values become RGB."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from PIL import Image

from sodzoo.core.console import console
from sodzoo.core.errors import SodzooError
from sodzoo.data.images import Mask

Window = tuple[slice, slice]  # rows and columns
Range = tuple[float, float]


@dataclass(frozen=True)
class Reading:
    """What the user asked for, and what a model or dataset suggests where the file is silent."""

    bands: tuple[int, ...] | None = None
    value_range: Range | None = None
    usual_bands: tuple[int, ...] | None = None
    usual_range: Range | None = None
    is_announced: bool = False  # once, for a whole dataset

    @staticmethod
    def asked(bands: Sequence[int] | None, value_range: Range | None) -> "Reading":
        return Reading(tuple(bands) if bands else None, value_range or None)

    def as_learnt(self, model: "Reading") -> "Reading":
        """A model's own scale comes before one that was estimated from a dataset."""
        usual_range = model.usual_range or self.usual_range
        return replace(self, usual_bands=model.usual_bands, usual_range=usual_range)

    def __post_init__(self) -> None:
        if self.bands and (len(self.bands) not in (1, 3) or min(self.bands) < 1):
            raise SodzooError("--bands takes red, green and blue counted from 1, as in 3,2,1")
        if self.value_range and not (
            len(self.value_range) == 2
            and -math.inf < self.value_range[0] < self.value_range[1] < math.inf
        ):
            raise SodzooError("--range takes the values of black and white, as in 0,4000")


AS_STORED = Reading()


class Scene(Protocol):
    @property
    def size(self) -> tuple[int, int]:
        """Width and height."""

    def read(self, window: Window) -> tuple[Image.Image, Mask | None]:
        """RGB, and where it holds data. None means everywhere."""

    def metres_per_pixel(self) -> float: ...

    def choices(self) -> str:
        """What had to be guessed to make RGB of it, for the user to check."""

    def close(self) -> None: ...


@dataclass(frozen=True)
class PlainScene:
    """An ordinary image, decoded whole."""

    image: Image.Image

    @property
    def size(self) -> tuple[int, int]:
        return self.image.size

    def read(self, window: Window) -> tuple[Image.Image, None]:
        rows, columns = window
        if window == whole(self):
            return self.image, None
        return self.image.crop((columns.start, rows.start, columns.stop, rows.stop)), None

    def metres_per_pixel(self) -> float:
        raise SodzooError("it has no georeference, so --tile must be in pixels")

    def choices(self) -> str:
        return ""

    def close(self) -> None:
        pass


def whole(scene: Scene) -> Window:
    width, height = scene.size
    return slice(0, height), slice(0, width)


def announce_range(dataset: Reading, model: Reading = AS_STORED) -> None:
    if dataset.usual_range:
        low, high = model.usual_range or dataset.usual_range
        why = "as in training" if model.usual_range else "estimated; set it with --range"
        console.print(f"Deep images are read with values from {low:g} to {high:g} ({why})")


def announce_choices(source: object, scene: Scene) -> None:
    if choices := scene.choices():
        console.print(f"{source}: {choices}")
