"""Tells whether a network was edited, since most engines run a copy of it."""

from operator import is_
from typing import Any

import torch
from torch import Tensor, nn


class Snapshot:
    """Tensors are compared by their bytes, since an edit through `.data` leaves no other trace."""

    def __init__(self, network: nn.Module) -> None:
        self.modules = [*network.modules()]
        self.attributes = [_attributes(module) for module in self.modules]
        self.tensors = [
            x
            for module in self.modules
            for x in (*module.parameters(False), *module.buffers(False), *vars(module).values())
            if isinstance(x, Tensor)
        ]
        self.contents = [bytearray(_bytes_of(x)) for x in self.tensors]

    def is_current(self) -> bool:
        return all(
            len(now := _attributes(module)) == len(before) and all(map(is_, now, before))
            for module, before in zip(self.modules, self.attributes, strict=True)
        ) and all(
            before == _bytes_of(x) for x, before in zip(self.tensors, self.contents, strict=True)
        )


def _attributes(module: nn.Module) -> list[Any]:
    """Its settings, and what its containers hold: children, parameters and hooks among them."""
    found = []
    for name, value in vars(module).items():
        if not isinstance(value, dict | list):
            found.append(value if name != "training" else None)
        elif value:
            found += value.values() if isinstance(value, dict) else value
    return found


def _bytes_of(x: Tensor) -> memoryview:
    plain = x.detach().cpu()
    # In the order of memory, which copies nothing. NumPy has no bfloat16.
    return (plain.float() if x.dtype == torch.bfloat16 else plain).numpy().ravel("K").data
