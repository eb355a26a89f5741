"""What a recipe can say of any node, whatever its block."""

from collections.abc import Container
from typing import Any, Self

from pydantic import Field, PositiveFloat, model_validator

from sodzoo.config.recipe import Node, OneOrMore
from sodzoo.config.validation import Settings, Use, validating
from sodzoo.config.yaml_io import Place, RecipeError
from sodzoo.utils import limits


class LoRA(Settings):
    """Low-rank adapters. A bare number stands for `{rank: number}`."""

    rank: int = Field(8, ge=1, le=limits.WIDTH)
    alpha: PositiveFloat | None = None  # the rank unless set
    layers: OneOrMore[str] = ["*"]

    @model_validator(mode="before")
    @classmethod
    def _from_bare_rank(cls, data: Any) -> Any:
        return {"rank": data} if isinstance(data, int) else data


class NodeSettings(Settings):
    replaces: str | None = None
    freeze: bool = False
    lora: LoRA | None = None

    @classmethod
    def split(cls, node: Node, options: Container[str], place: Place) -> tuple[Self, Use]:
        """A node's settings, and its block. A name among the block's `options` is the block's."""
        if "after" in node.options and "after" not in options:
            raise RecipeError(
                (*place, "after"),
                "this inserts a node from an override, or in a recipe that `extends` another; "
                'here, write `from: NODE`, or `replaces: "NODE[0]"` for one level',
            )
        names = [name for name in node.options if name in cls.model_fields and name not in options]
        with validating(place):
            settings = cls.model_validate({name: node.options[name] for name in names})
        rest = {name: value for name, value in node.options.items() if name not in names}
        return settings, Use.model_validate({"block": node.block, **rest})

    def dump(self) -> dict[str, Any]:
        """Those that are set."""
        return {name: value for name, value in self.model_dump(mode="json").items() if value}
