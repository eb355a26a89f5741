"""Each node's shapes, parameters and multiply-accumulates."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import prod
from typing import Any

import torch
from torch import nn
from torch.utils.flop_counter import FlopCounterMode

from sodzoo.core.network import Network, run_step
from sodzoo.core.sources import IMAGE


@dataclass(frozen=True)
class NodeSummary:
    name: str
    block: str
    plugin: str
    sources: list[str]
    options: dict[str, Any]
    shapes: list[tuple[int, ...]]  # channels, height and width of each level
    parameters: int
    macs: int
    predicts: bool  # false if it runs only in training


@dataclass(frozen=True)
class Summary:
    name: str
    description: str
    size: int
    parameters: int
    macs: int  # of one prediction: convolutions, linear layers and attention
    nodes: list[NodeSummary]
    outputs: dict[str, Any]
    variants: list[str]
    unused: list[str]


@torch.no_grad()
def summarise(network: Network) -> Summary:
    plan, recipe = network.plan, network.plan.recipe
    image = torch.zeros(1, 3, recipe.input.size, recipe.input.size)
    pyramids, nodes = {IMAGE: [image]}, []
    network.eval()
    for name, step in plan.steps.items():
        with _counter() as counter:
            pyramids[name] = run_step(step, network.nodes[name].children(), pyramids)
        options = step.factory.dump()
        nodes.append(
            NodeSummary(
                name=name,
                block=options.pop("block"),
                plugin=step.factory.entry.plugin,
                sources=[source.text for source in step.sources],
                options=options,
                shapes=[tuple(x.shape[1:]) for x in pyramids[name]],
                parameters=_parameters(network.nodes[name]),
                macs=counter.get_total_flops() // 2,
                predicts=name in network.prediction_needs,
            )
        )
    with _counter() as counter:
        network(image)
    return Summary(
        name=recipe.name,
        description=recipe.description,
        size=recipe.input.size,
        parameters=_parameters(network),
        macs=counter.get_total_flops() // 2,
        nodes=nodes,
        outputs=plan.dump()["outputs"],
        variants=list(recipe.variants),
        unused=plan.unused,
    )


def _parameters(module: nn.Module) -> int:
    return sum(parameter.numel() for parameter in module.parameters())


def _counter() -> FlopCounterMode:
    # torch counts fused attention on a GPU but not on a CPU.
    fused_attention = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu
    return FlopCounterMode(display=False, custom_mapping={fused_attention: _attention_flops})


def _attention_flops(
    q: Sequence[int], k: Sequence[int], v: Sequence[int], *_: Any, **__: Any
) -> int:
    return 2 * prod(q[:-1]) * k[-2] * (q[-1] + v[-1])


def short_number(value: float) -> str:
    for unit, letter in [(1e9, "G"), (1e6, "M"), (1e3, "k")]:
        if value >= 0.9995 * unit:
            return f"{value / unit:.3g} {letter}"
    return f"{value:g}"
