"""The base of every settings model, and pydantic's errors put in a user's words."""

import reprlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, ClassVar, get_args

from pydantic import (
    BaseModel,
    ConfigDict,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import PydanticCustomError

from sodzoo.config.yaml_io import Place, RecipeError
from sodzoo.utils.errors import unknown


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _refuse_unknown_keys(cls, data: Any) -> Any:
        if isinstance(data, dict) and cls.model_config.get("extra") != "allow":
            known = [field.alias or name for name, field in cls.model_fields.items()]
            for key in data:
                if key not in known:
                    context = {"key": key, "problem": unknown("setting", key, known)}
                    raise PydanticCustomError("unknown_key", "{problem}", context)
        return data

    @field_validator("*", mode="before")
    @classmethod
    def _refuse_true_as_a_number(cls, value: Any, info: ValidationInfo) -> Any:
        kind = cls.model_fields[str(info.field_name)].annotation
        if isinstance(value, bool) and bool not in (kind, *get_args(kind)):
            raise ValueError("it should not be true or false")
        return value


@contextmanager
def validating(place: Place = (), *, ignore_inner_place: bool = False) -> Iterator[None]:
    """Turn the first thing that pydantic objects to into a mistake at its place."""
    try:
        yield
    except ValidationError as error:
        first = error.errors()[0]
        if not ignore_inner_place:
            place = (*place, *(str(part) for part in first["loc"] if part != "[key]"))
        reason = first["msg"].removeprefix("Value error, ")
        if first["type"] == "unknown_key":
            raise RecipeError((*place, first["ctx"]["key"]), reason) from error
        if first["type"] == "missing":
            raise RecipeError(place, "this is required") from error
        if first["type"] in ("model_type", "dict_type"):
            reason = "it should be a mapping of `name: value`"
        reason = reason.replace("Input should", "it should")
        raise RecipeError(place, f"{reprlib.repr(first['input'])} will not do: {reason}") from error


class Choice(Settings):
    """Something that a plugin offers, and its options. A bare name stands for `{name: name}`."""

    model_config = ConfigDict(extra="allow")
    NAME_KEY: ClassVar[str] = "name"

    @model_validator(mode="before")
    @classmethod
    def _from_bare_name(cls, data: Any) -> Any:
        return {cls.NAME_KEY: data} if isinstance(data, str) else data

    @property
    def options(self) -> dict[str, Any]:
        return self.model_extra or {}


class Use(Choice):
    """A registered module and its options."""

    NAME_KEY = "block"
    block: str


def as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]
