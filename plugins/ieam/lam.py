import torch
from torch import Tensor, nn

from sodzoo import Count, Spec, Width
from sodzoo.layers import SpatialGate, conv_unit, fit_width


class LAM(nn.Module):
    """Light adaptive multi-scale block: three branches, a residual and a gate (IEAM-Net, eq. 2).

    An input of another width is first projected to `width`.
    """

    def __init__(self, x: Spec, *, width: Width = 32, repeats: Count = 1) -> None:
        super().__init__()
        self.project = fit_width(x.channels, width)
        self.rounds = nn.Sequential(*(_Round(width) for _ in range(repeats)))

    def forward(self, x: Tensor) -> Tensor:
        return self.rounds(self.project(x))


class _Round(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.directional = nn.Sequential(
            conv_unit(width, width, (1, 3)), conv_unit(width, width, (3, 1))
        )
        self.local = conv_unit(width, width)
        self.pooled = nn.Sequential(
            nn.AvgPool2d(3, stride=1, padding=1, count_include_pad=False),
            conv_unit(width, width, 1),
        )
        self.merge = conv_unit(3 * width, width)
        self.spatial = SpatialGate()

    def forward(self, x: Tensor) -> Tensor:
        x = x + self.merge(torch.cat([self.directional(x), self.local(x), self.pooled(x)], 1))
        return x * self.spatial(x)
