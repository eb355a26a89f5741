"""The recipe format. docs/recipes.md is its manual."""

import re
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    NonNegativeFloat,
    PrivateAttr,
    model_validator,
)

from sodzoo.config.training import Training
from sodzoo.config.validation import Settings, Use, as_list, validating
from sodzoo.config.yaml_io import Document, Origins
from sodzoo.utils import limits
from sodzoo.utils.errors import require_version

RECIPE_VERSION = 2
T = TypeVar("T")


def _plain_name(name: str) -> str:
    if not re.fullmatch(r"[\w-]+", name):
        raise ValueError("a name holds only letters, digits, _ and -")
    return name


OneOrMore = Annotated[list[T], Field(min_length=1), BeforeValidator(as_list)]
Name = Annotated[str, AfterValidator(_plain_name)]


class Node(Use):
    sources: OneOrMore[str] | None = Field(None, alias="from")


class Loss(Use):
    weight: NonNegativeFloat = 1.0


class Output(Settings):
    sources: OneOrMore[str] = Field(alias="from")
    loss: Annotated[list[Loss], BeforeValidator(as_list)] = [Loss(block="bce")]
    target: Literal["mask", "edge", "none"] = "mask"  # with none, its maps are the loss
    weight: NonNegativeFloat = 1.0
    decay: NonNegativeFloat = 1.0
    head: bool = True
    align_corners: bool = False

    @model_validator(mode="before")
    @classmethod
    def _defaults_without_a_target(cls, data: Any) -> Any:
        is_loss = isinstance(data, dict) and data.get("target") == "none"
        return {"loss": [], "head": False} | data if is_loss else data

    @model_validator(mode="after")
    def _losses_go_with_a_target(self) -> Self:
        if self.target == "none" and (self.loss or self.head):
            raise ValueError("with `target: none` the maps are the loss; drop `loss` and `head`")
        if self.target != "none" and not self.loss:
            raise ValueError("it needs at least one loss")
        return self


class Input(Settings):
    size: int = Field(352, ge=16, le=limits.INPUT_SIZE)
    channels: int = Field(3, ge=1, le=limits.BANDS)


class Recipe(Settings):
    version: Literal[1, 2] = 2  # version 2 only adds settings
    extends: None = Field(None, exclude=True)  # followed on loading, never from a model folder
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
