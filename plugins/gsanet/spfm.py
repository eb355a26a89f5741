import math

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from sodzoo import Spec, Width, resize_like


class SPFM(nn.Module):
    """Semantic perception fusion: self-attention weighted by a guide (GSANet, eq. 4 to 6).

    The defaults follow the authors' code. `scaled: true` and `gain: false` give eq. 6, which
    divides by √d and has no learned gain. A guide of several channels is projected to one.
    """

    def __init__(
        self, x: Spec, guide: Spec, *, reduction: Width = 8, scaled: bool = False, gain: bool = True
    ) -> None:
        super().__init__()
        depth = max(1, x.channels // reduction)
        self.scale = depth**-0.5 if scaled else 1.0
        self.guide = nn.Conv2d(guide.channels, 1, 1) if guide.channels > 1 else nn.Identity()
        self.query = nn.Conv2d(x.channels, depth, 1)
        self.key = nn.Conv2d(x.channels, depth, 1)
        self.value = nn.Conv2d(x.channels, x.channels, 1)
        self.gain = nn.Parameter(torch.zeros(1)) if gain else 1.0

    def forward(self, x: Tensor, guide: Tensor) -> Tensor:
        weight = 1 + resize_like(self.guide(guide), x, align_corners=True).sigmoid()
        # torch holds the whole attention matrix unless Q, K and V have one width, and on CUDA
        # that must be a multiple of 8. Zeros change no dot product.
        width = 8 * math.ceil(x.shape[1] / 8)
        # Other runtimes take them as they are, which halves the products.
        depth = self.query.out_channels if torch.compiler.is_exporting() else width
        q, k = (_tokens(weight * conv(x), depth) for conv in (self.query, self.key))
        v = _tokens(weight * self.value(x), width)
        attended = F.scaled_dot_product_attention(q, k, v, scale=self.scale)
        return x + self.gain * attended[:, 0, :, : x.shape[1]].transpose(1, 2).reshape(x.shape)


def _tokens(x: Tensor, width: int) -> Tensor:
    """N×C×H×W as one head of H·W tokens, padded to `width`."""
    return F.pad(x.flatten(2).transpose(1, 2), (0, width - x.shape[1])).contiguous().unsqueeze(1)
