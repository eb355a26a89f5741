"""The blocks of GSANet.

Li et al., "Global Semantic-Sense Aggregation Network for Salient Object Detection in Remote
Sensing Images", Entropy 26(6):445, 2024.
"""

from collections.abc import Callable

from torch import Tensor, nn

from sodzoo import Network, hookimpl

from .importer import import_gsanet
from .sdem import SDEM
from .semantic_map import SemanticMap
from .spfm import SPFM


@hookimpl
def sodzoo_blocks() -> dict[str, type[nn.Module]]:
    return {"sdem": SDEM, "semantic_map": SemanticMap, "spfm": SPFM}


@hookimpl
def sodzoo_importers() -> dict[str, Callable[[dict[str, Tensor]], Network]]:
    return {"gsanet": import_gsanet}
