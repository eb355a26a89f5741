"""Saving and loading a model folder: weights, config and card."""

import os
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path, PureWindowsPath

import safetensors.torch
import torch

from sodzoo.config.plan import Plan
from sodzoo.config.recipe import Recipe
from sodzoo.config.yaml_io import Document, Origins
from sodzoo.io.preprocessing import Preprocessing
from sodzoo.nn.builder import build_plan
from sodzoo.nn.cost import count_parameters, prediction_macs
from sodzoo.nn.network import Network
from sodzoo.nn.weights import CHECKSUM, checksum, load_weights, read_weights
from sodzoo.registry.plugins import registry
from sodzoo.store.card import render_card
from sodzoo.store.card_notes import CardNotes, read_card_notes
from sodzoo.store.config import CARD, CONFIG, FILES, WEIGHTS, ModelConfig, read_config
from sodzoo.utils.errors import SodzooError, some
from sodzoo.utils.files import atomic_path
from sodzoo.utils.spelling import spelt


def describe(network: Network, preprocessing: Preprocessing | None = None) -> ModelConfig:
    recipe, shape = network.plan.dump(), network.plan.recipe.input
    for name in network.backbones():
        # Loading never reads this file, and its path would tell of the author's machine.
        if isinstance(file := recipe["net"][name].get("pretrained"), str):
            recipe["net"][name]["pretrained"] = PureWindowsPath(file).name
    return ModelConfig(
        recipe=recipe,
        preprocessing=preprocessing or Preprocessing(shape.size, shape.channels),
        plugins=network.plan.plugins,
        parameters=count_parameters(network),
        macs=prediction_macs(network),
    )


def encode_weights(network: Network, *, half: bool = False) -> bytes:
    """With `half`, kernels and matrices are stored in float16. Small vectors stay exact."""
    weights = {}
    for name, x in network.state_dict().items():
        dtype = torch.float16 if half and x.is_floating_point() and x.dim() > 1 else x.dtype
        weights[name] = x.to("cpu", dtype, copy=True, memory_format=torch.contiguous_format)
    return safetensors.torch.save(weights, {CHECKSUM: checksum(weights)})


def description_files(
    config: ModelConfig, card_notes: CardNotes, address: str = "."
) -> dict[str, bytes]:
    texts = {
        CARD: render_card(config, card_notes, address),
        CONFIG: config.model_dump_json(indent=2) + "\n",
    }
    return {name: text.encode() for name, text in texts.items()}


def write_model(folder: Path, files: Mapping[str, bytes]) -> None:
    """Every file is on the disk before any replaces an earlier one, so a failure mixes none."""
    with ExitStack() as replacements:  # which happen in reverse order, as it closes
        for name in filter(files.__contains__, reversed(FILES)):
            with replacements.enter_context(atomic_path(folder / name)).open("wb") as file:
                file.write(files[name])
                file.flush()
                os.fsync(file.fileno())


def save_model(folder: Path, network: Network, config: ModelConfig, *, half: bool = False) -> None:
    files = description_files(config, read_card_notes(folder))
    write_model(folder, files | {WEIGHTS: encode_weights(network, half=half)})


def save_new_model(
    folder: Path, network: Network, config: ModelConfig, *, half: bool = False
) -> Path:
    if taken := [folder / name for name in FILES if (folder / name).exists()]:
        raise SodzooError(f"{taken[0]} already exists; choose another folder")
    save_model(folder, network, config, half=half)
    return folder


def record_scores(folder: Path, label: str, scores: dict[str, float]) -> None:
    config = read_config(folder)
    config.scores[label] = dict(scores)
    write_model(folder, description_files(config, read_card_notes(folder)))


def plan_of(folder: Path, config: ModelConfig) -> Plan:
    # Checked first, or another plugin's block of the same name would stand in unnoticed.
    if missing := [name for name in config.plugins if not registry().has_network_plugin(name)]:
        adding = spelt(python="call sodzoo.add_plugin(FILE)", shell="add --plugin FILE")
        problem = f"{folder} needs the plugin {some(missing)}: install it, or {adding}"
        failures = [registry().failures[name] for name in missing if name in registry().failures]
        raise SodzooError("\n".join([problem, *failures]))
    return Plan(Recipe.parse(Document(config.recipe, Origins({(): str(folder / CONFIG)}))))


def load_network(folder: Path, config: ModelConfig) -> Network:
    plan, weights = plan_of(folder, config), read_weights(folder / WEIGHTS)
    network = build_plan(plan)
    try:
        load_weights(network, weights)
    except SodzooError as error:
        raise SodzooError(f"{folder / WEIGHTS}: {error}") from error
    return network.eval()
