"""What a block's constructor is told, and the types of its options."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Protocol

from pydantic import AfterValidator, Field

from sodzoo.core import limits

if TYPE_CHECKING:
    from torch import nn


@dataclass(frozen=True)
class Spec:
    """One feature map: its channels, and how many input pixels a step across it covers."""

    channels: int
    stride: int = 1


@dataclass(frozen=True)
class ImageSpec(Spec):
    """The image itself, for the backbones that must know its size to be built."""

    channels: int = 3
    size: int = 224


class Block(Protocol):
    """The type of an option that takes a nested block. Call it with Specs to get a module."""

    def __call__(self, *inputs: Spec | list[Spec]) -> "nn.Module": ...


def _odd(value: int) -> int:
    if value % 2 == 0:
        raise ValueError("it must be odd")
    return value


Width = Annotated[int, Field(ge=1, le=limits.WIDTH)]
Count = Annotated[int, Field(ge=1, le=limits.COUNT)]
Kernel = Annotated[int, Field(ge=1, le=limits.KERNEL), AfterValidator(_odd)]
