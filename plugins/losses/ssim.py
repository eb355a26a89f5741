import torch
import torch.nn.functional as F
from pydantic import PositiveFloat
from torch import Tensor, nn

from sodzoo import Kernel

C1, C2 = 0.01**2, 0.03**2


class SSIM(nn.Module):
    """One minus the structural similarity in Gaussian windows (Wang et al., IEEE TIP 2004)."""

    taps: Tensor

    def __init__(self, *, window: Kernel = 11, sigma: PositiveFloat = 1.5) -> None:
        super().__init__()
        offsets = torch.arange(window) - window // 2
        self.register_buffer("taps", (-(offsets**2) / (2 * sigma**2)).softmax(0), persistent=False)

    def forward(self, logits: Tensor, target: Tensor) -> Tensor:
        x, y = logits.sigmoid(), target
        moments = torch.cat([x, y, x * x + y * y, x * y], 1)
        rows = self.taps.expand(4, 1, 1, -1)
        for kernel in (rows, rows.mT):
            moments = F.conv2d(moments, kernel, padding="same", groups=4)
        mean_x, mean_y, squares, products = moments.unbind(1)
        mean_squares, mean_product = mean_x**2 + mean_y**2, mean_x * mean_y
        luminance = (2 * mean_product + C1) / (mean_squares + C1)
        structure = (2 * (products - mean_product) + C2) / (squares - mean_squares + C2)
        return 1 - (luminance * structure).mean()
