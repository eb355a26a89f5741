"""The `train` section of a recipe."""

from typing import Annotated, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from sodzoo.config.validation import Settings, as_list

Fraction = Annotated[float, Field(ge=0, lt=1)]
Share = Annotated[float, Field(ge=0, le=1)]
Zoom = Annotated[float, Field(ge=0.25, le=4)]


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
