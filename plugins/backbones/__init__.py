"""Any timm model with feature maps, and UniFormer."""

from sodzoo import Backbone, hookimpl

from .timm_adapter import Timm
from .uniformer import UniFormer


@hookimpl
def sodzoo_backbones() -> dict[str, type[Backbone]]:
    return {"timm": Timm, "uniformer": UniFormer}
