import torch.nn.functional as F
from torch import Tensor, nn

from sodzoo import Spec, Width, resize_like
from sodzoo.layers import conv_unit


class MaxPool(nn.Module):
    """Adds a map's max-pooled copy to it, refines and narrows it (IEAM-Net, section 3.1)."""

    def __init__(self, x: Spec, *, width: Width = 32) -> None:
        super().__init__()
        self.refine = conv_unit(x.channels, x.channels)
        self.project = conv_unit(x.channels, width, 1)

    def forward(self, x: Tensor) -> Tensor:
        pooled = resize_like(F.max_pool2d(x, 2, ceil_mode=True), x)
        return self.project(self.refine(x + pooled))
