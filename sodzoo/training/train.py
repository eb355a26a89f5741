"""Checks all that a run needs, then starts or resumes it."""

import math
import os
from collections.abc import Mapping
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path
from time import monotonic
from typing import Any

import torch
from pydantic import TypeAdapter

from sodzoo.config.loading import RecipeLike, load_plan
from sodzoo.config.plan import Plan
from sodzoo.data.dataset import DataLike, Dataset, fingerprint
from sodzoo.data.splits import Splits
from sodzoo.evaluation.overlap import public_sources
from sodzoo.evaluation.saved_maps import announce_encoding
from sodzoo.io.bands import listed
from sodzoo.io.gdal_cache import modest_cache
from sodzoo.io.preprocessing import Preprocessing
from sodzoo.io.value_ranges import describe_ranges
from sodzoo.nn.builder import build_plan
from sodzoo.nn.devices import Runtime
from sodzoo.nn.network import Network
from sodzoo.store.config import Provenance, read_config, weights_digest
from sodzoo.store.folder import load_network
from sodzoo.store.locate import is_remote, locate
from sodzoo.training.batches import BatchLoader
from sodzoo.training.callbacks import Callbacks
from sodzoo.training.distributed import Distributed, process_group
from sodzoo.training.feature_cache import FeatureCache, constant_nodes
from sodzoo.training.init_weights import copy_nodes
from sodzoo.training.loop import TrainingLoop, TrainState
from sodzoo.training.resume import (
    claimed,
    code_record,
    load_checkpoint,
    require_same,
    require_same_code,
    stored_settings,
)
from sodzoo.training.run import Run
from sodzoo.training.trainer import Trainer
from sodzoo.training.validation import Validation
from sodzoo.utils.choices import FloatPrecision
from sodzoo.utils.console import console
from sodzoo.utils.errors import SodzooError, some
from sodzoo.utils.files import PathLike
from sodzoo.utils.memory import Allowance
from sodzoo.utils.spelling import option

PREPROCESSING = TypeAdapter(Preprocessing)


def train(
    recipe: RecipeLike,
    data: DataLike,
    out: PathLike,
    *,
    overrides: Mapping[str, Any] | None = None,
    variant: str | None = None,
    seed: int | None = None,
    resume: bool = False,
    init: PathLike | None = None,
    teacher: PathLike | None = None,
    max_minutes: float | None = None,
    device: str = "auto",
    precision: FloatPrecision = "auto",
    cache_gb: float = 4.0,
    compile: bool = False,
) -> Run:
    """Train a recipe on a dataset. The network takes as many bands as the dataset gives it.

    Args:
        recipe: A name from `list_recipes`, a YAML file, or a dict of the same form.
        data: A dataset's folder or zip, a `Dataset`, or a list of them.
        out: The run folder to make.
        overrides: Changes to the recipe by dotted path, as in `{"train.lr": 3e-4}`.
        variant: One of the recipe's named sets of changes, applied before `overrides`.
        seed: Of the weights and the batches. 0 unless given.
        resume: Go on with the run in `out`, if there is one.
        init: A model whose weights to start from, wherever they fit.
        teacher: A model to learn from as well as from the masks.
        max_minutes: Fit the whole schedule into this time.
        device: `auto`, `cpu`, `cuda`, `cuda:1` or `mps`.
        precision: `fp32`, `bf16` or `fp16`. `auto` is the fastest that the hardware has.
        cache_gb: The memory in which to keep decoded images, and the features of frozen nodes.
        compile: Train through `torch.compile`.

    Returns:
        The run, with its `best` and `last` models, `scores` and `history`.

    Example:
        >>> run = sodzoo.train("small.yaml", "data", "runs/small", overrides={"train.epochs": 2})
        >>> model = sodzoo.load(run)
    """
    started, run = monotonic(), Run(Path(out))
    plan, dataset = load_plan(recipe, overrides, variant), Dataset.of(data)
    with process_group() as distributed, modest_cache(dataset.training_images):
        stored = distributed.from_main(lambda: stored_settings(run, resume=resume))
        seed = stored.get("seed", 0) if seed is None else seed
        init = stored.get("init") if init is None else os.fspath(init)
        teacher = stored.get("teacher") if teacher is None else os.fspath(teacher)
        max_minutes = stored.get("max_minutes") if max_minutes is None else max_minutes
        _check_numbers(seed, max_minutes, plan.recipe.train.batch, distributed)
        runtime = Runtime.choose(distributed.own_device(device), precision)
        taught_by, teacher_digest = _teacher(teacher) if teacher else (None, None)
        kept = PREPROCESSING.validate_python(stored["preprocessing"]) if stored else None
        splits = Splits.of(dataset, plan.recipe, seed, kept)
        pairs, preprocessing = splits.train.pairs, splits.preprocessing
        validation = Validation(plan.training, splits)
        identity: dict[str, Any] = {
            "fingerprint": fingerprint(pairs),
            "foreground": list(dataset.encoding.foreground),
            "ignore": list(dataset.encoding.ignore),
        }
        asked = dataset.band_options
        plan = load_plan(
            recipe, {**(overrides or {}), "input.channels": preprocessing.channels}, variant
        )
        scale = asked.value_range or stored.get("data", {}).get("range")
        bands = {"bands": asked.bands and [*asked.bands], "range": scale and [*scale]}
        settings: dict[str, Any] = {
            "recipe": plan.dump(),
            "seed": seed,
            "init": init,
            "teacher_digest": teacher_digest,
            "data": identity | bands,
        }
        if stored:
            # Settings that are newer than the run had their defaults in it.
            stored["recipe"] = load_plan(stored["recipe"]).dump()
            require_same(run, {key: stored.get(key) for key in settings}, settings)
            require_same_code(run, stored, plan)
        checkpoint = distributed.from_main(lambda: load_checkpoint(run))
        state = TrainState(**checkpoint["state"]) if checkpoint else TrainState()
        if state.progress == 1:
            console.print(f"{run.folder} has already finished.")
            return run

        torch.manual_seed(seed)
        network = build_plan(plan, new=not stored)
        if distributed.is_main and not checkpoint:
            started -= monotonic()  # a download takes nothing from the time to train
            network.load_pretrained(skip=[] if init is None else copy_nodes(init, network))
            started += monotonic()
        memory, features = Allowance(cache_gb * 1e9), None
        if plan.recipe.train.views and constant_nodes(plan):
            features = FeatureCache(network, memory)
        trainer = Trainer(
            network, runtime, distributed, fuse=compile, teacher=taught_by, features=features
        )
        if checkpoint:
            trainer.load_state_dict(checkpoint)
        loader = BatchLoader(splits.train, plan.training, seed, distributed)
        callbacks = Callbacks(plan.training.callbacks if distributed.is_main else [])
        loader.load(memory)
        if distributed.is_main:
            splits.held_out.load(preprocessing.size, 0)
        if not splits.train.has_objects:
            raise SodzooError(
                "no training mask has any foreground, so there is nothing to learn; see "
                "`sodzoo data check`"
            )

        provenance = Provenance(
            dataset=dataset.name,
            sources=dataset.sources,
            **identity,
            masks=str(dataset.encoding),
            value_range=scale,
            images=len(pairs),
            seed=seed,
            hardware=runtime.hardware
            + (f", {distributed.size} processes" if distributed.size > 1 else ""),
            precision=runtime.precision,
            max_minutes=max_minutes,
            init=_public_name(init),
            teacher=_public_name(teacher),
            public_datasets=stored.get("public_datasets")
            if stored
            else public_sources(dataset, filter(None, [init, teacher])),
        )
        announce_encoding(dataset.encoding)
        _announce(plan, splits, provenance)
        not_compared = {
            "code": stored.get("code", {}) | code_record(plan),
            "teacher": teacher,
            "public_datasets": provenance.public_datasets,
            "max_minutes": max_minutes,
            "preprocessing": asdict(preprocessing),
        }
        with claimed(run, settings | not_compared) if distributed.is_main else nullcontext():
            started -= state.seconds
            TrainingLoop(
                run, trainer, loader, validation, callbacks, provenance, state, started
            ).train()
    return run


def _announce(plan: Plan, splits: Splits, provenance: Provenance) -> None:
    model = splits.preprocessing
    if model.value_ranges:
        chosen = f"bands {listed(model.bands)}" if model.bands else "images"
        console.print(f"Reading {chosen} with {describe_ranges(model.value_ranges)}")
    if model.tiled:
        metres = f" ({model.chip_metres:.4g} m)" if model.chip_metres else ""
        console.print(f"Learning from windows of {model.chip_pixels:,} pixels{metres} a side")
    if plan.unused:
        console.print(f"Not built, since no output needs them: {some(plan.unused)}")
    console.print(
        f"Training {plan.recipe.name} on {splits.train}, validating on {splits.held_out}, "
        f"in {provenance.precision} on {provenance.hardware}"
    )


def _teacher(model: str) -> tuple[Network, str]:
    """Known by its weights, so that it may move between start and resume but not change."""
    folder = locate(model)
    return load_network(folder, read_config(folder)), weights_digest(folder).hexdigest()[:16]


def _public_name(model: str | None) -> str | None:
    """A card is shared, so it tells nothing of this machine's folders."""
    return model if model is None or is_remote(model) else Path(model).name


def check_minutes(max_minutes: float | None) -> None:
    if max_minutes is not None and not 0 < max_minutes < math.inf:
        raise SodzooError(f"{option('max_minutes')} must be above 0, not {max_minutes}")


def _check_numbers(
    seed: int, max_minutes: float | None, batch: int, distributed: Distributed
) -> None:
    if not 0 <= seed < 2**63:
        raise SodzooError(f"{option('seed')} must be from 0 to 2⁶³ − 1, not {seed}")
    check_minutes(max_minutes)
    if batch % distributed.size:
        raise SodzooError(
            f"train.batch is {batch}, which {distributed.size} processes cannot share evenly"
        )
