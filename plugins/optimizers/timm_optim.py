import inspect
from collections.abc import Iterable
from difflib import get_close_matches
from typing import Annotated, Any

from pydantic import AfterValidator, Field
from torch.optim import Optimizer

from sodzoo import SodzooError

from .torch_optim import Groups

SET_BY_THE_RECIPE = {"params", "lr", "weight_decay"}


def _usable(algorithm: str) -> str:
    from timm import optim  # here, since it takes seconds

    # Those for CUDA alone need packages of their own, and second-order ones another backward pass.
    names = map(str, optim.list_optimizers(exclude_filters=["fused*", "bnb*"]))
    usable = [name for name in names if not optim.get_optimizer_info(name).second_order]
    if algorithm not in usable:
        raise ValueError(_hint(algorithm, usable))
    return algorithm


def timm_optim(
    groups: Groups,
    *,
    algorithm: Annotated[str, AfterValidator(_usable), Field(examples=["lamb"])],
    arguments: dict[str, Any] | None = None,
) -> Optimizer:
    """One of `timm.optim.list_optimizers()`, such as `lamb`, `lion`, `adan` or `muon`.

    `arguments` go to its constructor, as in `{betas: [0.9, 0.99]}`.
    """
    from timm import optim

    constructor = optim.get_optimizer_class(algorithm, bind_defaults=False)
    known = inspect.signature(constructor).parameters.keys() - SET_BY_THE_RECIPE
    for name in (arguments := arguments or {}):
        if name not in known:
            raise SodzooError(f"unknown {algorithm} argument {name!r}; {_hint(name, known)}")
    lr = max(group["lr"] for group in groups)
    try:
        return optim.create_optimizer_v2(groups, algorithm, lr=lr, **arguments)
    except (TypeError, ValueError) as error:
        raise SodzooError(f"{algorithm} refuses {arguments}: {error}") from error


def _hint(name: str, known: Iterable[str]) -> str:
    nearest = get_close_matches(name.lower(), known := sorted(known), n=1)
    return f"did you mean {nearest[0]!r}?" if nearest else f"choose from {', '.join(known)}"
