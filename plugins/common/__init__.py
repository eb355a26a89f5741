"""The glue between the papers' blocks, and the built-in recipes."""

from pathlib import Path

from torch import nn

from sodzoo import hookimpl, recipes_in

from .cbam import CBAM
from .concat import Concat
from .conv import Conv
from .distance import Distance
from .gather import Gather
from .pyramid import Pyramid
from .skip import Skip
from .top_down import TopDown
from .transformer import Transformer


@hookimpl
def sodzoo_blocks() -> dict[str, type[nn.Module]]:
    return {
        "cbam": CBAM,
        "concat": Concat,
        "conv": Conv,
        "distance": Distance,
        "gather": Gather,
        "pyramid": Pyramid,
        "skip": Skip,
        "top_down": TopDown,
        "transformer": Transformer,
    }


@hookimpl
def sodzoo_recipes() -> dict[str, Path]:
    return recipes_in("sodzoo.recipes")
