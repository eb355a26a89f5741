"""Low-rank adapters (Hu et al., LoRA, ICLR 2022): a frozen weight W acts as W + scale × up·down.

They are kept beside their block and not inside it. The block's weights therefore keep their
names, and load from any file as they would without adapters.
"""

import math
from collections.abc import Mapping
from fnmatch import fnmatchcase
from operator import attrgetter
from typing import Any

import torch
from torch import Tensor, nn

from sodzoo.config.node_settings import LoRA
from sodzoo.utils.errors import SodzooError, unknown


class LowRank(nn.Module):
    """Adapts one weight. It starts as the identity, since `up` is zero."""

    scale: Tensor

    def __init__(self, weight: Tensor, settings: LoRA) -> None:
        super().__init__()
        inputs, rank = weight[0].numel(), settings.rank
        bound = 1 / math.sqrt(inputs)  # as nn.Linear starts
        self.down = nn.Parameter(torch.empty(rank, inputs).uniform_(-bound, bound))
        self.up = nn.Parameter(torch.zeros(len(weight), rank))
        # Stored, so that a weights file can be merged without its recipe.
        self.register_buffer("scale", torch.tensor((settings.alpha or rank) / rank))

    def forward(self, weight: Tensor) -> Tensor:
        return _adapted(weight, self.up, self.down, self.scale)


class Adapters(nn.ModuleDict):
    """One block's adapters, each under its weight's name with slashes for dots."""

    def __init__(self, block: nn.Module, settings: LoRA) -> None:
        weights = _chosen(_dense_weights(block), settings.layers)
        super().__init__({n.replace(".", "/"): LowRank(x, settings) for n, x in weights.items()})

    def forward(self, block: nn.Module, *inputs: Any) -> Any:
        # Swapping weights also reaches layers that their owner reads without calling them.
        adapters = {key.replace("/", "."): adapter for key, adapter in self.items()}
        weights = {name: adapter(attrgetter(name)(block)) for name, adapter in adapters.items()}
        return torch.func.functional_call(block, weights, inputs)


def merge_adapters(weights: Mapping[str, Tensor]) -> dict[str, Tensor]:
    """A network's state dict, as the same network without adapters would hold it."""
    merged = {name: x for name, x in weights.items() if not name.startswith("adapters.")}
    for adapter in {name.rpartition(".")[0] for name in weights.keys() - merged.keys()}:
        name = "nodes." + adapter.removeprefix("adapters.").replace("/", ".")
        parts = (weights[f"{adapter}.{part}"].float() for part in ("up", "down", "scale"))
        merged[name] = _adapted(merged[name].float(), *parts)
    return merged


def _adapted(weight: Tensor, up: Tensor, down: Tensor, scale: Tensor) -> Tensor:
    return weight + (scale * up @ down).view_as(weight)


def _dense_weights(block: nn.Module) -> dict[str, Tensor]:
    """Those of linear layers and ungrouped convolutions, by name."""
    dense = {
        layer.weight
        for layer in block.modules()
        if isinstance(layer, nn.Linear) or (isinstance(layer, nn.Conv2d) and layer.groups == 1)
    }
    if not dense:
        raise SodzooError("it has no linear layer or ungrouped convolution to adapt")
    return {name: weight for name, weight in block.named_parameters() if weight in dense}


def _chosen(weights: dict[str, Tensor], patterns: list[str]) -> dict[str, Tensor]:
    """The weights of layers whose names end in one of the patterns, such as `attn.qkv`."""
    layers = {name: "." + name.rpartition(".")[0] for name in weights}
    chosen = set()
    for pattern in patterns:
        if not (found := [n for n, layer in layers.items() if fnmatchcase(layer, f"*.{pattern}")]):
            endings = {layer.rpartition(".")[2] for layer in layers.values()}
            raise SodzooError(unknown("layer", pattern, endings))
        chosen.update(found)
    return {name: weight for name, weight in weights.items() if name in chosen}
