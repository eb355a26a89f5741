"""What a backbone adds to a block."""

from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import torch
from pydantic import Field
from torch import Tensor, nn

IMAGENET_MEAN, IMAGENET_STD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)

# Left to right, so that `no` means false and is not taken for a file.
Pretrained = Annotated[bool | Path, Field(union_mode="left_to_right")]
"""The type of an option that is true, false or a weights file: `pretrained: Pretrained = True`."""


class Backbone(nn.Module):
    """A block on the image. It takes bands in [0, 1] and normalises them as its weights expect.

    Args:
        mean: Of red, green and blue in the data that the weights learnt from. Further bands
            repeat them.
        std: Their standard deviations.

    Attributes:
        size_multiple: The image's sides must be multiples of this.
        fixed_size: Whether only the size that it was built for will do.

    Example:
        >>> class Halves(sodzoo.Backbone):
        ...     def features(self, normalised):
        ...         return [normalised[..., ::2, ::2], normalised[..., ::4, ::4]]
    """

    mean: Tensor
    std: Tensor
    size_multiple: int = 1
    fixed_size: bool = False

    def __init__(
        self,
        mean: Sequence[float] = IMAGENET_MEAN,
        std: Sequence[float] = IMAGENET_STD,
    ) -> None:
        super().__init__()
        self.register_buffer("mean", torch.tensor(mean).view(1, -1, 1, 1), persistent=False)
        self.register_buffer("std", torch.tensor(std).view(1, -1, 1, 1), persistent=False)

    def repeat_normalisation(self, channels: int) -> None:
        """Give bands past RGB the statistics of the colour whose filters they start from."""
        colours = torch.arange(channels) % self.mean.shape[1]
        self.mean, self.std = self.mean[:, colours], self.std[:, colours]

    def forward(self, image: Tensor) -> list[Tensor]:
        return self.features((image - self.mean) / self.std)

    def features(self, normalised: Tensor) -> list[Tensor]:
        """The feature maps, from fine to coarse."""
        raise NotImplementedError

    def load_pretrained(self) -> None:
        """Fetch starting weights, if there are any. A constructor never downloads."""
