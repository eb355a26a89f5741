"""A stranger's plugin: a backbone small enough to train in milliseconds, and two blocks."""

from pydantic import PositiveInt
from torch import nn

import sodzoo


class Tiny(sodzoo.Backbone):
    """Three strided convolutions."""

    def __init__(self, image: sodzoo.Spec, *, width: int = 8):
        super().__init__()
        channels = [image.channels, width, 2 * width]
        self.stages = nn.ModuleList(
            nn.Sequential(
                nn.Conv2d(before, (i + 1) * width, 3, 2, 1),
                nn.BatchNorm2d((i + 1) * width),
                nn.ReLU(),
                nn.Dropout(0.05),
            )
            for i, before in enumerate(channels)
        )

    def features(self, x):
        return [x := stage(x) for stage in self.stages]


class Gate(nn.Module):
    """Spatial gate."""

    def __init__(self, x: sodzoo.Spec, *, kernel: PositiveInt = 7) -> None:
        super().__init__()
        self.conv = nn.Conv2d(x.channels, 1, kernel, padding="same")

    def forward(self, x):
        return x * self.conv(x).sigmoid()


class Brightness(nn.Module):
    """Logits that are high where the image is bright, pixel by pixel."""

    def __init__(self, image: sodzoo.Spec):
        super().__init__()

    def forward(self, image):
        return 40 * (image.mean(1, keepdim=True) - 0.6)


@sodzoo.hookimpl
def sodzoo_backbones():
    return {"tiny": Tiny}


@sodzoo.hookimpl
def sodzoo_blocks():
    return {"gate": Gate, "brightness": Brightness}
