from torch import Tensor, nn

from sodzoo import Kernel, Spec, Width
from sodzoo.layers import SpatialGate, bottleneck, conv_unit, global_mean


class CBAM(nn.Module):
    """Channel gate, spatial gate, and a 1×1 unit if `width` is given (GSANet, eq. 1)."""

    def __init__(
        self, x: Spec, *, width: Width | None = None, reduction: Width = 16, kernel: Kernel = 7
    ) -> None:
        super().__init__()
        self.channel = bottleneck(x.channels, reduction, bias=False)
        self.spatial = SpatialGate(kernel)
        self.project = conv_unit(x.channels, width, 1) if width else nn.Identity()

    def forward(self, x: Tensor) -> Tensor:
        x = x * (self.channel(global_mean(x)) + self.channel(x.amax((2, 3), True))).sigmoid()
        return self.project(x * self.spatial(x))
