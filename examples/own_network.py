"""Blocks are ordinary modules. Here three of them sit in a hand-written network, with no recipe.

docs/baselines.md shows how to train such a network with `sodzoo train`.
"""

import timm
import torch
from sodzoo.plugins.gsanet import SDEM
from sodzoo.plugins.ieam import LAM, SAG
from torch import Tensor, nn

from sodzoo import Spec, resize_like


class Detector(nn.Module):
    def __init__(self, width: int = 32) -> None:
        super().__init__()
        self.encoder = timm.create_model("resnet18", features_only=True, out_indices=(1, 2, 3, 4))
        levels = [Spec(channels) for channels in self.encoder.feature_info.channels()]
        self.sdem = SDEM(levels, width=width)
        self.sag = SAG([Spec(width)] * len(levels), width=width)
        self.lam = LAM(Spec(width), width=width, repeats=2)
        self.head = nn.Conv2d(width, 1, 1)

    def forward(self, image: Tensor) -> Tensor:
        features = self.lam(self.sag(self.sdem(self.encoder(image))))
        return resize_like(self.head(features), image)


if __name__ == "__main__":
    print(Detector()(torch.rand(2, 3, 200, 300)).shape)
