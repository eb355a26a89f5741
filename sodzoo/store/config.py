"""config.json: all that is needed to rebuild a model, and what is known of it."""

import hashlib
import json
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from sodzoo.core.document import Origins
from sodzoo.core.errors import SodzooError, require_version
from sodzoo.core.schema import validating

MODEL_VERSION = 1
# The config is written last, since it is what makes a folder a model.
FILES = WEIGHTS, CARD, CONFIG = "model.safetensors", "README.md", "config.json"


class Preprocessing(BaseModel):
    """RGB in [0, 1] is resized to a square. The network normalises it itself."""

    size: int
    bands: tuple[int, ...] | None = None  # of the rasters that it learnt from
    value_range: tuple[float, float] | None = None  # and their black and white, if not 8-bit
    resize: Literal["bilinear-antialiased"] = "bilinear-antialiased"


class Provenance(BaseModel):
    dataset: str
    fingerprint: str
    foreground: list[str] = []
    images: int
    epochs: float = 0
    seed: int
    minutes: float = 0
    hardware: str
    precision: str
    max_minutes: float | None = None
    init: str | None = None
    teacher: str | None = None


class ModelConfig(BaseModel):
    format_version: Literal[1] = 1
    recipe: dict[str, Any]
    preprocessing: Preprocessing
    plugins: list[str]
    parameters: int
    macs: int
    training: Provenance | None = None
    scores: dict[str, dict[str, int | float]] = {}  # by "dataset split"
    origin: str | None = None  # of weights that were not trained here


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
        return ModelConfig.model_validate(data)


def weights_digest(folder: Path) -> Any:
    with (folder / WEIGHTS).open("rb") as weights:
        return hashlib.file_digest(weights, "sha256")
