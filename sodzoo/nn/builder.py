"""Builds a plan node by node, running each on a blank image to learn the shapes for the next."""

import math
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import chain
from typing import Any, cast

import torch
from torch import Tensor, nn
from torch.nn.modules.module import register_module_parameter_registration_hook

from sodzoo.config.loading import RecipeLike, load_plan
from sodzoo.config.plan import Plan
from sodzoo.config.recipe import Output
from sodzoo.config.sources import IMAGE
from sodzoo.config.yaml_io import Place, RecipeError
from sodzoo.nn.backbone import Backbone
from sodzoo.nn.lora import Adapters
from sodzoo.nn.network import Network, Pyramids, arguments, run_step
from sodzoo.registry.spec import ImageSpec, Spec
from sodzoo.utils import limits
from sodzoo.utils.errors import SodzooError

# About one pixel in twenty is salient. A head that starts there need not learn it first.
BACKGROUND_LOGIT = -3.0
QUICK_PARAMETERS = 100_000_000  # so many are initialised in about a second


class OverLimitError(SodzooError):
    """The network has too many parameters."""


def build(
    recipe: RecipeLike,
    overrides: Mapping[str, Any] | None = None,
    *,
    variant: str | None = None,
    pretrained: bool = False,
) -> Network:
    """Build a recipe's network.

    Args:
        recipe: A name from `list_recipes`, a YAML file, or a dict of the same form.
        overrides: Changes to the recipe by dotted path, as in `{"train.lr": 3e-4}`.
        variant: One of the recipe's named sets of changes, applied before `overrides`.
        pretrained: Fetch the backbones' starting weights. Otherwise nothing is downloaded.

    Returns:
        A torch module, in train mode.

    Example:
        >>> network = sodzoo.build("lite", {"input.size": 256, "input.channels": 7})
    """
    network = build_plan(load_plan(recipe, overrides, variant), new=True)
    if pretrained:
        network.load_pretrained()
    return network


def build_plan(plan: Plan, *, new: bool = False) -> Network:
    """A `new` network may have no idle decoder or reserved option. Stored ones still load."""
    for factory in plan.factories if new else ():
        factory.refuse_reserved_options()
    random = torch.get_rng_state()
    with plan.recipe.origins.blame():
        try:
            return _build(plan, QUICK_PARAMETERS, new)
        except RecipeError as error:
            if not isinstance(error.__cause__, OverLimitError):
                raise
        # A large network is first counted without memory, since filling that takes long.
        try:
            with torch.device("meta"):
                _build(plan, limits.PARAMETERS, new)
        except RecipeError as error:
            if isinstance(error.__cause__, OverLimitError):  # some blocks need real values
                raise
        torch.set_rng_state(random)
        return _build(plan, limits.PARAMETERS, new)


def _build(plan: Plan, most_parameters: int, new: bool) -> Network:
    size, channels = plan.recipe.input.size, plan.recipe.input.channels
    specs: dict[str, list[Spec]] = {IMAGE: [ImageSpec(channels, size=size)]}
    maps = {IMAGE: [torch.zeros(1, channels, size, size)]}
    nodes, heads, adapters = {}, {}, {}
    with _parameter_limit(most_parameters):
        for name, step in plan.steps.items():
            with _building(("net", name), step.factory.entry.name):
                node = nn.ModuleList(step.factory.make(*each) for each in arguments(step, specs))
                if step.factory.entry.kind == "backbone":
                    _fit_backbone(node[0], size, step.sources[0].pick(specs)[0].channels)
                with torch.no_grad():
                    maps[name] = run_step(step, node.eval(), maps)
                specs[name] = [spec_of(x, size) for x in maps[name]]
                nodes[name] = node
                if new:
                    _require_work(plan, name, maps)
            if lora := step.settings.lora:
                with _building(("net", name, "lora"), step.factory.entry.name):
                    adapters[name] = nn.ModuleList(Adapters(block, lora) for block in node)
        for name, sources in plan.outputs.items():
            with _building(("outputs", name), "head"):
                output = plan.recipe.outputs[name]
                heads[name] = nn.ModuleList(
                    _head(spec, output) for source in sources for spec in source.pick(specs)
                )
    if new:
        _require_readers(plan, maps)
    return Network(plan, nodes, heads, adapters, {name: len(maps[name]) for name in nodes}).train()


def _require_readers(plan: Plan, maps: Pyramids) -> None:
    """Refuse a block on some levels of a pyramid, of which only the others are read."""
    sources = chain(*(step.sources for step in plan.steps.values()), *plan.outputs.values())
    read = {id(x) for source in sources for x in source.pick(maps)}
    for name, step in plan.steps.items():
        if step.replaces:
            own = {*map(id, maps[name])} - {*map(id, maps[step.replaces.node])}
            if own and not own & read:
                raise RecipeError(
                    ("net", name),
                    f"nothing reads its map in place of {step.replaces.text!r}, so this changes "
                    "nothing; choose a level that is read",
                )


def _require_work(plan: Plan, name: str, maps: Pyramids) -> None:
    """Refuse a block for pyramids that gets one map, and can only hand it on."""
    step = plan.steps[name]
    source = step.sources[0] if step.inputs and step.inputs[0].whole else None
    if not source or [*map(id, source.pick(maps))] != [*map(id, maps[name])] or maps[name][1:]:
        return
    # Back to where the pyramid became one map.
    while len(maps[source.node]) == 1 and source.node != IMAGE:
        if len((earlier := plan.steps[source.node].sources[0]).pick(maps)) > 1:
            break
        source = earlier
    raise SodzooError(
        f"it has nothing to do, since {source.text!r} leaves it one map in place of a pyramid; "
        "give it the levels from before that, or take it out"
    )


def spec_of(x: Tensor, size: int) -> Spec:
    if not (isinstance(x, Tensor) and x.dim() == 4):
        raise SodzooError("it must return an N×C×H×W tensor, or a list of them")
    side = x.shape[-1]
    # Poolings round sizes up or down, so prefer the power of two that explains this one.
    stride = 2 ** max(0, round(math.log2(size / side)))
    return Spec(x.shape[1], stride if abs(size / stride - side) < 1 else max(1, round(size / side)))


def _head(spec: Spec, output: Output) -> nn.Module:
    if output.head:
        head = nn.Conv2d(spec.channels, 1, 1)
        nn.init.constant_(cast(Tensor, head.bias), BACKGROUND_LOGIT)
        return head
    if spec.channels != 1:
        setting = "target: none" if output.target == "none" else "head: false"
        raise SodzooError(f"`{setting}` needs maps of one channel, not {spec.channels}")
    return nn.Identity()


def _fit_backbone(backbone: nn.Module, size: int, channels: int) -> None:
    if not isinstance(backbone, Backbone):
        raise SodzooError("a backbone must subclass sodzoo.Backbone")
    backbone.repeat_normalisation(channels)
    if excess := size % (multiple := backbone.size_multiple):
        raise RecipeError(
            ("input", "size"),
            f"{size} will not do: the backbone takes multiples of {multiple}, "
            f"such as {size - excess + multiple}",
        )


@contextmanager
def _building(place: Place, block: str) -> Iterator[None]:
    """Blocks are anyone's code, so whatever one raises is reported at its node."""
    if hasattr(nn.ModuleDict(), place[-1]):
        raise RecipeError(place, "torch keeps this name for itself; choose another")
    try:
        yield
    except RecipeError:
        raise
    except Exception as error:
        raise RecipeError(place, f"{block}: {error}") from error


@contextmanager
def _parameter_limit(most: int) -> Iterator[None]:
    """Count parameters as they are declared, which is before their memory is touched."""
    total = 0

    def count(_module: nn.Module, _name: str, parameter: Tensor) -> None:
        nonlocal total
        total += 0 if nn.parameter.is_lazy(parameter) else parameter.numel()
        if total > most:
            raise OverLimitError(f"the network passes the limit of {most:,} parameters")

    with register_module_parameter_registration_hook(count):
        yield
