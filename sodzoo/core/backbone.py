"""What a backbone adds to a block."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import torch
from pydantic import Field
from torch import Tensor, nn

# Left to right, so that `no` means false and is not taken for a file.
Pretrained = Annotated[bool | Path, Field(union_mode="left_to_right")]


class Backbone(nn.Module):
    """A block on the image. It takes RGB in [0, 1] and normalises it as its weights expect.

    Sides must be multiples of `size_multiple`. With `fixed_size`, only the size that the
    backbone was built for will do.
    """

    mean: Tensor
    std: Tensor
    size_multiple: int = 1
    fixed_size: bool = False

    def __init__(
        self,
        mean: Sequence[float] = (0.485, 0.456, 0.406),
        std: Sequence[float] = (0.229, 0.224, 0.225),
    ) -> None:
        super().__init__()
        self.register_buffer("mean", torch.tensor(mean).view(1, -1, 1, 1), persistent=False)
        self.register_buffer("std", torch.tensor(std).view(1, -1, 1, 1), persistent=False)

    def forward(self, image: Tensor) -> list[Tensor]:
        return self.features((image - self.mean) / self.std)

    def features(self, normalised: Tensor) -> list[Tensor]:
        """The feature maps, from fine to coarse."""
        raise NotImplementedError

    def load_pretrained(self) -> None:
        """Fetch starting weights, if there are any. A constructor never downloads."""
