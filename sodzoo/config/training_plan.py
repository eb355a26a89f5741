"""The plugins that a recipe trains with. Each is found when first asked for, so that a stored
model loads without them.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from copy import deepcopy
from functools import cached_property
from typing import Any

from sodzoo.config.augment_section import dump_augment, read_augment
from sodzoo.config.factory import Factory, at
from sodzoo.config.training import Named, Training
from sodzoo.config.validation import Choice
from sodzoo.config.yaml_io import Origins, Place, RecipeError
from sodzoo.registry.plugins import Kind, registry
from sodzoo.registry.signature import options_of

# Version 1 took the step schedule's options, and stored them, whatever the schedule was.
IGNORED_OPTIONS = dict.fromkeys(("constant", "cosine", "linear"), ("every", "factor"))


class StoredRecipe(dict[str, Any]):
    """A model's own recipe, which opens without the plugins that only trained it."""


class TrainingPlan:
    def __init__(self, settings: Training, origins: Origins) -> None:
        self.settings, self.origins = settings, origins
        self._complete: dict[str, Any] = {}

    @cached_property
    def optimizer(self) -> Factory:
        return self._factory(self.settings.optimizer, ("train", "optimizer"), "optimizer")

    @cached_property
    def schedule(self) -> Factory:
        return self._factory(self.settings.schedule, ("train", "schedule"), "schedule")

    @cached_property
    def augmentations(self) -> list[Factory]:
        """In the order in which they run."""
        with self.origins.blame():
            return read_augment(self.settings.augment)

    @cached_property
    def metrics(self) -> list[Factory]:
        with self.origins.blame():
            return metric_factories(self.settings.metrics, ("train", "metrics"))

    @cached_property
    def callbacks(self) -> list[Factory]:
        return [
            self._factory(choice, ("train", "callbacks", str(index)), "callback")
            for index, choice in enumerate(self.settings.callbacks)
        ]

    def check(self) -> None:
        """Find every plugin and check its options, after which `dump` has their defaults too."""
        self._complete = {
            "optimizer": self.optimizer.dump("name"),
            "schedule": self.schedule.dump("kind") | {"warmup": self.settings.schedule.warmup},
            "augment": dump_augment(self.augmentations),
            "metrics": [metric.dump("name") for metric in self.metrics],
            "callbacks": [callback.dump("name") for callback in self.callbacks],
        }

    def dump(self) -> dict[str, Any]:
        return self.settings.model_dump(mode="json", by_alias=True) | deepcopy(self._complete)

    @property
    def watched(self) -> dict[Place, str]:
        """The measures that pick the best model or that callbacks act on, by their place."""
        watched: dict[Place, str] = {("train", "monitor"): self.settings.monitor}
        for index, callback in enumerate(self.callbacks):
            for name, option in options_of(callback.entry.value).items():
                if option.takes_measure:
                    place = ("train", "callbacks", str(index), name)
                    watched[place] = callback.options[name] or self.settings.monitor
        return watched

    @property
    def code(self) -> dict[str, str]:
        """A digest of each plugin that is not built in and has a say in the saved weights."""
        factories = [self.optimizer, self.schedule, *self.augmentations]
        factories += [each for each in self.metrics if each.entry.name in self.watched.values()]
        factories += [x for x in self.callbacks if getattr(x.entry.value, "affects_weights", False)]
        entries = (factory.entry for factory in factories)
        return {f"{entry.kind} {entry.name}": entry.code for entry in entries if entry.code}

    @contextmanager
    def blame(self, *keys: str) -> Iterator[None]:
        """Give the file and line of a setting to the errors within."""
        with self.origins.blame(), at(("train", *keys)):
            yield

    def _factory(self, choice: Choice, place: Place, kind: Kind) -> Factory:
        name_place = (*place, choice.NAME_KEY)
        with self.origins.blame():
            with at(name_place):
                entry = registry().find(getattr(choice, choice.NAME_KEY), kind)
                known = options_of(entry.value)
            ignored = IGNORED_OPTIONS.get(entry.name, ()) if kind == "schedule" else ()
            options = {
                key: value
                for key, value in choice.options.items()
                if key in known or not (key in ignored or self._outlived((*place, key), name_place))
            }
            return Factory.configured(entry, options, place, reserved=type(choice).model_fields)

    def _outlived(self, option: Place, name: Place) -> bool:
        """Whether an option was written for a plugin that an override has since replaced."""
        return self.origins.of(name) == "override" != self.origins.of(option)


def metric_factories(choices: Sequence[Named], place: Place) -> list[Factory]:
    factories: dict[str, Factory] = {}
    for index, choice in enumerate(choices):
        here = (*place, str(index))
        if choice.name in factories:
            raise RecipeError(here, f"{choice.name} is listed twice")
        with at(here):
            entry = registry().find(choice.name, "metric")
        factories[choice.name] = Factory.configured(entry, choice.options, here, reserved=["name"])
    return [*factories.values()]
