from typing import Annotated

import torch.nn.functional as F
from pydantic import Field, NonNegativeFloat
from torch import Tensor, nn

LEAST_ERROR = 1e-6  # at 0, a power below 1 has no gradient


class Focal(nn.Module):
    """BCE that counts each pixel by its error to the power `gamma` (Lin et al., ICCV 2017).

    The foreground weighs `alpha`, and the background the rest.
    """

    def __init__(
        self, *, gamma: NonNegativeFloat = 2.0, alpha: Annotated[float, Field(gt=0, lt=1)] = 0.25
    ) -> None:
        super().__init__()
        self.gamma, self.alpha = gamma, alpha

    def forward(self, logits: Tensor, target: Tensor) -> Tensor:
        bce = F.binary_cross_entropy_with_logits(logits, target, reduction="none")
        focus = (logits.sigmoid() - target).abs().clamp(min=LEAST_ERROR) ** self.gamma
        balance = self.alpha * target + (1 - self.alpha) * (1 - target)
        return (balance * focus * bce).mean()
