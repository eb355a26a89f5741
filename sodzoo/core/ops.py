"""Tensor operations shared by the library and its plugins."""

import torch
import torch.nn.functional as F
from torch import Tensor


def resize_like(x: Tensor, partner: Tensor, *, align_corners: bool = False) -> Tensor:
    """Resize `x` bilinearly to the height and width of `partner`."""
    if x.shape[-2:] == partner.shape[-2:]:
        return x
    return F.interpolate(x, partner.shape[-2:], mode="bilinear", align_corners=align_corners)


def sobel(x: Tensor) -> Tensor:
    """The Sobel gradient magnitude of each channel, with a finite derivative where it is 0."""
    channels = x.shape[1]
    kernel = x.new_tensor([[-1, 0, 1], [-2, 0, 2], [-1, 0, 1]]).expand(channels, 1, 3, 3)
    padded = F.pad(x, (1, 1, 1, 1), mode="replicate")
    across = F.conv2d(padded, kernel, groups=channels)
    down = F.conv2d(padded, kernel.mT, groups=channels)
    return torch.sqrt(across.square() + down.square() + 1e-6)
