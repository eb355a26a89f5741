"""What a constructor's signature says about a module: its inputs and its options."""

import inspect
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, get_args, get_origin, get_type_hints

from pydantic import ConfigDict, TypeAdapter
from pydantic.fields import FieldInfo

from sodzoo.registry.spec import Block, Measure, Spec
from sodzoo.utils.errors import SodzooError

REQUIRED = inspect.Parameter.empty


@dataclass(frozen=True)
class Input:
    name: str
    whole: bool  # it takes a whole pyramid, not one map
    required: bool


@dataclass(frozen=True)
class Option:
    name: str
    annotation: Any
    default: Any

    @property
    def takes_block(self) -> bool:
        return self.annotation is Block or Block in get_args(self.annotation)

    @property
    def takes_measure(self) -> bool:
        return self.annotation is Measure or Measure in get_args(self.annotation)

    @property
    def examples(self) -> list[Any]:
        """Values from `Field(examples=...)`, with which the contract fills a required option."""
        return FieldInfo.from_annotation(self.annotation).examples or []

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        # A tuple of one, since pydantic refuses a config for a type that is itself a model.
        wrapped = tuple[self.annotation]  # type: ignore[name-defined]
        return TypeAdapter(wrapped, config=ConfigDict(allow_inf_nan=False))


@dataclass(frozen=True)
class Signature:
    inputs: list[Input]
    rest: Input | None  # *args
    options: dict[str, Option]

    def wire(self, count: int) -> list[Input]:
        """The parameter for each of `count` inputs, less any that a `*_` ignores."""
        extra = count - len(self.inputs)
        if count < sum(each.required for each in self.inputs) or (extra > 0 and not self.rest):
            raise SodzooError(f"it takes ({self.describe_inputs()}), but `from` gives {count}")
        rest = [self.rest] * extra if self.rest and self.rest.name != "_" else []
        return self.inputs[:count] + rest

    def describe_inputs(self) -> str:
        names = [each.name + ("" if each.required else "?") for each in self.inputs]
        return ", ".join([*names, "..."] if self.rest else names)


@cache
def options_of(plugin: Any) -> dict[str, Option]:
    """The keyword-only parameters of a function, or of a class's constructor."""
    function = plugin.__init__ if inspect.isclass(plugin) else plugin
    hints = get_type_hints(function, include_extras=True)
    return {
        name: Option(name, hints.get(name, Any), parameter.default)
        for name, parameter in inspect.signature(plugin).parameters.items()
        if parameter.kind is parameter.KEYWORD_ONLY
    }


@cache
def signature_of(module: Any) -> Signature:
    inputs, rest = [], None
    hints = get_type_hints(module.__init__, include_extras=True)
    for name, parameter in inspect.signature(module).parameters.items():
        hint = hints.get(name, Any)
        if parameter.kind is parameter.VAR_POSITIONAL:
            # Untyped *args are nn.Module's own, in a class with no constructor.
            rest = None if hint is Any else Input(name, _is_pyramid(module, name, hint), False)
        elif parameter.kind not in (parameter.KEYWORD_ONLY, parameter.VAR_KEYWORD):
            inputs.append(
                Input(name, _is_pyramid(module, name, hint), parameter.default is REQUIRED)
            )
    return Signature(inputs, rest, options_of(module))


def _is_pyramid(module: type, name: str, hint: Any) -> bool:
    for part in (hint, *get_args(hint)):
        if get_origin(part) in (list, tuple, Sequence):
            return True
        if isinstance(part, type) and issubclass(part, Spec):
            return False
    raise SodzooError(
        f"{module.__name__}'s positional parameter {name!r} must be a Spec or a list[Spec]; "
        "options go after a *"
    )
