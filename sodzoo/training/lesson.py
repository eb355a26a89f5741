"""From a batch to its losses: what is differentiated, compiled and shared between processes."""

import torch
from torch import Tensor, nn

from sodzoo.core.network import Network
from sodzoo.core.runtime import Runtime
from sodzoo.training.distillation import Distillation
from sodzoo.training.objective import Objective

Losses = dict[str, Tensor]


class Lesson(nn.Module):
    def __init__(self, network: Network, runtime: Runtime, teacher: Network | None) -> None:
        super().__init__()
        self.network, self.runtime = network, runtime
        self.objective = Objective(network.plan)
        self.distillation = None if teacher is None else Distillation(teacher, network)

    def forward(self, samples: Tensor) -> Losses:
        """Takes N×H×W×4 bytes of RGB and mask."""
        image, mask = self.runtime.send(samples).split(3, dim=1)
        image, mask = image.contiguous(memory_format=torch.channels_last), mask.contiguous()
        from_teacher: Losses = {}
        with self.runtime.autocast():
            pyramids = self.network.pyramids(image, self.network.plan.steps)
            logits = self.network.all_logits(pyramids)
            if self.distillation:
                mask, from_teacher = self.distillation(pyramids, mask)
        return self.objective(logits, mask) | from_teacher
