from pathlib import Path

from torch import nn

import sodzoo

from .aspp import ASPP
from .tversky import Tversky


@sodzoo.hookimpl
def sodzoo_blocks() -> dict[str, type[nn.Module]]:
    return {"aspp": ASPP}


@sodzoo.hookimpl
def sodzoo_losses() -> dict[str, type[nn.Module]]:
    return {"tversky": Tversky}


@sodzoo.hookimpl
def sodzoo_recipes() -> dict[str, Path]:
    return sodzoo.recipes_in(__name__)
