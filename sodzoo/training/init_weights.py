"""Starting a network from another model's weights."""

import os
from collections.abc import Mapping

import torch

from sodzoo.config.sources import IMAGE
from sodzoo.nn.lora import merge_adapters
from sodzoo.nn.network import Network
from sodzoo.nn.weights import adapt_bands, read_weights
from sodzoo.store.config import WEIGHTS, read_config
from sodzoo.store.locate import locate
from sodzoo.utils.console import console
from sodzoo.utils.errors import SodzooError, some
from sodzoo.utils.files import PathLike
from sodzoo.utils.spelling import option


def copy_nodes(model: PathLike, network: Network) -> list[str]:
    """Give each node and head the weights of its namesake in `model`, if they fit whole.

    A first layer is adapted to another number of bands. The model's low-rank adapters are merged
    into its weights, so the network starts where the model ended, with adapters or without.
    """
    folder = locate(model)
    before, now = read_config(folder).preprocessing.channels, network.plan.recipe.input.channels
    weights = merge_adapters(read_weights(folder / WEIGHTS))
    copied, fresh = [], []
    for group in ("nodes", "heads"):
        for name, module in network.get_submodule(group).named_children():
            prefix = f"{group}.{name}."
            theirs = {k.removeprefix(prefix): x for k, x in weights.items() if k.startswith(prefix)}
            ours = _shapes(module.state_dict())
            if group == "nodes" and IMAGE in (s.node for s in network.plan.steps[name].sources):
                for key, x in theirs.items():
                    if x.dim() == 4 and x.shape[1] == before and ours.get(key, ())[1:2] == (now,):
                        theirs[key] = adapt_bands(x, now)
            if _shapes(theirs) != ours:
                fresh.append(name if group == "nodes" else f"the {name} head")
            elif theirs:
                module.load_state_dict(theirs)
                copied += [name] if group == "nodes" else []
    if not copied:
        raise SodzooError(f"{option('init', os.fspath(model))}: none of its nodes fits this recipe")
    for name in network.fixed_nodes:
        if name in fresh and name not in network.backbones() and network.nodes[name].state_dict():
            raise SodzooError(
                f"{option('init', os.fspath(model))} has no weights that fit net.{name}, which is "
                "frozen and would stay random; let it learn, or start from another model"
            )
    if fresh:
        console.print(f"Not in {folder}, so starting afresh: {some(fresh, 20)}")
    return copied


def _shapes(weights: Mapping[str, torch.Tensor]) -> dict[str, torch.Size]:
    return {name: x.shape for name, x in weights.items()}
