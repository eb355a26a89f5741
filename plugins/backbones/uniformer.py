"""UniFormer (Li et al., ICLR 2022). Layers carry the names of the published weights."""

from pathlib import Path
from typing import Literal

import torch
from torch import Tensor, nn

from sodzoo import Backbone, Pretrained, Spec, adapt_bands, load_weights, read_weights
from sodzoo.layers import MLP, GlobalLayer

DEPTHS = {"small": (3, 4, 8, 3), "base": (5, 8, 20, 7)}
WIDTHS = (64, 128, 320, 512)
FIRST_LAYER = "patch_embed1.proj.weight"
HUB_REPOSITORY = "Sense-X/uniformer_image"


class UniFormer(Backbone):
    """UniFormer-S or -B: two convolutional stages, then two of self-attention.

    `layer_scale` is on for the base size unless set.
    """

    def __init__(
        self,
        image: Spec,
        *,
        size: Literal["small", "base"] = "base",
        layer_scale: bool | None = None,
        pretrained: Pretrained = True,
    ) -> None:
        super().__init__()
        self.size, self.pretrained = size, pretrained
        gains = size == "base" if layer_scale is None else layer_scale
        channels = self.channels = image.channels
        for stage, (depth, width) in enumerate(zip(DEPTHS[size], WIDTHS, strict=True), 1):
            blocks = [
                _Local(width) if stage <= 2 else GlobalLayer(width, gains=gains)
                for _ in range(depth)
            ]
            self.add_module(f"patch_embed{stage}", _Patches(channels, width, 2 if stage > 1 else 4))
            self.add_module(f"blocks{stage}", nn.Sequential(*blocks))
            channels = width

    def features(self, normalised: Tensor) -> list[Tensor]:
        x, maps = normalised, []
        for stage in range(1, len(WIDTHS) + 1):
            x = self.get_submodule(f"blocks{stage}")(self.get_submodule(f"patch_embed{stage}")(x))
            maps.append(x)
        return maps

    def load_pretrained(self) -> None:
        if self.pretrained is False:
            return
        from huggingface_hub import hf_hub_download

        path = self.pretrained
        if path is True:
            path = Path(hf_hub_download(HUB_REPOSITORY, f"uniformer_{self.size}_in1k.pth"))
        stored = read_weights(path)
        # A network trained without layer scale is one whose gains are all 1.
        gains = {key: torch.ones_like(x) for key, x in self.named_parameters() if "gamma_" in key}
        features = {key: x for key, x in stored.items() if not key.startswith(("head.", "norm."))}
        if FIRST_LAYER in features:
            features[FIRST_LAYER] = adapt_bands(features[FIRST_LAYER], self.channels)
        load_weights(self, gains | features)


class _Patches(nn.Module):
    def __init__(self, channels: int, width: int, patch: int) -> None:
        super().__init__()
        self.proj = nn.Conv2d(channels, width, patch, stride=patch)
        self.norm = nn.LayerNorm(width)

    def forward(self, x: Tensor) -> Tensor:
        return self.norm(self.proj(x).permute(0, 2, 3, 1)).permute(0, 3, 1, 2)


class _Local(nn.Module):
    def __init__(self, width: int) -> None:
        super().__init__()
        self.pos_embed = nn.Conv2d(width, width, 3, padding=1, groups=width)
        self.norm1 = nn.BatchNorm2d(width)
        self.conv1 = nn.Conv2d(width, width, 1)
        self.attn = nn.Conv2d(width, width, 5, padding=2, groups=width)
        self.conv2 = nn.Conv2d(width, width, 1)
        self.norm2 = nn.BatchNorm2d(width)
        self.mlp = MLP(nn.Conv2d(width, 4 * width, 1), nn.Conv2d(4 * width, width, 1))

    def forward(self, x: Tensor) -> Tensor:
        x = x + self.pos_embed(x)
        x = x + self.conv2(self.attn(self.conv1(self.norm1(x))))
        return x + self.mlp(self.norm2(x))
