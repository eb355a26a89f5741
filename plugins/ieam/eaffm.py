import torch
from torch import Tensor, nn

from sodzoo import Spec, Width, resize_like
from sodzoo.layers import global_mean


class EAFFM(nn.Module):
    """Feature fusion: a blend of two maps, balanced for each image (IEAM-Net, eq. 12 to 15)."""

    def __init__(self, maximal: Spec, adaptive: Spec, *, width: Width = 32) -> None:
        super().__init__()
        self.adapt = nn.Conv2d(maximal.channels, adaptive.channels, 1)
        self.balance = nn.Conv2d(2 * adaptive.channels, 1, 1)
        self.compress = nn.Conv2d(adaptive.channels, width, 3, padding=1)

    def forward(self, maximal: Tensor, adaptive: Tensor) -> Tensor:
        maximal = self.adapt(resize_like(maximal, adaptive))
        omega = self.balance(torch.cat([global_mean(maximal), global_mean(adaptive)], 1)).sigmoid()
        return self.compress(omega * maximal + (1 - omega) * adaptive)
