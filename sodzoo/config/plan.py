"""A recipe checked from end to end: which nodes are built, from what, in which order."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import Any

from sodzoo.config.factory import Factory, at
from sodzoo.config.node_settings import NodeSettings
from sodzoo.config.recipe import Recipe
from sodzoo.config.sources import IMAGE, Source
from sodzoo.config.training_plan import TrainingPlan
from sodzoo.config.yaml_io import Place, RecipeError
from sodzoo.registry.plugins import registry
from sodzoo.registry.signature import Input, signature_of
from sodzoo.utils import limits
from sodzoo.utils.errors import unknown


@dataclass(frozen=True)
class Step:
    factory: Factory
    sources: list[Source]
    inputs: list[Input]  # one for each source
    settings: NodeSettings
    replaces: Source | None  # the levels that its maps stand in for, while the others pass

    @property
    def reads(self) -> list[Source]:
        return [*self.sources, self.replaces] if self.replaces else self.sources


class Plan:
    def __init__(self, recipe: Recipe) -> None:
        self.recipe = recipe
        self.training = TrainingPlan(recipe.train, recipe.origins)
        self.steps: dict[str, Step] = {}  # each after those that it reads
        self.outputs: dict[str, list[Source]] = {}
        self._checked_losses: dict[str, list[Factory]] = {}
        with recipe.origins.blame():
            if IMAGE in recipe.net:
                raise RecipeError(("net", IMAGE), "this name is the input's; choose another")
            for name, output in recipe.outputs.items():
                self.outputs[name] = self._sources(output.sources, ("outputs", name, "from"))
                for source in self.outputs[name]:
                    self._visit(source.node, [])
            first, prediction = next(iter(recipe.outputs.items()))
            if prediction.target != "mask":
                raise RecipeError(("outputs", first), "the first output must predict the mask")

    def __deepcopy__(self, _memo: object) -> "Plan":
        return self  # it never changes, so copies of a network share it

    @cached_property
    def losses(self) -> dict[str, list[Factory]]:
        """Found when first asked for, so that a stored model loads without their plugins."""
        with self.recipe.origins.blame():
            return {
                name: [
                    Factory.of(loss, ("outputs", name, "loss", str(index)), "loss")
                    for index, loss in enumerate(output.loss)
                ]
                for name, output in self.recipe.outputs.items()
            }

    def check(self) -> None:
        """Find the plugins that only training needs, after which `dump` has their defaults too."""
        self._checked_losses = self.losses
        self.training.check()

    def _sources(self, texts: list[str], place: Place) -> list[Source]:
        with at(place):
            sources = [Source.parse(text) for text in texts]
        for source in sources:
            if source.node != IMAGE and source.node not in self.recipe.net:
                raise RecipeError(place, unknown("node", source.node, self.recipe.net))
        return sources

    def _visit(self, name: str, readers: list[str]) -> None:
        if name == IMAGE or name in self.steps:
            return
        place, node = ("net", name), self.recipe.net[name]
        if name in readers:
            cycle = " reads ".join([*readers[readers.index(name) :], name])
            raise RecipeError(("net", readers[-1], "from"), f"this is a cycle: {cycle}")
        if len(readers) > limits.CHAIN:
            raise RecipeError(place, f"more than {limits.CHAIN} nodes follow this one in a chain")
        with at((*place, "block")):
            options = signature_of(registry().find(node.block, "block", "backbone").value).options
        settings, use = NodeSettings.split(node, options, place)
        factory = Factory.of(use, place, "block", "backbone")
        replaces = None
        if settings.replaces:
            (replaces,) = self._sources([settings.replaces], (*place, "replaces"))
        names = [IMAGE, *self.recipe.net]
        above = IMAGE if factory.entry.kind == "backbone" else names[names.index(name) - 1]
        sources = self._sources(node.sources or [settings.replaces or above], (*place, "from"))
        with at((*place, "from"), f"{node.block}: "):
            inputs = factory.signature.wire(len(sources))
        step = Step(factory, sources[: len(inputs)], inputs, settings, replaces)
        for source in step.reads:
            self._visit(source.node, [*readers, name])
        self.steps[name] = step

    def needed_by(self, sources: Iterable[Source]) -> list[str]:
        """The nodes that must run to give these sources, in running order."""
        needed = {source.node for source in sources}
        for name, step in reversed(self.steps.items()):
            if name in needed:
                needed.update(source.node for source in step.reads)
        return [name for name in self.steps if name in needed]

    @property
    def frozen(self) -> list[str]:
        """The nodes that the recipe keeps from learning. One with adapters learns through them.

        A frozen node may still read one that learns.
        """
        backbones = self.recipe.train.backbone_lr == 0
        return [
            name
            for name, step in self.steps.items()
            if step.settings.freeze or (backbones and step.factory.entry.kind == "backbone")
            if not step.settings.lora
        ]

    @property
    def unused(self) -> list[str]:
        return [name for name in self.recipe.net if name not in self.steps]

    @property
    def plugins(self) -> list[str]:
        """The plugins that the network needs. Its losses matter only to training."""
        return sorted(
            {each.plugin for step in self.steps.values() for each in step.factory.entries}
        )

    @property
    def factories(self) -> list[Factory]:
        blocks = (step.factory for step in self.steps.values())
        return [*chain(blocks, *self._checked_losses.values())]

    @property
    def code(self) -> dict[str, str]:
        """A digest of each plugin that is not built in and shapes the weights."""
        factories = chain(self.factories, *self.losses.values())
        entries = (entry for factory in factories for entry in factory.entries)
        code = {f"{entry.kind} {entry.name}": entry.code for entry in entries if entry.code}
        return code | self.training.code

    def dump(self) -> dict[str, Any]:
        """The recipe as built: every default filled in, no variants and no unused nodes."""
        data = self.recipe.dump()
        del data["variants"]
        data["train"] = self.training.dump()
        data["net"] = {
            name: step.factory.dump()
            | {"from": [source.text for source in step.sources]}
            | step.settings.dump()
            for name, step in self.steps.items()
        }
        for name, sources in self.outputs.items():
            data["outputs"][name]["from"] = [source.text for source in sources]
        for name, factories in self._checked_losses.items():
            for loss, factory in zip(data["outputs"][name]["loss"], factories, strict=True):
                loss.update(factory.dump())
        return data
