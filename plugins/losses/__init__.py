"""Losses. Each takes float32 logits and a target in [0, 1], both N×1×H×W."""

from torch import nn

from sodzoo import hookimpl

from .bce import BCE
from .edge_weighted import EdgeWeighted
from .focal import Focal
from .overlap import Dice, FMeasure, IoU
from .ssim import SSIM


@hookimpl
def sodzoo_losses() -> dict[str, type[nn.Module]]:
    return {
        "bce": BCE,
        "dice": Dice,
        "edge_weighted": EdgeWeighted,
        "f_measure": FMeasure,
        "focal": Focal,
        "iou": IoU,
        "ssim": SSIM,
    }
