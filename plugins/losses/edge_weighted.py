import torch.nn.functional as F
from pydantic import NonNegativeFloat, PositiveFloat
from torch import Tensor, nn

from sodzoo import Kernel

from .overlap import PIXELS, soft_iou


class EdgeWeighted(nn.Module):
    """BCE plus IoU, with more weight near the mask's edges (Wei et al., F³Net, AAAI 2020).

    A pixel weighs 1 + `boost` × its difference from the mean of the `window` around it.
    """

    def __init__(
        self, *, window: Kernel = 31, boost: NonNegativeFloat = 5.0, smooth: PositiveFloat = 1.0
    ) -> None:
        super().__init__()
        self.window, self.boost, self.smooth = window, boost, smooth

    def forward(self, logits: Tensor, target: Tensor) -> Tensor:
        surroundings = self._row_means(self._row_means(target).mT).mT
        weight = 1 + self.boost * (surroundings - target).abs()
        errors = F.binary_cross_entropy_with_logits(logits, target, reduction="none")
        bce = (weight * errors).sum(PIXELS) / weight.sum(PIXELS)
        return (bce + 1 - soft_iou(logits.sigmoid(), target, weight, self.smooth)).mean()

    def _row_means(self, x: Tensor) -> Tensor:
        # Running sums cost the same for any window, where pooling costs its area.
        reach = self.window // 2
        sums = F.pad(x, (reach + 1, reach)).cumsum(-1)
        return (sums[..., self.window :] - sums[..., : -self.window]) / self.window
