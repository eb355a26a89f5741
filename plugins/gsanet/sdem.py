from functools import reduce
from operator import mul

import torch.nn.functional as F
from torch import Tensor, nn

from sodzoo import Spec, Width, resize_like
from sodzoo.layers import fit_width


class SDEM(nn.Module):
    """Semantic detail embedding: each level becomes the product of all (GSANet, eq. 2 and 3).

    The authors' code has one convolution for each target level; `shared: false` gives the
    equation's one for each pair. Levels are first brought to `width`, by default the narrowest.
    """

    def __init__(
        self, levels: list[Spec], *, width: Width | None = None, shared: bool = True
    ) -> None:
        super().__init__()
        width = width or min(level.channels for level in levels)
        self.sources = 1 if shared else len(levels)
        self.project = nn.ModuleList(fit_width(level.channels, width) for level in levels)
        self.convs = nn.ModuleList(
            nn.Conv2d(width, width, 3, padding=1) for _ in range(len(levels) * self.sources)
        )

    def forward(self, levels: list[Tensor]) -> list[Tensor]:
        levels = [project(x) for project, x in zip(self.project, levels, strict=True)]
        return [
            reduce(mul, (self._theta(i, j)(_resample(x, target)) for j, x in enumerate(levels)))
            for i, target in enumerate(levels)
        ]

    def _theta(self, target: int, source: int) -> nn.Module:
        return self.convs[target * self.sources + source % self.sources]


def _resample(x: Tensor, target: Tensor) -> Tensor:
    height, width = target.shape[-2:]
    if x.shape[-2] > height or x.shape[-1] > width:
        return F.adaptive_avg_pool2d(x, (height, width))
    return resize_like(x, target, align_corners=True)
