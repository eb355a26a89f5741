"""The module that a recipe becomes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from functools import partial
from typing import Any, Self, TypeVar

import torch
from torch import Tensor, nn

from sodzoo.config.plan import Plan, Step
from sodzoo.config.sources import IMAGE
from sodzoo.nn.backbone import Backbone
from sodzoo.nn.lora import merge_adapters
from sodzoo.nn.ops import resize_logits
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.quiet import unprinted_logs, without_hub_telemetry
from sodzoo.utils.spelling import override

T = TypeVar("T")
Pyramids = dict[str, list[Tensor]]


class PretrainedError(SodzooError):
    """A backbone's starting weights could not be loaded."""


def arguments(step: Step, pyramids: dict[str, list[T]]) -> list[list[Any]]:
    """The arguments of each copy of a block: Specs to build it, or tensors to run it."""
    given = [source.pick(pyramids) for source in step.sources]
    if any(each.whole for each in step.inputs):
        pairs = list(zip(step.inputs, given, strict=True))
        for each, levels in pairs:
            if not each.whole and len(levels) > 1:
                raise SodzooError(f"{each.name!r} takes one map, not {len(levels)}; add an index")
        return [[levels if each.whole else levels[0] for each, levels in pairs]]
    copies = max(len(levels) for levels in given)
    if any(len(levels) not in (1, copies) for levels in given):
        counts = [f"{s.text} has {len(g)}" for s, g in zip(step.sources, given, strict=True)]
        raise SodzooError(f"the levels do not line up ({', '.join(counts)}); slice the longer")
    return [[levels[copy % len(levels)] for levels in given] for copy in range(copies)]


def run_step(step: Step, copies: Iterable[Callable[..., Any]], pyramids: Pyramids) -> list[Tensor]:
    levels: list[Tensor] = []
    for block, inputs in zip(copies, arguments(step, pyramids), strict=True):
        result = block(*inputs)
        levels += result if isinstance(result, Sequence) else [result]
    return step.replaces.replace(pyramids, levels) if step.replaces else levels


class Network(nn.Module):
    """The torch module of a recipe, as `build` makes it. It takes N×C×H×W in [0, 1].

    In eval mode it returns the prediction's logits, N×1×H×W. In train mode it returns, for each
    output's name, a list of such logits, which `loss_for` turns into the recipe's loss. Frozen
    nodes stay in eval mode.

    Attributes:
        nodes: Each node's blocks, by the node's name.
        heads: Each output's 1×1 convolutions, by the output's name.
        adapters: The low-rank adapters of each node that has them, by the node's name.
        levels: How many maps each node returns.
        plan: The recipe, with every default filled in.

    Example:
        >>> sodzoo.build("lite").eval()(torch.rand(2, 3, 64, 96)).shape
        torch.Size([2, 1, 64, 96])
    """

    def __init__(
        self,
        plan: Plan,
        nodes: dict[str, nn.ModuleList],
        heads: dict[str, nn.ModuleList],
        adapters: dict[str, nn.ModuleList],
        levels: dict[str, int],
    ) -> None:
        super().__init__()
        self.plan, self.levels = plan, levels
        self.nodes = nn.ModuleDict(nodes)
        self.heads = nn.ModuleDict(heads)
        self.adapters = nn.ModuleDict(adapters)
        self.prediction = next(iter(plan.outputs))
        self.prediction_needs = plan.needed_by(plan.outputs[self.prediction][:1])
        self.fixed_nodes = [*plan.frozen, *adapters]
        for name in self.fixed_nodes:
            self.nodes[name].requires_grad_(False)

    def train(self, mode: bool = True) -> Self:
        super().train(mode)
        for name in self.fixed_nodes:
            self.nodes[name].eval()  # or BatchNorm's statistics would still move
        return self

    def forward(self, image: Tensor) -> Tensor | Pyramids:
        if self.training:
            return self.all_logits(self.pyramids(image, self.plan.steps))
        return self.prediction_logits(self.pyramids(image, self.prediction_needs))

    def all_logits(self, pyramids: Pyramids) -> Pyramids:
        return {name: self._logits(name, pyramids) for name in self.plan.outputs}

    def prediction_logits(self, pyramids: Pyramids) -> Tensor:
        return self._logits(self.prediction, pyramids, first_only=True)[0]

    def pyramids(
        self, image: Tensor, names: Iterable[str], known: Pyramids | None = None
    ) -> Pyramids:
        """Run the named nodes in order, unless their maps are `known`, and return those of each."""
        pyramids = {IMAGE: [image]} | (known or {})
        for name in (name for name in names if name not in pyramids):
            pyramids[name] = run_step(self.plan.steps[name], self._copies(name), pyramids)
            if self.training and len(pyramids[name]) != self.levels[name]:
                # Heads and readers were built for the maps of eval mode, so others get no loss.
                raise SodzooError(
                    f"net.{name}: {self.plan.steps[name].factory.entry.name} returns "
                    f"{len(pyramids[name])} map(s) in train mode and {self.levels[name]} in eval "
                    "mode; return the same maps in both"
                )
        return pyramids

    def _copies(self, name: str) -> Iterable[Callable[..., Any]]:
        blocks = self.nodes[name].children()
        if name not in self.adapters:
            return blocks
        pairs = zip(self.adapters[name].children(), blocks, strict=True)
        return [partial(adapters, block) for adapters, block in pairs]

    def _logits(self, name: str, pyramids: Pyramids, *, first_only: bool = False) -> list[Tensor]:
        count = 1 if first_only else None
        maps = [x for source in self.plan.outputs[name][:count] for x in source.pick(pyramids)]
        align = self.plan.recipe.outputs[name].align_corners
        return [
            resize_logits(head(x).float(), pyramids[IMAGE][0], align_corners=align)
            for head, x in zip(self.heads[name].children(), maps[:count], strict=False)
        ]

    def blank_image(self) -> Tensor:
        """One black image of the recipe's size, on the network's device."""
        shape, device = self.plan.recipe.input, next(self.parameters(), torch.empty(0)).device
        return torch.zeros(1, shape.channels, shape.size, shape.size, device=device)

    def backbones(self) -> dict[str, Backbone]:
        return {
            name: block
            for name, node in self.nodes.items()
            for block in node.children()
            if isinstance(block, Backbone)
        }

    def load_pretrained(self, *, skip: Iterable[str] = ()) -> None:
        """Fetch each backbone's starting weights, as its `pretrained` option says."""
        for name, backbone in self.backbones().items():
            if name in skip:
                continue
            try:
                # timm warns of the classifier weights that every feature extractor leaves out.
                with without_hub_telemetry(), unprinted_logs("timm"):
                    backbone.load_pretrained()
            except Exception as error:
                problem = f"net.{name}: cannot load pretrained weights: {error}"
                if "pretrained" in self.plan.steps[name].factory.options:
                    path = f"net.{name}.pretrained"
                    problem += (
                        f"\nGive a weights file with {override(path, 'FILE')}, or start from "
                        f"random weights with {override(path, False)}."
                    )
                raise PretrainedError(problem) from error


def with_merged_adapters(network: Network) -> Network:
    """The same predictions at no cost for adapters: a copy, if it has any. It is not for saving."""
    if not network.adapters:
        return network
    merged = deepcopy(network)
    merged.adapters.clear()
    merged.load_state_dict(merge_adapters(network.state_dict()))
    return merged


@contextmanager
def evaluating(network: nn.Module) -> Iterator[None]:
    """Eval mode, after which each module is back in the mode that it had."""
    if training := [module for module in network.modules() if module.training]:
        network.eval()
    try:
        yield
    finally:
        for module in training:
            module.training = True
