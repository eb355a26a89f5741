"""The recipe format. docs/recipes.md is its manual."""

import re
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    ConfigDict,
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    PrivateAttr,
    model_validator,
)

from sodzoo.config.validation import Settings, validating
from sodzoo.config.yaml_io import Document, Origins
from sodzoo.utils import limits
from sodzoo.utils.errors import require_version

RECIPE_VERSION = 2
T = TypeVar("T")


def as_list(value: Any) -> list[Any]:
    return list(value) if isinstance(value, list | tuple) else [value]


def _plain_name(name: str) -> str:
    if not re.fullmatch(r"[\w-]+", name):
        raise ValueError("a name holds only letters, digits, _ and -")
    return name


OneOrMore = Annotated[list[T], Field(min_length=1), BeforeValidator(as_list)]
Name = Annotated[str, AfterValidator(_plain_name)]
Fraction = Annotated[float, Field(ge=0, lt=1)]
Share = Annotated[float, Field(ge=0, le=1)]
Zoom = Annotated[float, Field(ge=0.25, le=4)]


class Use(Settings):
    """A registered module and its options. A bare name stands for `{block: name}`."""

    model_config = ConfigDict(extra="allow")
    block: str

    @model_validator(mode="before")
    @classmethod
    def _from_bare_name(cls, data: Any) -> Any:
        return {"block": data} if isinstance(data, str) else data

    @property
    def options(self) -> dict[str, Any]:
        return self.model_extra or {}


class Node(Use):
    sources: OneOrMore[str] | None = Field(None, alias="from")


class Loss(Use):
    weight: NonNegativeFloat = 1.0


class Output(Settings):
    sources: OneOrMore[str] = Field(alias="from")
    loss: OneOrMore[Loss] = [Loss(block="bce")]
    target: Literal["mask", "edge"] = "mask"
    weight: NonNegativeFloat = 1.0
    decay: NonNegativeFloat = 1.0
    head: bool = True
    align_corners: bool = False


class Input(Settings):
    size: int = Field(352, ge=16, le=limits.INPUT_SIZE)
    channels: int = Field(3, ge=1, le=limits.BANDS)


class Schedule(Settings):
    kind: Literal["constant", "step", "cosine", "linear"] = "cosine"
    warmup: Fraction = 0.0
    every: PositiveInt | None = None
    factor: PositiveFloat = 0.1

    @model_validator(mode="after")
    def _steps_have_a_length(self) -> Self:
        if self.kind == "step" and self.every is None:
            raise ValueError("a step schedule needs `every`, in epochs")
        return self


class Augment(Settings):
    flips: bool = True
    scale: tuple[Zoom, Zoom] = (1.0, 1.0)
    crop: float = Field(1.0, ge=0.1, le=1)
    rotate: Share = 0.0
    mosaic: Share = 0.0
    colour: Fraction = 0.0


class Distil(Settings):
    share: Share = 0.5
    sources: Annotated[list[str], BeforeValidator(as_list)] = Field([], alias="from")
    weight: NonNegativeFloat = 1.0


class Training(Settings):
    epochs: PositiveInt = 30
    max_steps: PositiveInt | None = None
    batch: PositiveInt = 8
    accumulate: PositiveInt = 1
    optimizer: Literal["adam", "adamw"] = "adam"
    lr: PositiveFloat = 1e-4
    backbone_lr: NonNegativeFloat | None = None
    weight_decay: NonNegativeFloat = 0.0
    schedule: Schedule = Schedule()
    clip_value: PositiveFloat | None = None
    clip_norm: PositiveFloat | None = None
    average: Fraction = 0.0
    augment: Augment = Augment()
    distil: Distil = Distil()
    validation: bool = True
    validate_every: PositiveInt = 1


class Recipe(Settings):
    version: Literal[1, 2] = 2  # version 2 only adds settings
    name: str = "recipe"
    description: str = ""
    net: dict[Name, Node] = Field(min_length=1)
    outputs: dict[Name, Output] = Field(min_length=1)
    input: Input = Input()
    train: Training = Training()
    variants: dict[str, dict[str, Any]] = {}

    _origins: Origins = PrivateAttr(default_factory=Origins)

    @classmethod
    def parse(cls, document: Document) -> Self:
        if isinstance(document.data, dict):
            require_version(document.origins.of(()), document.data.get("version"), RECIPE_VERSION)
        with document.origins.blame(), validating():
            recipe = cls.model_validate(document.data)
        recipe._origins = document.origins
        return recipe

    @property
    def origins(self) -> Origins:
        return self._origins

    def dump(self) -> dict[str, Any]:
        """Plain data that parses back to this recipe."""
        return self.model_dump(mode="json", by_alias=True) | {"version": RECIPE_VERSION}
