import torch
from torch import Tensor, nn

from sodzoo import Spec, Width, resize_like


class SAG(nn.Module):
    """Spatial adaptive guidance: a pyramid as one map at its finest (IEAM-Net, eq. 9 to 11)."""

    def __init__(self, levels: list[Spec], *, width: Width = 32) -> None:
        super().__init__()
        self.alpha = nn.Parameter(torch.ones(len(levels)))
        self.convs = nn.ModuleList(nn.Conv2d(x.channels, width, 3, padding=1) for x in levels)
        self.merge = nn.Conv2d(len(levels) * width, width, 1)

    def forward(self, levels: list[Tensor]) -> Tensor:
        # Weighing commutes with resizing, and is cheaper before it.
        guided = [
            conv(resize_like(self.alpha[i] * x, levels[0]))
            for i, (conv, x) in enumerate(zip(self.convs, levels, strict=True))
        ]
        return self.merge(torch.cat(guided, 1))
