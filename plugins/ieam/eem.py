from torch import Tensor, nn

from sodzoo import Spec, Width, sobel
from sodzoo.layers import bottleneck, global_mean


class EEM(nn.Module):
    """Edge embedding: strengthens features where they have edges (IEAM-Net, eq. 3 to 6)."""

    def __init__(self, x: Spec, *, reduction: Width = 4) -> None:
        super().__init__()
        hidden = max(1, x.channels // reduction)
        self.channel = bottleneck(x.channels, reduction, bias=False)
        self.spatial = nn.Sequential(
            nn.Conv2d(x.channels, hidden, 3, padding=1),
            nn.Conv2d(hidden, hidden, 1, bias=False),
            nn.ReLU(inplace=True),
            nn.Conv2d(hidden, 1, 1, bias=False),
        )

    def forward(self, x: Tensor) -> Tensor:
        edges = sobel(x) * x
        attended = x * (self.channel(global_mean(x)).sigmoid() + self.spatial(x).sigmoid())
        return x * (1 + (attended * edges).sigmoid())
