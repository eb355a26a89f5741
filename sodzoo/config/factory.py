"""A plugin that a recipe names, with its options checked and ready to use."""

import inspect
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, Self

from sodzoo.config.validation import Use, validating
from sodzoo.config.yaml_io import Place, RecipeError
from sodzoo.registry.plugins import Entry, Kind, registry
from sodzoo.registry.signature import REQUIRED, Option, Signature, options_of, signature_of
from sodzoo.registry.spec import Block
from sodzoo.utils.errors import SodzooError, unknown

# What a recipe itself reads beside a module's options.
NODE_KEYS, LOSS_KEYS = ("block", "from", "after"), ("block", "weight")


@contextmanager
def at(place: Place, prefix: str = "") -> Iterator[None]:
    """Give a place in the recipe to errors that have none."""
    try:
        yield
    except RecipeError:
        raise
    except SodzooError as error:
        raise RecipeError(place, f"{prefix}{error}") from error


@dataclass(frozen=True)
class Factory:
    entry: Entry
    options: dict[str, Any]  # every one, defaults included; a nested block is a Factory

    @classmethod
    def of(cls, use: Use, place: Place, *kinds: Kind) -> Self:
        with at((*place, "block")):
            entry = registry().find(use.block, *kinds)
            signature_of(entry.value)  # which refuses a positional parameter that is no Spec
        return cls.configured(entry, use.options, place)

    @classmethod
    def configured(
        cls, entry: Entry, given: Mapping[str, Any], place: Place, reserved: Collection[str] = ()
    ) -> Self:
        """`reserved` are the keys that the recipe reads for itself at this place."""
        known = options_of(entry.value)
        with at(place):
            _refuse_reserved(entry, reserved)
        for name in given:
            if name not in known:
                problem = unknown(f"{entry.name} option", name, [*known, *reserved])
                if name in inspect.signature(entry.value).parameters:
                    problem = f"{name!r} is positional in {entry.name}; options go after a *"
                raise RecipeError((*place, name), problem)
        return cls(entry, {name: _value(known[name], entry, given, place) for name in known})

    @property
    def signature(self) -> Signature:
        return signature_of(self.entry.value)

    @property
    def make(self) -> Block:
        options = {k: v.make if isinstance(v, Factory) else v for k, v in self.options.items()}
        return partial(self.entry.value, **options)

    @property
    def entries(self) -> list[Entry]:
        """Its own, and those of the blocks nested in it."""
        nested = [value for value in self.options.values() if isinstance(value, Factory)]
        return [self.entry, *(entry for factory in nested for entry in factory.entries)]

    def function(self) -> Callable[..., Any]:
        """A function with its options bound, or an instance of a class that is made with them."""
        return self.make() if isinstance(self.entry.value, type) else self.make

    def refuse_reserved_options(self) -> None:
        for entry in self.entries:
            _refuse_reserved(entry, LOSS_KEYS if entry.kind == "loss" else NODE_KEYS)

    def dump(self, name_key: str = "block") -> dict[str, Any]:
        """The `{block, options}` that gives this factory whatever the defaults become."""
        return {name_key: self.entry.name, **self.dump_options()}

    def dump_options(self) -> dict[str, Any]:
        data: dict[str, Any] = {}
        for name, value in self.options.items():
            option = options_of(self.entry.value)[name]
            if isinstance(value, Factory):
                data[name] = value.dump()
            elif not option.takes_block:
                data[name] = option.adapter.dump_python((value,), mode="json")[0]
        return data


def _refuse_reserved(entry: Entry, reserved: Collection[str]) -> None:
    if taken := [name for name in options_of(entry.value) if name in reserved]:
        raise SodzooError(
            f"{entry.name} has an option named {taken[0]!r}, which recipes keep for "
            f"themselves; rename it in the plugin {entry.plugin!r}"
        )


def _value(option: Option, entry: Entry, given: Mapping[str, Any], parent: Place) -> Any:
    place = (*parent, option.name)
    if option.name not in given:
        if option.default is REQUIRED:
            raise RecipeError(place, f"{entry.name} needs this option")
        return option.default
    value = given[option.name]
    if not option.takes_block:
        with validating(place, ignore_inner_place=True):
            return option.adapter.validate_python((value,))[0]
    if value is None and option.default is None:
        return None
    with validating(place):
        nested = Use.model_validate(value)
    return Factory.of(nested, place, "block")
