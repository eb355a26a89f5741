import torch
from torch import Tensor, nn

from sodzoo import Count, Spec, Width


class ASPP(nn.Module):
    """Atrous spatial pyramid pooling: context at several reaches (Chen et al., DeepLabv3, 2017)."""

    def __init__(self, x: Spec, *, width: Width = 64, rates: tuple[Count, ...] = (2, 4, 6)) -> None:
        super().__init__()
        self.branches = nn.ModuleList(
            [_unit(x.channels, width, 1, 1), *(_unit(x.channels, width, 3, rate) for rate in rates)]
        )
        self.scene = nn.Sequential(
            nn.AdaptiveAvgPool2d(1), nn.Conv2d(x.channels, width, 1), nn.ReLU()
        )
        self.merge = _unit((len(rates) + 2) * width, width, 1, 1)

    def forward(self, x: Tensor) -> Tensor:
        views = [branch(x) for branch in self.branches]
        return self.merge(torch.cat([*views, self.scene(x).expand_as(views[0])], 1))


def _unit(channels: int, width: int, kernel: int, rate: int) -> nn.Module:
    conv = nn.Conv2d(channels, width, kernel, padding="same", dilation=rate, bias=False)
    return nn.Sequential(conv, nn.BatchNorm2d(width), nn.ReLU())
