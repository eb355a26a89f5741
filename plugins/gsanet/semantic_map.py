from torch import Tensor, nn

from sodzoo import Spec, resize_like
from sodzoo.layers import conv_unit


class SemanticMap(nn.Module):
    """The guide for SPFM: the coarsest level as one channel at the finest size (GSANet, 2.4)."""

    def __init__(self, levels: list[Spec]) -> None:
        super().__init__()
        self.conv = conv_unit(levels[-1].channels, 1)

    def forward(self, levels: list[Tensor]) -> Tensor:
        return self.conv(resize_like(levels[-1], levels[0], align_corners=True))
