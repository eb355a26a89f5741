"""What a block's constructor is told, and the types of its options."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, NewType, Protocol

from pydantic import AfterValidator, Field

from sodzoo.utils import limits

if TYPE_CHECKING:
    from torch import nn


@dataclass(frozen=True)
class Spec:
    """One feature map, as a block's constructor is told of it.

    Args:
        channels: Its number of channels.
        stride: How many input pixels a step across it covers.

    Example:
        >>> sodzoo.Spec(channels=64, stride=8).channels
        64
    """

    channels: int
    stride: int = 1


@dataclass(frozen=True)
class ImageSpec(Spec):
    """The image itself, for the backbones that must know its size to be built.

    Args:
        channels: Its number of bands.
        stride: Always 1.
        size: The side of the square that it is resized to.

    Example:
        >>> image = sodzoo.ImageSpec(channels=7, size=352)
    """

    channels: int = 3
    size: int = 224


class Block(Protocol):
    """The type of an option that takes a nested block. Call it with Specs to get a module.

    Example:
        >>> class Twice(nn.Sequential):
        ...     def __init__(self, x: sodzoo.Spec, *, inner: sodzoo.Block):
        ...         super().__init__(inner(x), inner(x))
    """

    def __call__(self, *inputs: Spec | list[Spec]) -> "nn.Module": ...


def _odd(value: int) -> int:
    if value % 2 == 0:
        raise ValueError("it must be odd")
    return value


Width = Annotated[int, Field(ge=1, le=limits.WIDTH)]
"""The type of an option that is a number of channels, as in `width: sodzoo.Width = 32`."""
Count = Annotated[int, Field(ge=1, le=limits.COUNT)]
"""The type of an option that is a number of repeats, as in `repeats: sodzoo.Count = 2`."""
Kernel = Annotated[int, Field(ge=1, le=limits.KERNEL), AfterValidator(_odd)]
"""The type of an option that is a kernel's odd side, as in `kernel: sodzoo.Kernel = 3`."""
Measure = NewType("Measure", str)
"""The type of a callback's option that names a validation measure, which is then checked."""
