from typing import Annotated

from pydantic import Field
from torch import Tensor, nn


class Tversky(nn.Module):
    """An overlap loss that can weigh misses above false alarms (Salehi et al., 2017)."""

    def __init__(self, *, misses: Annotated[float, Field(gt=0, lt=1)] = 0.7) -> None:
        super().__init__()
        self.misses = misses

    def forward(self, logits: Tensor, target: Tensor) -> Tensor:
        saliency, wanted = logits.sigmoid().flatten(1), target.flatten(1)
        hits = (saliency * wanted).sum(1)
        errors = self.misses * wanted.sum(1) + (1 - self.misses) * saliency.sum(1) - hits
        return (errors / (hits + errors + 1)).mean()
