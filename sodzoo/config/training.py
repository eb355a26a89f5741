"""The `train` section of a recipe, as it is written. `TrainingPlan` finds the plugins in it."""

from contextlib import suppress
from typing import Annotated, Any

from pydantic import (
    BeforeValidator,
    Field,
    NonNegativeFloat,
    PositiveFloat,
    PositiveInt,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from sodzoo.config.validation import Choice, Settings, as_list
from sodzoo.config.yaml_io import Place
from sodzoo.utils import limits

Fraction = Annotated[float, Field(ge=0, lt=1)]
Share = Annotated[float, Field(ge=0, le=1)]
Size = Annotated[int, Field(ge=16, le=limits.INPUT_SIZE)]

Validation = bool | float  # a tenth by names, nothing, or a share that keeps duplicates together


def _switch_or_share(value: Any, parse: ValidatorFunctionWrapHandler) -> Validation:
    with suppress(ValidationError):
        if isinstance(parsed := parse(value), bool) or 0 < parsed < 1:
            return parsed
        if parsed in (0, 1) and isinstance(value, int):
            return bool(parsed)
    raise ValueError("it should be true, false, or a share between 0 and 1 such as 0.2")


class Named(Choice):
    name: str


class Optimizer(Choice):
    name: str = "adam"


class Schedule(Choice):
    NAME_KEY = "kind"
    kind: str = "cosine"
    warmup: Fraction = 0.0


class Distil(Settings):
    share: Share = 0.5
    sources: Annotated[list[str], BeforeValidator(as_list)] = Field([], alias="from")
    weight: NonNegativeFloat = 1.0


class Training(Settings):
    epochs: PositiveInt = 30
    max_steps: PositiveInt | None = None
    windows: int | None = Field(None, ge=1, le=limits.WINDOWS)
    views: PositiveInt | None = None
    batch: PositiveInt = 8
    accumulate: PositiveInt = 1
    optimizer: Optimizer = Optimizer()
    lr: PositiveFloat = 1e-4
    backbone_lr: NonNegativeFloat | None = None
    layer_decay: float = Field(1.0, gt=0, le=1)
    weight_decay: NonNegativeFloat = 0.0
    schedule: Schedule = Schedule()
    clip_value: PositiveFloat | None = None
    clip_norm: PositiveFloat | None = None
    average: Fraction = 0.0
    augment: dict[str, Any] = {}
    sizes: Annotated[list[Size], BeforeValidator(as_list)] = []
    distil: Distil = Distil()
    validation: Annotated[Validation, WrapValidator(_switch_or_share)] = True
    validate_every: PositiveInt = 1
    metrics: Annotated[list[Named], BeforeValidator(as_list)] = []
    monitor: str = "s_measure"
    callbacks: Annotated[list[Named], BeforeValidator(as_list)] = []


def name_key(place: Place) -> str | None:
    """The key that a bare name at this place stands for, as `sgd` does for `{name: sgd}`."""
    match place:
        case ("train", "schedule"):
            return Schedule.NAME_KEY
        case ("train", "optimizer" | "metrics" | "callbacks") | (
            "train",
            "metrics" | "callbacks",
            _,
        ):
            return Named.NAME_KEY
    return None
