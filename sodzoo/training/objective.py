"""The loss of a recipe: every output, map and loss with its weight."""

import torch
from torch import Tensor, nn

from sodzoo.core.ops import sobel
from sodzoo.core.plan import Plan

STEP_EDGE = 4  # the Sobel magnitude across a straight edge from 0 to 1


def edges_of(mask: Tensor) -> Tensor:
    return (sobel(mask) / STEP_EDGE).clamp(max=1)


class Objective(nn.Module):
    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self.outputs = plan.recipe.outputs
        self.losses = nn.ModuleDict(
            {name: nn.ModuleList(f.make() for f in found) for name, found in plan.losses.items()}
        )

    def forward(self, logits: dict[str, list[Tensor]], mask: Tensor) -> dict[str, Tensor]:
        """Each output's weighted loss. Its map number k counts `decay` to the power k."""
        parts = {}
        for name, output in self.outputs.items():
            target = edges_of(mask) if output.target == "edge" else mask
            terms = [
                output.decay**index * use.weight * loss(each, target)
                for index, each in enumerate(logits[name])
                for use, loss in zip(output.loss, self.losses[name].children(), strict=True)
            ]
            parts[name] = output.weight * torch.stack(terms).sum()
        return parts
