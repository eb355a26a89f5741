"""Layers that the built-in blocks are made of, for any plugin to use."""

import math
from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor, nn

__all__ = [
    "HEAD_SIZE",
    "MLP",
    "GlobalLayer",
    "SpatialGate",
    "bottleneck",
    "conv_stack",
    "conv_unit",
    "fit_width",
    "global_mean",
]

HEAD_SIZE = 64
"""The channels of one attention head."""


def conv_unit(
    channels: int, width: int, kernel: int | tuple[int, int] = 3, stride: int = 1
) -> nn.Sequential:
    """Convolution, BatchNorm and ReLU.

    Args:
        channels: Of the input.
        width: Of the output.
        kernel: Its side, or its height and width.
        stride: The step between its positions.

    Returns:
        A module that divides the map's size by the stride.

    Example:
        >>> unit = conv_unit(64, 32, (1, 3))
    """
    rows, columns = kernel if isinstance(kernel, tuple) else (kernel, kernel)
    padding: Any = "same" if stride == 1 else ((rows - 1) // 2, (columns - 1) // 2)
    return nn.Sequential(
        nn.Conv2d(channels, width, kernel, stride, padding, bias=False),
        nn.BatchNorm2d(width),
        nn.ReLU(inplace=True),
    )


def conv_stack(
    channels: int, width: int, count: int, kernel: int = 3, stride: int = 1
) -> nn.Sequential:
    """Several `conv_unit`s in a row.

    Args:
        channels: Of the input.
        width: Of the output.
        count: How many.
        kernel: The side of each.
        stride: Of the first.

    Returns:
        A module that divides the map's size by the stride.

    Example:
        >>> stack = conv_stack(64, 32, 3)
    """
    first = conv_unit(channels, width, kernel, stride)
    return nn.Sequential(first, *(conv_unit(width, width, kernel) for _ in range(count - 1)))


def fit_width(channels: int, width: int) -> nn.Module:
    """Bring a map to a width.

    Args:
        channels: Of the input.
        width: Of the output.

    Returns:
        A 1×1 `conv_unit` if the two differ, and the identity if they agree.

    Example:
        >>> fit_width(32, 32)
        Identity()
    """
    return nn.Identity() if channels == width else conv_unit(channels, width, 1)


def global_mean(x: Tensor) -> Tensor:
    """Each channel's mean, with a gradient that is fast in channels-last bfloat16.

    Args:
        x: A map, N×C×H×W.

    Returns:
        N×C×1×1.

    Example:
        >>> means = global_mean(torch.rand(2, 8, 5, 5))
    """
    return _mean(x, (2, 3))


def _mean(x: Tensor, axes: tuple[int, ...]) -> Tensor:
    # The gradient of a mean is written out in the default layout, which is slow to add to a
    # channels-last one. That of a sum is only a view. float16 sums would overflow.
    if x.requires_grad and x.dtype == torch.bfloat16:
        return x.sum(axes, keepdim=True) / math.prod([x.shape[axis] for axis in axes])
    return x.mean(axes, keepdim=True)


def bottleneck(channels: int, reduction: int, *, bias: bool) -> nn.Sequential:
    """The two-layer perceptron of a channel gate.

    Args:
        channels: Of the input and the output.
        reduction: How many times narrower the hidden layer is.
        bias: Whether the layers have one.

    Returns:
        A module of 1×1 convolutions, without the sigmoid.

    Example:
        >>> gate = bottleneck(64, 16, bias=False)
    """
    hidden = max(1, channels // reduction)
    return nn.Sequential(
        nn.Conv2d(channels, hidden, 1, bias=bias),
        nn.ReLU(inplace=True),
        nn.Conv2d(hidden, channels, 1, bias=bias),
    )


class SpatialGate(nn.Module):
    """A weight in (0, 1) for each pixel, from the mean and maximum over its channels.

    Args:
        kernel: The side of its convolution.

    Example:
        >>> SpatialGate()(torch.rand(2, 8, 5, 5)).shape
        torch.Size([2, 1, 5, 5])
    """

    def __init__(self, kernel: int = 7) -> None:
        super().__init__()
        self.conv = nn.Conv2d(2, 1, kernel, padding="same", bias=False)

    def forward(self, x: Tensor) -> Tensor:
        summary = torch.cat([_mean(x, (1,)), x.amax(1, keepdim=True)], 1)
        return self.conv(summary).sigmoid()


class GlobalLayer(nn.Module):
    """UniFormer's self-attention layer, whose parts carry the names of its published weights.

    Args:
        width: The channels of its input and output, a multiple of `HEAD_SIZE`.
        gains: Whether each branch has a learned scale, which starts near 0.

    Example:
        >>> attended = GlobalLayer(128, gains=False)(torch.rand(2, 128, 5, 5))
    """

    def __init__(self, width: int, *, gains: bool) -> None:
        super().__init__()
        self.pos_embed = nn.Conv2d(width, width, 3, padding=1, groups=width)
        self.norm1 = nn.LayerNorm(width, eps=1e-6)
        self.attn = _Attention(width)
        self.norm2 = nn.LayerNorm(width, eps=1e-6)
        self.mlp = MLP(nn.Linear(width, 4 * width), nn.Linear(4 * width, width))
        self.gamma_1 = nn.Parameter(torch.full((width,), 1e-6)) if gains else 1.0
        self.gamma_2 = nn.Parameter(torch.full((width,), 1e-6)) if gains else 1.0

    def forward(self, x: Tensor) -> Tensor:
        tokens = (x + self.pos_embed(x)).flatten(2).transpose(1, 2)
        tokens = tokens + self.gamma_1 * self.attn(self.norm1(tokens))
        tokens = tokens + self.gamma_2 * self.mlp(self.norm2(tokens))
        return tokens.transpose(1, 2).reshape(x.shape)


class MLP(nn.Module):
    """Two layers with a GELU between them.

    Args:
        fc1: The first.
        fc2: The second.

    Example:
        >>> mlp = MLP(nn.Linear(64, 256), nn.Linear(256, 64))
    """

    def __init__(self, fc1: nn.Module, fc2: nn.Module) -> None:
        super().__init__()
        self.fc1, self.fc2 = fc1, fc2

    def forward(self, x: Tensor) -> Tensor:
        return self.fc2(F.gelu(self.fc1(x)))


class _Attention(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.qkv = nn.Linear(width, 3 * width)
        self.proj = nn.Linear(width, width)

    def forward(self, tokens: Tensor) -> Tensor:
        q, k, v = self.qkv(tokens).unflatten(2, (3, -1, HEAD_SIZE)).permute(2, 0, 3, 1, 4).unbind()
        return self.proj(F.scaled_dot_product_attention(q, k, v).transpose(1, 2).flatten(2))
