"""What lets a run stop and resume: its stored settings, its lock and its checkpoint."""

import io
import json
import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from filelock import FileLock, Timeout

from sodzoo.config.plan import Plan
from sodzoo.registry.code_digest import PYTHON
from sodzoo.store.config import read_json, upgrade_preprocessing
from sodzoo.store.locate import LAST, RUN
from sodzoo.training.run import Run
from sodzoo.utils.errors import SodzooError, require_version, some
from sodzoo.utils.files import write_atomically
from sodzoo.utils.spelling import option

RUN_VERSION = 2
CHECKPOINT, LOCK = "checkpoint.pt", ".lock"


def stored_settings(run: Run, *, resume: bool) -> dict[str, Any]:
    """What an earlier start recorded here. Refuses a folder that holds anything else."""
    if (run.folder / RUN).exists():
        if resume:
            return _upgraded_settings(read_json(run.folder / RUN, RUN_VERSION))
        raise SodzooError(
            f"{run.folder} holds a run; add {option('resume', True)}, "
            f"or choose another {option('out')}"
        )
    if run.folder.is_file() or any(run.folder.glob("[!.]*")):
        raise SodzooError(f"{run.folder} is not an empty folder; choose another {option('out')}")
    return {}


def require_same(run: Run, stored: dict[str, Any], settings: dict[str, Any]) -> None:
    if changes := list(_differences(stored, settings, "")):
        raise SodzooError(
            f"{run.folder} was started with other settings: {some(changes)}. Repeat its "
            f"command to resume it, or start a new run from its weights with {option('init')}"
        )


def code_record(plan: Plan) -> dict[str, dict[str, str]]:
    return {PYTHON: plan.code}


def edited_code(stored: dict[str, Any], plan: Plan) -> list[str]:
    """The plugins whose code differs from what a run recorded under this Python."""
    before = stored.get("code", {}).get(PYTHON, {})
    return [name for name, digest in plan.code.items() if before.get(name, digest) != digest]


def require_same_code(run: Run, stored: dict[str, Any], plan: Plan) -> None:
    if edited := edited_code(stored, plan):
        raise SodzooError(
            f"{run.folder} was trained with other code for the {some(edited)}. Undo the edit to "
            f"resume it, or start a new run from its weights with {option('init')}"
        )


@contextmanager
def claimed(run: Run, settings: dict[str, Any]) -> Iterator[None]:
    run.folder.mkdir(parents=True, exist_ok=True)
    try:
        with FileLock(run.folder / LOCK, timeout=0):
            record = json.dumps({"format_version": RUN_VERSION, **settings}, indent=2)
            write_atomically(run.folder / RUN, record + "\n", durable=True)
            yield
    except Timeout:
        raise SodzooError(f"another process is training in {run.folder}") from None


def save_checkpoint(run: Run, state: dict[str, Any]) -> None:
    content = io.BytesIO()
    torch.save({"format_version": RUN_VERSION, **state}, content)
    write_atomically(run.folder / CHECKPOINT, content.getvalue(), durable=True)


def load_checkpoint(run: Run) -> dict[str, Any] | None:
    if not (path := run.folder / CHECKPOINT).exists():
        if (run.folder / LAST).exists():
            raise SodzooError(
                f"{path} is gone; start a new run from this one with {option('init')}"
            )
        return None
    try:
        state = torch.load(path, map_location="cpu", weights_only=True)
    except (RuntimeError, OSError, EOFError, pickle.UnpicklingError) as error:
        raise SodzooError(f"{path} is damaged, or is not a sodzoo checkpoint") from error
    require_version(path, state["format_version"], RUN_VERSION)
    return _upgraded_checkpoint(state)


def _differences(before: Any, now: Any, path: str) -> Iterator[str]:
    if isinstance(before, dict) and isinstance(now, dict):
        for key in before | now:
            yield from _differences(before.get(key), now.get(key), f"{path}.{key}".lstrip("."))
        if path == "recipe.train.augment" and before == now and [*before] != [*now]:
            yield f"{path} was in the order {', '.join(before)}"
    elif before != now:
        yield f"{path} was {before!r} and is now {now!r}"


def _upgraded_settings(stored: dict[str, Any]) -> dict[str, Any]:
    if stored["format_version"] == 1:
        data, size = stored["data"], stored["recipe"]["input"]["size"]
        old = {"size": size, "bands": data["bands"], "value_range": data["range"]}
        data["ignore"] = []
        stored["preprocessing"] = upgrade_preprocessing(old)
    return stored


def _upgraded_checkpoint(checkpoint: dict[str, Any]) -> dict[str, Any]:
    if checkpoint["format_version"] == 1:
        state = checkpoint["state"] = checkpoint.pop("position")
        state["validation_seconds"] = state.pop("review_seconds")
        checkpoint["projections"] = checkpoint.pop("bridges", None)
    return checkpoint
