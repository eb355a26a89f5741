"""The blocks of IEAM-Net.

"IEAM: Integrating Edge Enhancement and Attention Mechanism with Multi-Path Complementary
Features for Salient Object Detection in Remote Sensing Images".
"""

from torch import nn

from sodzoo import hookimpl

from .eaffm import EAFFM
from .eem import EEM
from .extra_stage import ExtraStage
from .lam import LAM
from .max_pool import MaxPool
from .sag import SAG
from .scaap import SCAAP


@hookimpl
def sodzoo_blocks() -> dict[str, type[nn.Module]]:
    return {
        "eaffm": EAFFM,
        "eem": EEM,
        "extra_stage": ExtraStage,
        "lam": LAM,
        "max_pool": MaxPool,
        "sag": SAG,
        "scaap": SCAAP,
    }
