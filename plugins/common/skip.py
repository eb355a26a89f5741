from torch import Tensor, nn

from sodzoo import Spec


class Skip(nn.Module):
    """Passes its first input on, to take a block out without rewiring."""

    def __init__(self, x: Spec, *_: Spec) -> None:
        super().__init__()

    def forward(self, x: Tensor, *_: Tensor) -> Tensor:
        return x
