"""Turns an ablation's time limit into one number of steps, so that slow arms learn as much."""

import json
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sodzoo.config.loading import load_plan
from sodzoo.store.config import read_json
from sodzoo.tools.ablation_arms import Arm
from sodzoo.training.loop import UNTIMED_STEPS, DivergedError, TrainState
from sodzoo.training.resume import RUN_VERSION, load_checkpoint
from sodzoo.training.run import Run
from sodzoo.utils.console import console
from sodzoo.utils.files import write_files

TIME_LIMIT = "time-limit.json"
TRIAL_STEPS = UNTIMED_STEPS + 7
Train = Callable[..., Run]  # `train`, with its data and hardware


def stored_limit(out: Path) -> dict[str, Any]:
    return read_json(out / TIME_LIMIT, RUN_VERSION) if (out / TIME_LIMIT).exists() else {}


def measure_limit(out: Path, arms: Sequence[Arm], minutes: float, train: Train) -> dict[str, Any]:
    """Time each arm, and store the steps of the slowest for every later run in this folder."""
    fitting = [steps for arm in arms if (steps := _steps_within(arm, minutes, train))]
    limit = {"max_minutes": minutes, "max_steps": min(fitting, default=None)}
    write_files(out, {TIME_LIMIT: json.dumps({"format_version": RUN_VERSION, **limit}) + "\n"})
    return limit


def limited(arm: Arm, steps: int | None) -> dict[str, Any]:
    """The arm's recipe, with at most that many steps."""
    recipe = arm.plan.dump()
    limits = filter(None, [steps, arm.plan.recipe.train.max_steps])
    recipe["train"]["max_steps"] = min(limits, default=None)
    return recipe


def _steps_within(arm: Arm, minutes: float, train: Train) -> int | None:
    """None if the arm sets no limit: its whole schedule fits, or it diverges."""
    console.print(f"\nTiming {arm.label}")
    trial = {f"train.{key}": TRIAL_STEPS for key in ("epochs", "max_steps", "validate_every")}
    with TemporaryDirectory() as scratch:
        try:
            run = train(recipe=load_plan(arm.plan.dump(), trial).dump(), out=scratch)
        except DivergedError:
            return None
        checkpoint = load_checkpoint(run)
        assert checkpoint
        epochs_per_step = max(record.get("epoch", 0) for record in run.history) / TRIAL_STEPS
    state, settings = TrainState(**checkpoint["state"]), arm.plan.recipe.train
    validating = state.validation_seconds * epochs_per_step / settings.validate_every
    steps = int((60 * minutes - state.validation_seconds) / (state.step_seconds + validating))
    return max(1, steps) if steps * epochs_per_step < settings.epochs else None
