"""Losses on the overlap within each image. `smooth` pixels keep them defined on empty masks."""

from pydantic import PositiveFloat
from torch import Tensor, nn

PIXELS = (1, 2, 3)


def soft_iou(saliency: Tensor, target: Tensor, weight: Tensor | float, smooth: float) -> Tensor:
    both = (weight * saliency * target).sum(PIXELS)
    either = (weight * (saliency + target)).sum(PIXELS) - both
    return (both + smooth) / (either + smooth)


class IoU(nn.Module):
    """One minus the soft intersection over union of each image (GSANet, eq. 7)."""

    def __init__(self, *, smooth: PositiveFloat = 1.0) -> None:
        super().__init__()
        self.smooth = smooth

    def forward(self, logits: Tensor, target: Tensor) -> Tensor:
        return 1 - soft_iou(logits.sigmoid(), target, 1.0, self.smooth).mean()


class FMeasure(nn.Module):
    """One minus the soft F-measure of each image (Zhao et al., ICCV 2019)."""

    def __init__(self, *, beta_squared: PositiveFloat = 0.3, smooth: PositiveFloat = 1.0) -> None:
        super().__init__()
        self.beta_squared, self.smooth = beta_squared, smooth

    def forward(self, logits: Tensor, target: Tensor) -> Tensor:
        saliency = logits.sigmoid()
        hits = (1 + self.beta_squared) * (saliency * target).sum(PIXELS)
        total = self.beta_squared * target.sum(PIXELS) + saliency.sum(PIXELS)
        return 1 - ((hits + self.smooth) / (total + self.smooth)).mean()


class Dice(FMeasure):
    """One minus the soft Dice coefficient of each image, which is F with β² = 1."""

    def __init__(self, *, smooth: PositiveFloat = 1.0) -> None:
        super().__init__(beta_squared=1.0, smooth=smooth)
