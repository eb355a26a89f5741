from torch import Tensor, nn

from sodzoo import Count, Spec, Width
from sodzoo.layers import conv_stack


class ExtraStage(nn.Module):
    """Adds a coarser level: a pooling and convolutions (IEAM-Net's Conv6, section 3.1)."""

    def __init__(self, levels: list[Spec], *, width: Width = 512, convs: Count = 3) -> None:
        super().__init__()
        self.pool = nn.MaxPool2d(2, ceil_mode=True)
        self.convs = conv_stack(levels[-1].channels, width, convs)

    def forward(self, levels: list[Tensor]) -> list[Tensor]:
        return [*levels, self.convs(self.pool(levels[-1]))]
