"""Optimisers. Each takes parameter groups that already hold their `lr` and `weight_decay`."""

from collections.abc import Callable

from torch.optim import Optimizer

from sodzoo import hookimpl

from .timm_optim import timm_optim
from .torch_optim import adam, adamw, sgd


@hookimpl
def sodzoo_optimizers() -> dict[str, Callable[..., Optimizer]]:
    return {"adam": adam, "adamw": adamw, "sgd": sgd, "timm_optim": timm_optim}
