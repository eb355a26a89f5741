import torch
from torch import Tensor, nn

from sodzoo import Kernel, Spec, Width, resize_like
from sodzoo.layers import conv_unit


class Concat(nn.Module):
    """Concatenates maps at the first one's size, then applies a convolution unit."""

    def __init__(
        self, x: Spec, *others: Spec, width: Width | None = None, kernel: Kernel = 3
    ) -> None:
        super().__init__()
        channels = sum(spec.channels for spec in (x, *others))
        self.merge = conv_unit(channels, width or x.channels, kernel)

    def forward(self, x: Tensor, *others: Tensor) -> Tensor:
        return self.merge(torch.cat([x, *(resize_like(other, x) for other in others)], 1))
