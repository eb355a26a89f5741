"""Saving and loading a model folder: weights, config and card."""

from pathlib import Path, PureWindowsPath

import safetensors.torch
import torch
from safetensors import SafetensorError
from torch import Tensor

from sodzoo.core.builder import build_plan
from sodzoo.core.document import Document, Origins
from sodzoo.core.errors import SodzooError, some
from sodzoo.core.files import PathLike, write_atomically
from sodzoo.core.network import Network
from sodzoo.core.plan import Plan
from sodzoo.core.recipe import Recipe
from sodzoo.core.registry import registry
from sodzoo.store.card import CARD, render_card
from sodzoo.store.config import CONFIG, ModelConfig, Preprocessing, read_config
from sodzoo.store.locate import locate

WEIGHTS = "model.safetensors"
FILES = (WEIGHTS, CARD, CONFIG)


def describe(network: Network) -> ModelConfig:
    recipe = network.plan.dump()
    for name in network.backbones():
        # Loading never reads this file, and its path would tell of the author's machine.
        if isinstance(file := recipe["net"][name].get("pretrained"), str):
            recipe["net"][name]["pretrained"] = PureWindowsPath(file).name
    return ModelConfig(
        recipe=recipe,
        preprocessing=Preprocessing(size=network.plan.recipe.input.size),
        plugins=network.plan.plugins,
        parameters=sum(parameter.numel() for parameter in network.parameters()),
    )


def save_model(folder: Path, network: Network, config: ModelConfig, *, half: bool = False) -> None:
    """With `half`, kernels and matrices are stored in float16. Small vectors stay exact."""
    weights = {
        name: (x.half() if half and x.is_floating_point() and x.dim() > 1 else x)
        .cpu()
        .clone(memory_format=torch.contiguous_format)
        for name, x in network.state_dict().items()
    }
    write_atomically(folder / WEIGHTS, safetensors.torch.save(weights), durable=True)
    save_config(folder, config)


def save_config(folder: Path, config: ModelConfig) -> None:
    write_atomically(folder / CARD, render_card(config))
    # Last, since this file is what makes the folder a model.
    write_atomically(folder / CONFIG, config.model_dump_json(indent=2) + "\n", durable=True)


def record_scores(model: PathLike | None, label: str, scores: dict[str, float]) -> None:
    folder = locate(model)
    config = read_config(folder)
    config.scores[label] = scores
    save_config(folder, config)


def plan_of(folder: Path, config: ModelConfig) -> Plan:
    document = Document(config.recipe, Origins({(): str(folder / CONFIG)}))
    try:
        return Plan(Recipe.parse(document))
    except SodzooError as error:
        if missing := [name for name in config.plugins if name not in registry().plugins]:
            raise SodzooError(
                f"{folder} needs the plugin {some(missing)}: install it, or give its file with "
                f"--plugin\n{error}"
            ) from error
        raise


def load_network(folder: Path, config: ModelConfig) -> Network:
    plan = plan_of(folder, config)
    weights = read_weights(folder)
    network = build_plan(plan)
    try:
        network.load_state_dict(weights)
    except RuntimeError as error:
        raise SodzooError(f"{folder / WEIGHTS} does not fit {CONFIG}: {error!s:.400}") from error
    return network.eval()


def read_weights(folder: Path) -> dict[str, Tensor]:
    path = folder / WEIGHTS
    if not path.is_file():
        raise SodzooError(f"{path} is missing")
    try:
        return safetensors.torch.load_file(path)
    except SafetensorError as error:
        with path.open("rb") as file:
            start = file.read(64).lstrip()
        if start.startswith(b"version https://git-lfs"):
            cause = "is a Git LFS pointer; run `git lfs pull`"
        elif start.lower().startswith((b"<!doctype", b"<html")):
            cause = "is an HTML page; download the file itself"
        else:
            cause = f"is cut short or damaged; copy it again ({error})"
        raise SodzooError(f"{path} {cause}") from error
