"""segmentation-models-pytorch's U-Net as a plugin, so that it trains exactly as our networks do."""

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


@sodzoo.hookimpl
def sodzoo_blocks() -> dict[str, type[nn.Module]]:
    return {"smp_unet": UNet}
