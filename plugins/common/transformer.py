from typing import Annotated

from pydantic import Field
from torch import Tensor, nn

from sodzoo import Count, Spec, Width
from sodzoo.layers import HEAD_SIZE, GlobalLayer, fit_width


class Transformer(nn.Module):
    """Layers of self-attention, through which every pixel of a coarse map sees the whole image."""

    def __init__(
        self,
        x: Spec,
        *,
        width: Annotated[Width, Field(multiple_of=HEAD_SIZE)] = 128,
        repeats: Count = 2,
    ) -> None:
        super().__init__()
        self.project = fit_width(x.channels, width)
        self.layers = nn.Sequential(*(GlobalLayer(width, gains=False) for _ in range(repeats)))

    def forward(self, x: Tensor) -> Tensor:
        return self.layers(self.project(x))
