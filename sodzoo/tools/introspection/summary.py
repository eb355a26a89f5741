"""Each node's shapes, parameters and multiply-accumulates."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from sodzoo.config.sources import IMAGE
from sodzoo.nn.cost import count_macs, count_parameters, count_trainable, prediction_macs
from sodzoo.nn.network import Network, run_step


@dataclass(frozen=True)
class NodeSummary:
    name: str
    block: str
    plugin: str
    sources: list[str]
    replaces: str | None  # the levels that it changes, if the others pass
    options: dict[str, Any]
    shapes: list[tuple[int, ...]]  # channels, height and width of each level
    parameters: int  # with its adapters
    trainable: int
    frozen: bool  # its block's own weights are
    lora_rank: int | None
    macs: int
    predicts: bool  # false if it runs only in training


@dataclass(frozen=True)
class Summary:
    name: str
    description: str
    size: int
    channels: int
    parameters: int
    trainable: int
    macs: int  # of one prediction: convolutions, linear layers and attention
    nodes: list[NodeSummary]
    outputs: dict[str, Any]
    variants: list[str]
    unused: list[str]


def describe_loss(output: dict[str, Any]) -> str:
    if output["target"] == "none":
        return f"its own mean, with weight {output['weight']:g}"
    return f"{' + '.join(loss['block'] for loss in output['loss'])} on the {output['target']}"


def summarise(network: Network) -> Summary:
    plan, recipe = network.plan, network.plan.recipe
    pyramids, nodes = {IMAGE: [network.blank_image()]}, []
    network.eval()
    for name, step in plan.steps.items():
        copies = network.nodes[name].children()
        pyramids[name], macs = count_macs(partial(run_step, step, copies, pyramids))
        options, lora = step.factory.dump(), step.settings.lora
        parts = [network.nodes[name], *([network.adapters[name]] if lora else [])]
        nodes.append(
            NodeSummary(
                name=name,
                block=options.pop("block"),
                plugin=step.factory.entry.plugin,
                sources=[source.text for source in step.sources],
                replaces=step.replaces.text if step.replaces else None,
                options=options,
                shapes=[tuple(x.shape[1:]) for x in pyramids[name]],
                parameters=sum(map(count_parameters, parts)),
                trainable=sum(map(count_trainable, parts)),
                frozen=name in network.fixed_nodes,
                lora_rank=lora.rank if lora else None,
                macs=macs,
                predicts=name in network.prediction_needs,
            )
        )
    return Summary(
        name=recipe.name,
        description=recipe.description,
        size=recipe.input.size,
        channels=recipe.input.channels,
        parameters=count_parameters(network),
        trainable=count_trainable(network),
        macs=prediction_macs(network),
        nodes=nodes,
        outputs=plan.dump()["outputs"],
        variants=list(recipe.variants),
        unused=plan.unused,
    )
