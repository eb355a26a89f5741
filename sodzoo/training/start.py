"""Checks all that a run needs, then starts or resumes it."""

import math
import os
from collections.abc import Mapping
from contextlib import nullcontext
from pathlib import Path
from time import monotonic
from typing import Any

import torch

from sodzoo.core.builder import build_plan
from sodzoo.core.choices import Precision
from sodzoo.core.console import console
from sodzoo.core.errors import SodzooError, some
from sodzoo.core.files import PathLike
from sodzoo.core.loading import RecipeLike, load_plan
from sodzoo.core.network import Network
from sodzoo.core.runtime import Runtime
from sodzoo.data.dataset import Dataset, fingerprint
from sodzoo.data.scene import announce_range
from sodzoo.store.config import Provenance, read_config, weights_digest
from sodzoo.store.folder import load_network
from sodzoo.store.locate import is_remote, locate
from sodzoo.training.feed import Feed
from sodzoo.training.fine_tuning import copy_nodes
from sodzoo.training.learner import Learner
from sodzoo.training.loop import Loop, Position
from sodzoo.training.run import Run
from sodzoo.training.team import Team, joined


def train(
    recipe: RecipeLike,
    data: PathLike | Dataset,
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
    precision: Precision = "auto",
    cache_gb: float = 4.0,
    compile: bool = False,
) -> Run:
    """Train a recipe into the run folder `out`. The seed is 0 unless given."""
    started, run = monotonic(), Run(Path(out))
    plan, dataset = load_plan(recipe, overrides, variant), Dataset.of(data)
    pairs, validation = dataset.training_pairs(validation=plan.recipe.train.validation)
    with joined() as team:
        stored = team.from_leader(lambda: run.stored_settings(resume=resume))
        seed = stored.get("seed", 0) if seed is None else seed
        init = stored.get("init") if init is None else os.fspath(init)
        teacher = stored.get("teacher") if teacher is None else os.fspath(teacher)
        max_minutes = stored.get("max_minutes") if max_minutes is None else max_minutes
        _check_numbers(seed, max_minutes, plan.recipe.train.batch, team)
        runtime = Runtime.choose(team.own_device(device), precision)
        taught_by, teacher_digest = _teacher(teacher) if teacher else (None, None)
        identity: dict[str, Any] = {
            "fingerprint": fingerprint(pairs),
            "foreground": list(dataset.foreground),
        }
        reading = dataset.reading
        scale = reading.value_range or reading.usual_range
        colours = {"bands": reading.bands and [*reading.bands], "range": scale and [*scale]}
        settings: dict[str, Any] = {
            "recipe": plan.dump(),
            "seed": seed,
            "init": init,
            "teacher_digest": teacher_digest,
            "data": identity | colours,
        }
        if stored:
            # Settings that are newer than the run had their defaults in it.
            stored["recipe"] = load_plan(stored["recipe"]).dump()
            run.require_same({key: stored.get(key) for key in settings}, settings)
        checkpoint = team.from_leader(run.load_checkpoint)
        position = Position(**checkpoint["position"]) if checkpoint else Position()
        if position.progress == 1:
            console.print(f"{run.folder} has already finished.")
            return run

        torch.manual_seed(seed)
        network = build_plan(plan)
        if team.leads and not checkpoint:
            network.load_pretrained(skip=[] if init is None else copy_nodes(init, network))
        learner = Learner(network, runtime, team, fuse=compile, teacher=taught_by)
        if checkpoint:
            learner.load_state_dict(checkpoint)
        feed = Feed(pairs, plan.recipe, seed, team)
        feed.load(validation if team.leads else [], cache_gb * 1e9)

        provenance = Provenance(
            dataset=dataset.name,
            **identity,
            images=len(pairs),
            seed=seed,
            hardware=runtime.hardware + (f", {team.size} processes" if team.size > 1 else ""),
            precision=runtime.precision,
            max_minutes=max_minutes,
            init=_public_name(init),
            teacher=_public_name(teacher),
        )
        announce_range(reading)
        if plan.unused:
            console.print(f"Not built, since no output needs them: {some(plan.unused)}")
        console.print(
            f"Training {plan.recipe.name} on {len(pairs)} images, validating on "
            f"{len(validation)}, in {runtime.precision} on {provenance.hardware}"
        )
        may_change = {"teacher": teacher, "max_minutes": max_minutes}
        with run.claimed(settings | may_change) if team.leads else nullcontext():
            started -= position.seconds
            Loop(run, learner, feed, validation, provenance, position, started).train()
    return run


def _teacher(model: str) -> tuple[Network, str]:
    """Known by its weights, so that it may move between start and resume but not change."""
    folder = locate(model)
    return load_network(folder, read_config(folder)), weights_digest(folder).hexdigest()[:16]


def _public_name(model: str | None) -> str | None:
    """A card is shared, so it tells nothing of this machine's folders."""
    return model if model is None or is_remote(model) else Path(model).name


def _check_numbers(seed: int, max_minutes: float | None, batch: int, team: Team) -> None:
    if not 0 <= seed < 2**63:
        raise SodzooError(f"--seed must be from 0 to 2⁶³ − 1, not {seed}")
    if max_minutes is not None and not 0 < max_minutes < math.inf:
        raise SodzooError(f"--max-minutes must be above 0, not {max_minutes}")
    if batch % team.size:
        raise SodzooError(
            f"train.batch is {batch}, which {team.size} processes cannot share evenly"
        )
