"""`train.augment`: a mapping from each augmentation's name to its options."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import TypeAdapter

from sodzoo.config.factory import Factory, at
from sodzoo.config.validation import validating
from sodzoo.config.yaml_io import Place, RecipeError
from sodzoo.registry.plugins import registry
from sodzoo.registry.signature import options_of
from sodzoo.utils.errors import unknown

PLACE = ("train", "augment")
# These run first and in this order, wherever they are written. Only the flips do anything unasked.
STANDARD = {"window": True, "flips": True, "mosaic": 0.0, "colour": 0.0}
WINDOW_OPTIONS = ("scale", "crop", "rotate")  # may stand beside the augmentations
SWITCH = TypeAdapter(bool)


def read_augment(section: Mapping[str, Any]) -> list[Factory]:
    written = {name: value for name, value in section.items() if name not in WINDOW_OPTIONS}
    beside = {name: value for name, value in section.items() if name in WINDOW_OPTIONS}
    known = {*WINDOW_OPTIONS, *(entry.name for entry in registry().of_kind("augmentation"))}
    factories = []
    for name, value in (STANDARD | written).items():
        place = (*PLACE, name)
        if name not in known:
            problems = [unknown("augmentation", name, known), *registry().failures.values()]
            raise RecipeError(place, "\n".join(problems))
        with at(place):
            entry = registry().find(name, "augmentation")
            names = [*options_of(entry.value)]
        if (options := _options(value, names, place)) is None:
            continue
        if name == "window":
            Factory.configured(entry, beside, PLACE)  # so that a mistake is named where it is
            options |= beside
        factories.append(Factory.configured(entry, options, place))
    return factories


def _options(value: Any, names: Sequence[str], place: Place) -> dict[str, Any] | None:
    """A mapping is the options, true or false a switch, and any other value the first option."""
    if isinstance(value, dict) or value is None:
        return dict(value or {})
    if names and not isinstance(value, bool):
        return {names[0]: value}
    with validating(place):
        return {} if SWITCH.validate_python(value) else None


def dump_augment(factories: Sequence[Factory]) -> dict[str, Any]:
    section: dict[str, Any] = dict.fromkeys(STANDARD, False)
    return section | {factory.entry.name: factory.dump_options() or True for factory in factories}
