"""A recipe's `{block, options}` checked against the registry, ready to make modules."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, Self

from sodzoo.config.validation import Use, validating
from sodzoo.config.yaml_io import Place, RecipeError
from sodzoo.registry.plugins import Entry, Kind, registry
from sodzoo.registry.signature import REQUIRED, Option, Signature, signature_of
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
            known = signature_of(entry.value).options
        for name in use.options:
            if name not in known:
                raise RecipeError((*place, name), unknown(f"{use.block} option", name, known))
        return cls(entry, {name: _value(known[name], use, (*place, name)) for name in known})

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

    def refuse_reserved_options(self) -> None:
        for entry in self.entries:
            reserved = LOSS_KEYS if entry.kind == "loss" else NODE_KEYS
            if taken := [name for name in signature_of(entry.value).options if name in reserved]:
                raise SodzooError(
                    f"{entry.name} has an option named {taken[0]!r}, which recipes keep for "
                    f"themselves; rename it in the plugin {entry.plugin!r}"
                )

    def dump(self) -> dict[str, Any]:
        """The `{block, options}` that gives this factory whatever the defaults become."""
        data: dict[str, Any] = {"block": self.entry.name}
        for name, value in self.options.items():
            option = self.signature.options[name]
            if isinstance(value, Factory):
                data[name] = value.dump()
            elif not option.takes_block:
                data[name] = option.adapter.dump_python((value,), mode="json")[0]
        return data


def _value(option: Option, use: Use, place: Place) -> Any:
    if option.name not in use.options:
        if option.default is REQUIRED:
            raise RecipeError(place, f"{use.block} needs this option")
        return option.default
    value = use.options[option.name]
    if not option.takes_block:
        with validating(place, ignore_inner_place=True):
            return option.adapter.validate_python((value,))[0]
    if value is None and option.default is None:
        return None
    with validating(place):
        nested = Use.model_validate(value)
    return Factory.of(nested, place, "block")
