from typing import Annotated

import torch
import torch.nn.functional as F
from pydantic import Field
from torch import Tensor, nn

from sodzoo import Count, Spec, Width

from .layers import fit_width

HEAD_SIZE = 64


class Transformer(nn.Module):
    """Layers of self-attention, through which every pixel of a coarse map sees the whole image."""

    def __init__(
        self,
        x: Spec,
        *,
        width: Annotated[Width, Field(multiple_of=HEAD_SIZE)] = 128,
        repeats: Count = 2,
    ) -> None:
        super().__init__()
        self.project = fit_width(x.channels, width)
        self.layers = nn.Sequential(*(GlobalLayer(width, gains=False) for _ in range(repeats)))

    def forward(self, x: Tensor) -> Tensor:
        return self.layers(self.project(x))


class GlobalLayer(nn.Module):
    """UniFormer's attention layer, whose parts carry the names of its published weights."""

    def __init__(self, width: int, *, gains: bool) -> None:
        super().__init__()
        self.pos_embed = nn.Conv2d(width, width, 3, padding=1, groups=width)
        self.norm1 = nn.LayerNorm(width, eps=1e-6)
        self.attn = _Attention(width)
        self.norm2 = nn.LayerNorm(width, eps=1e-6)
        self.mlp = MLP(nn.Linear(width, 4 * width), nn.Linear(4 * width, width))
        self.gamma_1 = nn.Parameter(torch.full((width,), 1e-6)) if gains else 1.0
        self.gamma_2 = nn.Parameter(torch.full((width,), 1e-6)) if gains else 1.0

    def forward(self, x: Tensor) -> Tensor:
        tokens = (x + self.pos_embed(x)).flatten(2).transpose(1, 2)
        tokens = tokens + self.gamma_1 * self.attn(self.norm1(tokens))
        tokens = tokens + self.gamma_2 * self.mlp(self.norm2(tokens))
        return tokens.transpose(1, 2).reshape(x.shape)


class MLP(nn.Module):
    def __init__(self, fc1: nn.Module, fc2: nn.Module) -> None:
        super().__init__()
        self.fc1, self.fc2 = fc1, fc2

    def forward(self, x: Tensor) -> Tensor:
        return self.fc2(F.gelu(self.fc1(x)))


class _Attention(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.qkv = nn.Linear(width, 3 * width)
        self.proj = nn.Linear(width, width)

    def forward(self, tokens: Tensor) -> Tensor:
        q, k, v = self.qkv(tokens).unflatten(2, (3, -1, HEAD_SIZE)).permute(2, 0, 3, 1, 4).unbind()
        return self.proj(F.scaled_dot_product_attention(q, k, v).transpose(1, 2).flatten(2))
