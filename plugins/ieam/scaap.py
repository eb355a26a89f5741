from typing import Annotated, Literal

import torch
import torch.nn.functional as F
from pydantic import Field
from torch import Tensor, nn

from sodzoo import Count, Kernel, Spec, Width
from sodzoo.layers import SpatialGate, bottleneck, global_mean

Share = Annotated[float, Field(ge=0, le=1)]


class SCAAP(nn.Module):
    """Attentive adaptive pooling, which halves a map (IEAM-Net, section 3.3, eq. 7 and 8).

    The channel gate (CAAS) and the spatial gate (SAAS) take turns for `rounds`. Then APES pools
    each 2×2 region: by `above` where its attention passes `threshold`, the other way elsewhere.
    """

    def __init__(
        self,
        x: Spec,
        *,
        rounds: Count = 2,
        reduction: Width = 16,
        kernel: Kernel = 7,
        threshold: Share = 0.5,
        channel_share: Share = 0.5,
        above: Literal["max", "average"] = "max",
    ) -> None:
        super().__init__()
        self.rounds, self.threshold = rounds, threshold
        self.channel_share, self.above = channel_share, above
        self.caas = bottleneck(x.channels, reduction, bias=True)
        self.saas = SpatialGate(kernel)

    def forward(self, x: Tensor) -> Tensor:
        for _ in range(self.rounds):
            channel = self.caas(global_mean(x)).sigmoid()
            x = x * channel
            spatial = self.saas(x)
            x = x * spatial
        return self.apes(x, channel, spatial)

    def apes(self, x: Tensor, channel: Tensor, spatial: Tensor) -> Tensor:
        alpha = channel.float().mean(1, keepdim=True)
        beta = F.avg_pool2d(spatial.float(), 2, ceil_mode=True)
        attended = self.channel_share * alpha + (1 - self.channel_share) * beta > self.threshold
        return torch.where(
            attended if self.above == "max" else ~attended,
            F.max_pool2d(x, 2, ceil_mode=True),
            F.avg_pool2d(x, 2, ceil_mode=True),
        )
