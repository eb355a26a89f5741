"""Checks all that a run needs, then starts or resumes it."""

import os
from collections.abc import Mapping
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
from sodzoo.core.weights import read_weights
from sodzoo.data.dataset import Dataset, fingerprint
from sodzoo.store.config import WEIGHTS, Provenance, read_config
from sodzoo.store.locate import is_remote, locate
from sodzoo.training.feed import Feed
from sodzoo.training.learner import Learner
from sodzoo.training.loop import Loop, Position
from sodzoo.training.run import Run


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
    max_minutes: float | None = None,
    device: str = "auto",
    precision: Precision = "auto",
    cache_gb: float = 4.0,
) -> Run:
    """Train a recipe into the run folder `out`. The seed is 0 unless given."""
    started = monotonic()
    run = Run(Path(out))
    stored = run.stored_settings(resume=resume)
    seed = stored.get("seed", 0) if seed is None else seed
    init = stored.get("init") if init is None else init
    max_minutes = stored.get("max_minutes") if max_minutes is None else max_minutes
    if not 0 <= seed < 2**63:
        raise SodzooError(f"--seed must be from 0 to 2⁶³ − 1, not {seed}")
    if max_minutes is not None and not max_minutes > 0:
        raise SodzooError(f"--max-minutes must be above 0, not {max_minutes}")

    plan, dataset = load_plan(recipe, overrides, variant), Dataset.of(data)
    runtime = Runtime.choose(device, precision)
    pairs, validation = dataset.training_pairs(validation=plan.recipe.train.validation)
    fixed = {
        "recipe": plan.dump(),
        "seed": seed,
        "init": None if init is None else os.fspath(init),
        "data": {"fingerprint": fingerprint(pairs), "foreground": list(dataset.foreground)},
    }
    if stored:
        run.require_same({key: stored.get(key) for key in fixed}, fixed)
    checkpoint = run.load_checkpoint()
    position = Position(**checkpoint["position"]) if checkpoint else Position()
    if position.progress == 1:
        console.print(f"{run.folder} has already finished.")
        return run

    torch.manual_seed(seed)
    network = build_plan(plan)
    if not checkpoint:
        network.load_pretrained(skip=[] if init is None else _copy_nodes(init, network))
    learner = Learner(network, runtime)
    if checkpoint:
        learner.load_state_dict(checkpoint)
    feed = Feed(pairs, plan.recipe, seed)
    feed.load(validation, cache_gb * 1e9)

    if plan.unused:
        console.print(f"Not built, since no output needs them: {some(plan.unused)}")
    console.print(
        f"Training {plan.recipe.name} on {len(pairs)} images, validating on {len(validation)}, "
        f"in {runtime.precision} on {runtime.hardware}"
    )
    provenance = Provenance(
        dataset=dataset.name,
        fingerprint=fingerprint(pairs),
        images=len(pairs),
        seed=seed,
        hardware=runtime.hardware,
        precision=runtime.precision,
        max_minutes=max_minutes,
        init=None if init is None else os.fspath(init) if is_remote(init) else Path(init).name,
    )
    with run.claimed(fixed | {"max_minutes": max_minutes}):
        started -= position.seconds
        Loop(run, learner, feed, validation, provenance, position, started).train()
    return run


def _copy_nodes(model: PathLike, network: Network) -> list[str]:
    """Give each node and head the weights of its namesake in `model`, if they fit whole."""
    folder = locate(model)
    read_config(folder)
    weights = read_weights(folder / WEIGHTS)
    copied, fresh = [], []
    for group in ("nodes", "heads"):
        for name, module in network.get_submodule(group).named_children():
            prefix = f"{group}.{name}."
            theirs = {k.removeprefix(prefix): x for k, x in weights.items() if k.startswith(prefix)}
            if _shapes(theirs) != _shapes(module.state_dict()):
                fresh.append(name if group == "nodes" else f"the {name} head")
            elif theirs:
                module.load_state_dict(theirs)
                copied += [name] if group == "nodes" else []
    if not copied:
        raise SodzooError(f"--init {folder}: none of its nodes fits this recipe")
    if fresh:
        console.print(f"Not in {folder}, so starting afresh: {some(fresh, 20)}")
    return copied


def _shapes(weights: Mapping[str, torch.Tensor]) -> dict[str, torch.Size]:
    return {name: x.shape for name, x in weights.items()}
