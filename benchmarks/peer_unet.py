"""segmentation-models-pytorch's U-Net as a plugin, so that it trains exactly as our networks do."""

import shutil
import time

from segmentation_models_pytorch.decoders.unet.decoder import UnetDecoder
from torch import Tensor, nn

import sodzoo
from sodzoo.nn.builder import BACKGROUND_LOGIT

WIDTHS = (256, 128, 64, 32, 16)  # smp.Unet's defaults


class UNet(nn.Module):
    """The decoder of smp.Unet and its head, on the five levels of any backbone."""

    def __init__(self, levels: list[sodzoo.Spec], image: sodzoo.Spec) -> None:
        super().__init__()
        self.decoder = UnetDecoder([each.channels for each in (image, *levels)], WIDTHS)
        self.head = nn.Conv2d(WIDTHS[-1], 1, 3, padding=1)
        nn.init.constant_(self.head.bias, BACKGROUND_LOGIT)  # the start that our heads get

    def forward(self, levels: list[Tensor], image: Tensor) -> Tensor:
        return self.head(self.decoder([image, *levels]))


class Snapshots(sodzoo.Callback):
    """Keeps the best model as it stood at the first validation after each of these `minutes`."""

    def __init__(self, *, minutes: list[float]) -> None:
        self.waiting, self.began = sorted(minutes), time.monotonic()

    def on_validation(self, progress: sodzoo.Progress, scores: dict[str, float]) -> None:
        while self.waiting and time.monotonic() - self.began > 60 * self.waiting[0]:
            shutil.copytree(
                progress.folder / "best", progress.folder / f"after-{self.waiting.pop(0):g}"
            )


@sodzoo.hookimpl
def sodzoo_callbacks() -> dict[str, type[sodzoo.Callback]]:
    return {"snapshots": Snapshots}


@sodzoo.hookimpl
def sodzoo_blocks() -> dict[str, type[nn.Module]]:
    return {"smp_unet": UNet}
