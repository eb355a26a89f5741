"""From a batch to its loss: every output, map and loss of a recipe with its weight."""

import torch
from torch import Tensor, nn

from sodzoo.config.plan import Plan
from sodzoo.nn.devices import Runtime
from sodzoo.nn.network import Network
from sodzoo.nn.ops import sobel
from sodzoo.training.distillation import Distillation

Losses = dict[str, Tensor]

STEP_EDGE = 4  # the Sobel magnitude across a straight edge from 0 to 1


def edges_of(mask: Tensor) -> Tensor:
    return (sobel(mask) / STEP_EDGE).clamp(max=1)


class RecipeLoss(nn.Module):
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


class LossModule(nn.Module):
    """The network with its losses: what is differentiated, compiled and shared by processes."""

    def __init__(self, network: Network, runtime: Runtime, teacher: Network | None) -> None:
        super().__init__()
        self.network, self.runtime = network, runtime
        self.recipe_loss = RecipeLoss(network.plan)
        self.distillation = None if teacher is None else Distillation(teacher, network)

    def forward(self, samples: Tensor) -> Losses:
        """Takes N×H×W×(C + 1) scaled bands and mask."""
        image, mask = self.runtime.send(samples).split([samples.shape[3] - 1, 1], dim=1)
        image, mask = image.contiguous(memory_format=torch.channels_last), mask.contiguous()
        from_teacher: Losses = {}
        with self.runtime.autocast():
            pyramids = self.network.pyramids(image, self.network.plan.steps)
            logits = self.network.all_logits(pyramids)
            if self.distillation:
                mask, from_teacher = self.distillation(pyramids, mask)
        return self.recipe_loss(logits, mask) | from_teacher
