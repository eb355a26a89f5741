from typing import Literal

import torch.nn.functional as F
from torch import Tensor, nn

from sodzoo import Spec, resize_like


class Distance(nn.Module):
    """How far two maps are apart at each pixel: a loss, for an output with `target: none`.

    `mse` is the edge alignment of SeaNet (Li et al., IEEE TGRS 2023). The second map is resized to
    the first. With `detach` it is a fixed target, and only the first learns.
    """

    def __init__(
        self,
        x: Spec,
        other: Spec,
        *,
        metric: Literal["mse", "l1", "cosine"] = "mse",
        detach: bool = False,
    ) -> None:
        super().__init__()
        if x.channels != other.channels:
            raise ValueError(
                f"its maps have {x.channels} and {other.channels} channels; "
                "bring them to one width, as a `conv` node does"
            )
        self.metric, self.detach = metric, detach

    def forward(self, x: Tensor, other: Tensor) -> Tensor:
        x, other = x.float(), resize_like((other.detach() if self.detach else other).float(), x)
        if self.metric == "cosine":
            return 1 - F.cosine_similarity(x, other, eps=1e-4)[:, None]
        errors = (x - other).square() if self.metric == "mse" else (x - other).abs()
        return errors.mean(1, keepdim=True)
