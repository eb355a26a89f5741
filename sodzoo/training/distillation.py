"""Learning from a trained teacher as well as from the masks."""

from typing import Self

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from sodzoo.config.factory import at
from sodzoo.config.sources import IMAGE, Source
from sodzoo.nn.network import Network, Pyramids
from sodzoo.nn.ops import resize_like
from sodzoo.utils.errors import SodzooError, unknown

FEATURES = "teacher's features"  # no output can have this name


class Distillation(nn.Module):
    """Blends the teacher's map into the target, and has the student predict the teacher's features.

    Those are the coarsest maps of its first backbone, or its map if it has no backbone. Each of the
    student's hints reaches them through a 1×1 convolution, which the saved model does not keep.
    """

    def __init__(self, teacher: Network, student: Network) -> None:
        super().__init__()
        self.settings = student.plan.recipe.train.distil
        if (theirs := teacher.plan.recipe.input.channels) != student.plan.recipe.input.channels:
            raise SodzooError(
                f"the teacher takes {theirs} band(s), and these images have "
                f"{student.plan.recipe.input.channels}"
            )
        self.teacher = teacher.eval().requires_grad_(False)
        self.teacher_size = teacher.plan.recipe.input.size
        self.backbone = next(iter(teacher.backbones()), None)
        with torch.no_grad(), student.plan.recipe.origins.blame(), at(("train", "distil", "from")):
            self.hints = [Source.parse(text) for text in self.settings.sources]
            if absent := [hint.node for hint in self.hints if hint.node not in student.plan.steps]:
                raise SodzooError(unknown("node", absent[0], student.plan.steps))
            _, features = self._ask(teacher.blank_image())
            hints = self._hints(student.eval().pyramids(student.blank_image(), student.plan.steps))
        self.projections = nn.ModuleList(nn.Conv2d(x.shape[1], features.shape[1], 1) for x in hints)

    def train(self, mode: bool = True) -> Self:
        return self  # the teacher stays in eval mode

    def forward(self, pyramids: Pyramids, mask: Tensor) -> tuple[Tensor, dict[str, Tensor]]:
        with torch.no_grad():
            logits, features = self._ask(pyramids[IMAGE][0])
            target = mask.lerp(resize_like(logits, mask).sigmoid(), self.settings.share)
        if not self.hints:
            return target, {}
        # A few huge channels, as transformers have, would drown the rest.
        variance, mean = torch.var_mean(features.float(), (0, 2, 3), correction=0, keepdim=True)
        features = (features - mean) * (variance + 1e-5).rsqrt()
        pairs = zip(self.projections, self._hints(pyramids), strict=True)
        guess = sum(projection(resize_like(x, features)).float() for projection, x in pairs)
        return target, {FEATURES: self.settings.weight * (guess - features).square().mean()}

    def _ask(self, image: Tensor) -> tuple[Tensor, Tensor]:
        if image.shape[-1] != self.teacher_size:
            image = F.interpolate(image, self.teacher_size, mode="bilinear")
        pyramids = self.teacher.pyramids(image, self.teacher.prediction_needs)
        logits = self.teacher.prediction_logits(pyramids)
        maps = pyramids.get(self.backbone or "", [logits])
        return logits, torch.cat([x for x in maps if x.shape[2:] == maps[-1].shape[2:]], 1)

    def _hints(self, pyramids: Pyramids) -> list[Tensor]:
        return [x for source in self.hints for x in source.pick(pyramids)]
