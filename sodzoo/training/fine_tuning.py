"""Starting a network from another model's weights."""

from collections.abc import Mapping

import torch

from sodzoo.core.console import console
from sodzoo.core.errors import SodzooError, some
from sodzoo.core.files import PathLike
from sodzoo.core.network import Network
from sodzoo.core.weights import read_weights
from sodzoo.store.config import WEIGHTS, read_config
from sodzoo.store.locate import locate


def copy_nodes(model: PathLike, network: Network) -> list[str]:
    """Give each node and head the weights of its namesake in `model`, if they fit whole."""
    folder = locate(model)
    read_config(folder)
    weights = read_weights(folder / WEIGHTS)
    copied, fresh = [], []
    for group in ("nodes", "heads"):
        for name, module in network.get_submodule(group).named_children():
            prefix = f"{group}.{name}."
            theirs = {k.removeprefix(prefix): x for k, x in weights.items() if k.startswith(prefix)}
            if _shapes(theirs) != _shapes(module.state_dict()):
                fresh.append(name if group == "nodes" else f"the {name} head")
            elif theirs:
                module.load_state_dict(theirs)
                copied += [name] if group == "nodes" else []
    if not copied:
        raise SodzooError(f"--init {folder}: none of its nodes fits this recipe")
    if fresh:
        console.print(f"Not in {folder}, so starting afresh: {some(fresh, 20)}")
    return copied


def _shapes(weights: Mapping[str, torch.Tensor]) -> dict[str, torch.Size]:
    return {name: x.shape for name, x in weights.items()}
