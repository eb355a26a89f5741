from torch import Tensor, nn

from sodzoo import Spec


class Gather(nn.Module):
    """Makes one pyramid of all the maps in `from`, which go from fine to coarse."""

    def __init__(self, finest: list[Spec], *others: list[Spec]) -> None:
        super().__init__()
        strides = [spec.stride for levels in (finest, *others) for spec in levels]
        if strides != sorted(strides):
            raise ValueError(f"its maps have the strides {strides}; list them from fine to coarse")

    def forward(self, *pyramids: list[Tensor]) -> list[Tensor]:
        return [x for levels in pyramids for x in levels]
