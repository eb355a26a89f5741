"""Tensor operations shared by the library and its plugins."""

import torch
import torch.nn.functional as F
from torch import Tensor


def resize_like(x: Tensor, partner: Tensor, *, align_corners: bool = False) -> Tensor:
    """Resize a map bilinearly to the height and width of another.

    Args:
        x: The map to resize, N×C×H×W.
        partner: The map whose size it takes.
        align_corners: As for `torch.nn.functional.interpolate`.

    Returns:
        The resized map, or `x` itself if the sizes agree.

    Example:
        >>> sodzoo.resize_like(torch.rand(1, 8, 4, 4), torch.rand(1, 3, 9, 7)).shape
        torch.Size([1, 8, 9, 7])
    """
    if x.shape[-2:] == partner.shape[-2:]:
        return x
    return F.interpolate(x, partner.shape[-2:], mode="bilinear", align_corners=align_corners)


def resize_logits(logits: Tensor, image: Tensor, *, align_corners: bool) -> Tensor:
    """`resize_like` for one channel, with a gradient that is several times faster on a CPU."""
    if not (logits.requires_grad and logits.is_cpu) or logits.shape[-2:] == image.shape[-2:]:
        return resize_like(logits, image, align_corners=align_corners)

    def resize_columns(x: Tensor, height: int) -> Tensor:
        # torch vectorises over channels, so each column poses as one.
        columns = x.transpose(1, 3).contiguous(memory_format=torch.channels_last)
        resized = F.interpolate(columns, (height, 1), mode="bilinear", align_corners=align_corners)
        return resized.transpose(1, 3)

    height, width = image.shape[-2:]
    return resize_columns(resize_columns(logits.mT, width).mT, height)


def sobel(x: Tensor) -> Tensor:
    """The Sobel gradient magnitude of each channel, with a finite derivative where it is 0.

    Args:
        x: A map, N×C×H×W.

    Returns:
        A map of the same shape.

    Example:
        >>> edges = sodzoo.sobel(torch.rand(1, 8, 16, 16))
    """
    channels = x.shape[1]
    # Made on the device, since a CUDA graph cannot record a copy from the host.
    slope = torch.arange(-1, 2, device=x.device, dtype=x.dtype)
    kernel = ((2 - slope.abs())[:, None] * slope).repeat(channels, 1, 1, 1)
    # Not F.pad, whose gradient torch.compile lays out wrongly for channels-last maps on a CPU.
    padded = torch.cat([x[:, :, :1], x, x[:, :, -1:]], 2)
    padded = torch.cat([padded[..., :1], padded, padded[..., -1:]], 3)
    across = F.conv2d(padded, kernel, groups=channels)
    down = F.conv2d(padded, kernel.transpose(2, 3), groups=channels)
    return torch.sqrt(across.square() + down.square() + 1e-6)
