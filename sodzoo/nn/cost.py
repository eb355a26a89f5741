"""Parameters and multiply-accumulates."""

from collections.abc import Callable, Sequence
from math import prod
from typing import Any, TypeVar

import torch
from torch import nn
from torch.utils.flop_counter import FlopCounterMode

from sodzoo.nn.network import Network, evaluating, with_merged_adapters

T = TypeVar("T")


def count_parameters(module: nn.Module) -> int:
    return sum(parameter.numel() for parameter in module.parameters())


def count_trainable(module: nn.Module) -> int:
    return sum(parameter.numel() for parameter in module.parameters() if parameter.requires_grad)


def count_macs(run: Callable[[], T]) -> tuple[T, int]:
    """A call's result, and the work of its convolutions, linear layers and attention."""
    # torch counts fused attention on a GPU but not on a CPU.
    extra = {torch.ops.aten._scaled_dot_product_flash_attention_for_cpu: _attention_flops}
    with torch.no_grad(), FlopCounterMode(display=False, custom_mapping=extra) as counter:
        result = run()
    return result, counter.get_total_flops() // 2


def prediction_macs(network: Network) -> int:
    """The work of one prediction at the recipe's size."""
    network = with_merged_adapters(network)
    with evaluating(network):
        return count_macs(lambda: network(network.blank_image()))[1]


def _attention_flops(
    q: Sequence[int], k: Sequence[int], v: Sequence[int], *_: Any, **__: Any
) -> int:
    return 2 * prod(q[:-1]) * k[-2] * (q[-1] + v[-1])
