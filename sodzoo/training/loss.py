"""From a batch to its loss: every output, map and loss of a recipe with its weight."""

import torch
from torch import Tensor, nn

from sodzoo.config.plan import Plan
from sodzoo.nn.devices import Runtime
from sodzoo.nn.network import Network
from sodzoo.nn.ops import sobel
from sodzoo.training.distillation import Distillation

Losses = dict[str, Tensor]

CERTAIN_BACKGROUND = -30.0  # a logit
STEP_EDGE = 4  # the Sobel magnitude across a straight edge from 0 to 1


def edges_of(mask: Tensor) -> Tensor:
    return (sobel(mask) / STEP_EDGE).clamp(max=1)


def _inner(valid: Tensor) -> Tensor:
    """Less its rim, where an object that nodata cuts off would seem to have an edge."""
    return nn.functional.max_pool2d((~valid).float(), 3, 1, 1) == 0


class RecipeLoss(nn.Module):
    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self.outputs = plan.recipe.outputs
        self.losses = nn.ModuleDict(
            {name: nn.ModuleList(f.make() for f in found) for name, found in plan.losses.items()}
        )

    def forward(
        self, logits: dict[str, list[Tensor]], mask: Tensor, valid: Tensor | None = None
    ) -> dict[str, Tensor]:
        """Each output's weighted loss. Its map number k counts `decay` to the power k."""
        parts = {}
        for name, output in self.outputs.items():
            target = edges_of(mask) if output.target == "edge" else mask
            maps = logits[name]
            if valid is not None:
                # Any loss ignores pixels that are certainly and rightly background.
                kept = _inner(valid) if output.target == "edge" else valid
                target, maps = target * kept, [x.where(kept, CERTAIN_BACKGROUND) for x in maps]
            terms = [
                output.decay**index * use.weight * loss(each, target)
                for index, each in enumerate(maps)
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
        """Takes N×H×W samples of the scaled bands, the mask, and perhaps the valid pixels."""
        planes, bands = self.runtime.send(samples), self.network.plan.recipe.input.channels
        image = planes[:, :bands].contiguous(memory_format=torch.channels_last)
        mask = planes[:, bands : bands + 1].contiguous()
        valid = planes[:, -1:] > 0.99 if planes.shape[1] > bands + 1 else None
        from_teacher: Losses = {}
        with self.runtime.autocast():
            pyramids = self.network.pyramids(image, self.network.plan.steps)
            logits = self.network.all_logits(pyramids)
            if self.distillation:
                mask, from_teacher = self.distillation(pyramids, mask)
        return self.recipe_loss(logits, mask, valid) | from_teacher
