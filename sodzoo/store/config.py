"""config.json: all that is needed to rebuild a model, and what is known of it."""

import hashlib
import json
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from sodzoo.config.validation import validating
from sodzoo.config.yaml_io import Origins
from sodzoo.io.bands import Range
from sodzoo.io.preprocessing import Preprocessing
from sodzoo.utils.errors import SodzooError, require_version

MODEL_VERSION = 2
# The config is written last, since it is what makes a folder a model.
WEIGHTS, CALIBRATION = "model.safetensors", "int8.safetensors"
CARD, CONFIG = "README.md", "config.json"
FILES = WEIGHTS, CALIBRATION, CARD, CONFIG


class Provenance(BaseModel):
    dataset: str
    sources: list[tuple[str, str]] = []  # the options that named it, such as images and masks
    fingerprint: str
    foreground: list[str] = []
    ignore: list[str] = []
    masks: str | None = None  # how they were read
    value_range: Range | None = None  # if the user gave one
    images: int
    epochs: float = 0
    seed: int
    minutes: float = 0
    hardware: str
    precision: str
    max_minutes: float | None = None
    init: str | None = None
    teacher: str | None = None
    public_datasets: list[str] | None = None  # behind it, also through `init` and `teacher`


class ModelConfig(BaseModel):
    format_version: Literal[2] = 2
    recipe: dict[str, Any]
    preprocessing: Preprocessing
    plugins: list[str]
    parameters: int
    macs: int
    training: Provenance | None = None
    scores: dict[str, dict[str, int | float]] = {}  # by "dataset split"
    origin: str | None = None  # of weights that were not trained here

    @property
    def validation(self) -> bool | float:
        """What its training set aside, as `train.validation` says it."""
        return self.recipe.get("train", {}).get("validation", True)


def read_json(path: Path, newest: int) -> dict[str, Any]:
    """One of our stored formats, refused if a later release wrote it."""
    try:
        data = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise SodzooError(f"cannot read {path}: {error}") from error
    if not (isinstance(data, dict) and "format_version" in data):
        raise SodzooError(f"{path} was not written by sodzoo: it has no format_version")
    require_version(path, data["format_version"], newest)
    return data


def read_config(folder: Path) -> ModelConfig:
    data = read_json(folder / CONFIG, MODEL_VERSION)
    with Origins({(): str(folder / CONFIG)}).blame(), validating():
        return ModelConfig.model_validate(_upgraded(data))


def _upgraded(data: dict[str, Any]) -> dict[str, Any]:
    if data["format_version"] == 1 and isinstance(old := data.get("preprocessing"), dict):
        return data | {"format_version": 2, "preprocessing": upgrade_preprocessing(old)}
    return data


def upgrade_preprocessing(old: dict[str, Any]) -> dict[str, Any]:
    """Version 1 had three 8-bit channels, which shared one range."""
    shared = old.get("value_range")
    return old | {"value_ranges": shared and [shared] * 3}


def weights_digest(folder: Path) -> Any:
    with (folder / WEIGHTS).open("rb") as weights:
        return hashlib.file_digest(weights, "sha256")
