import math

import torch.nn.functional as F
from torch import Tensor, nn

from sodzoo import Spec, Width
from sodzoo.layers import conv_unit

ZOOMS = (4, 2, 1, 0.5)


class Pyramid(nn.Module):
    """Makes four levels from the maps of one stride that ViT and DINOv2 give.

    The levels are 4, 2, 1 and ½ times their size, with the earliest map at the finest.
    """

    def __init__(self, maps: list[Spec], *, width: Width = 128) -> None:
        super().__init__()
        self.taps = [round(i * (len(maps) - 1) / (len(ZOOMS) - 1)) for i in range(len(ZOOMS))]
        self.project = nn.ModuleList(conv_unit(maps[tap].channels, width, 1) for tap in self.taps)
        self.smooth = nn.ModuleList(conv_unit(width, width) for _ in ZOOMS)

    def forward(self, maps: list[Tensor]) -> list[Tensor]:
        levels = []
        for level, zoom in enumerate(ZOOMS):
            x = self.project[level](maps[self.taps[level]])
            size = [math.ceil(int(side) * zoom) for side in x.shape[-2:]]
            levels.append(self.smooth[level](F.interpolate(x, size, mode="bilinear")))
        return levels
