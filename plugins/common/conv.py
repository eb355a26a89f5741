from torch import Tensor, nn

from sodzoo import Count, Kernel, Spec, Width
from sodzoo.layers import conv_stack


class Conv(nn.Module):
    """Convolution, BatchNorm and ReLU, `repeats` times. The first has the `stride`."""

    def __init__(
        self,
        x: Spec,
        *,
        width: Width | None = None,
        kernel: Kernel = 3,
        repeats: Count = 1,
        stride: Count = 1,
    ) -> None:
        super().__init__()
        self.convs = conv_stack(x.channels, width or x.channels, repeats, kernel, stride)

    def forward(self, x: Tensor) -> Tensor:
        return self.convs(x)
