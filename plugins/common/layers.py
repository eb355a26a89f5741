"""Layers that several blocks are made of."""

import math

import torch
from torch import Tensor, nn


def conv_unit(channels: int, width: int, kernel: int | tuple[int, int] = 3) -> nn.Sequential:
    """Convolution, BatchNorm and ReLU, keeping the size."""
    return nn.Sequential(
        nn.Conv2d(channels, width, kernel, padding="same", bias=False),
        nn.BatchNorm2d(width),
        nn.ReLU(inplace=True),
    )


def conv_stack(channels: int, width: int, count: int, kernel: int = 3) -> nn.Sequential:
    return nn.Sequential(
        *(conv_unit(width if i else channels, width, kernel) for i in range(count))
    )


def fit_width(channels: int, width: int) -> nn.Module:
    """A 1×1 unit if the widths differ, and nothing if they agree."""
    return nn.Identity() if channels == width else conv_unit(channels, width, 1)


def global_mean(x: Tensor) -> Tensor:
    return _mean(x, (2, 3))


def _mean(x: Tensor, axes: tuple[int, ...]) -> Tensor:
    # The gradient of a mean is written out in the default layout, which is slow to add to a
    # channels-last one. That of a sum is only a view. float16 sums would overflow.
    if x.requires_grad and x.dtype == torch.bfloat16:
        return x.sum(axes, keepdim=True) / math.prod([x.shape[axis] for axis in axes])
    return x.mean(axes, keepdim=True)


def bottleneck(channels: int, reduction: int, *, bias: bool) -> nn.Sequential:
    """The two-layer perceptron of a channel gate."""
    hidden = max(1, channels // reduction)
    return nn.Sequential(
        nn.Conv2d(channels, hidden, 1, bias=bias),
        nn.ReLU(inplace=True),
        nn.Conv2d(hidden, channels, 1, bias=bias),
    )


class SpatialGate(nn.Module):
    """A weight in (0, 1) for each pixel, from the mean and maximum over its channels."""

    def __init__(self, kernel: int = 7) -> None:
        super().__init__()
        self.conv = nn.Conv2d(2, 1, kernel, padding="same", bias=False)

    def forward(self, x: Tensor) -> Tensor:
        summary = torch.cat([_mean(x, (1,)), x.amax(1, keepdim=True)], 1)
        return self.conv(summary).sigmoid()
