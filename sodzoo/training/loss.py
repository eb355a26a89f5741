"""From a batch to its loss: every output, map and loss of a recipe with its weight."""

import torch
from torch import Tensor, nn

from sodzoo.config.plan import Plan
from sodzoo.nn.devices import Runtime
from sodzoo.nn.network import Network
from sodzoo.nn.ops import sobel
from sodzoo.training.distillation import Distillation
from sodzoo.training.feature_cache import FeatureCache

Losses = dict[str, Tensor]

CERTAIN_BACKGROUND = -30.0  # a logit
STEP_EDGE = 4  # the Sobel magnitude across a straight edge from 0 to 1


def edges_of(mask: Tensor) -> Tensor:
    # Convolving a single channel is slow on a CPU, so the batch poses as channels.
    edges = sobel(mask.transpose(0, 1)).transpose(0, 1).contiguous()
    return (edges / STEP_EDGE).clamp(max=1)


def _inner(valid: Tensor) -> Tensor:
    """Less its rim, where an object that nodata cuts off would seem to have an edge."""
    return nn.functional.max_pool2d((~valid).float(), 3, 1, 1) == 0


def _mean(x: Tensor, valid: Tensor | None) -> Tensor:
    """Pixels that are not valid count as no loss, as they do against a target."""
    return (x if valid is None else x.where(valid, 0)).mean()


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
            if output.target == "none":
                terms = [_mean(x, valid) for x in logits[name]]
            else:
                terms = self._against_target(name, logits[name], mask, valid)
            decayed = [output.decay**index * term for index, term in enumerate(terms)]
            parts[name] = output.weight * torch.stack(decayed).sum()
        return parts

    def _against_target(
        self, name: str, maps: list[Tensor], mask: Tensor, valid: Tensor | None
    ) -> list[Tensor]:
        """The loss of each of an output's maps."""
        output = self.outputs[name]
        target = edges_of(mask) if output.target == "edge" else mask
        if valid is not None:
            # Any loss ignores pixels that are certainly and rightly background.
            kept = _inner(valid) if output.target == "edge" else valid
            target, maps = target * kept, [x.where(kept, CERTAIN_BACKGROUND) for x in maps]
        losses = list(zip(output.loss, self.losses[name].children(), strict=True))
        return [
            torch.stack([use.weight * loss(x, target) for use, loss in losses]).sum() for x in maps
        ]


class LossModule(nn.Module):
    """The network with its losses: what is differentiated, compiled and shared by processes."""

    def __init__(
        self,
        network: Network,
        runtime: Runtime,
        teacher: Network | None,
        features: FeatureCache | None = None,
    ) -> None:
        super().__init__()
        self.network, self.runtime, self.features = network, runtime, features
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
            known = self.features(image) if self.features else None
            pyramids = self.network.pyramids(image, self.network.plan.steps, known)
            logits = self.network.all_logits(pyramids)
            if self.distillation:
                mask, from_teacher = self.distillation(pyramids, mask)
        return self.recipe_loss(logits, mask, valid) | from_teacher
