"""A run folder: what was asked for, how far it has come, and its models."""

import io
import json
import pickle
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import torch
from filelock import FileLock, Timeout

from sodzoo.core.errors import SodzooError, require_version, some
from sodzoo.core.files import write_atomically
from sodzoo.store.config import read_config, read_json
from sodzoo.store.locate import LAST, RUN, locate
from sodzoo.training.curves import read_log

RUN_VERSION = 1
CHECKPOINT, LOCK = "checkpoint.pt", ".lock"


@dataclass(frozen=True)
class Run:
    """A run folder. It is a path, so it goes wherever a MODEL does."""

    folder: Path

    def __fspath__(self) -> str:
        return str(self.folder)

    @property
    def best(self) -> Path:
        """The model with the highest validation S-measure, or the last if none was validated."""
        return locate(self.folder)

    @property
    def last(self) -> Path:
        return self.folder / LAST

    @property
    def scores(self) -> dict[str, float]:
        """The best model's validation scores."""
        return next(iter(read_config(self.best).scores.values()), {})

    @property
    def history(self) -> list[dict[str, Any]]:
        return read_log(self.folder)

    def stored_settings(self, *, resume: bool) -> dict[str, Any]:
        """What an earlier start recorded here. Refuses a folder that holds anything else."""
        if (self.folder / RUN).exists():
            if resume:
                return read_json(self.folder / RUN, RUN_VERSION)
            raise SodzooError(f"{self.folder} holds a run; add --resume, or choose another --out")
        if self.folder.is_file() or any(self.folder.glob("[!.]*")):
            raise SodzooError(f"{self.folder} is not an empty folder; choose another --out")
        return {}

    def require_same(self, stored: dict[str, Any], settings: dict[str, Any]) -> None:
        if changes := list(_differences(stored, settings, "")):
            raise SodzooError(
                f"{self.folder} was started with other settings: {some(changes)}. Repeat its "
                "command to resume it, or start a new run from its weights with --init"
            )

    @contextmanager
    def claimed(self, settings: dict[str, Any]) -> Iterator[None]:
        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(self.folder / LOCK, timeout=0):
                record = json.dumps({"format_version": RUN_VERSION, **settings}, indent=2)
                write_atomically(self.folder / RUN, record + "\n", durable=True)
                yield
        except Timeout:
            raise SodzooError(f"another process is training in {self.folder}") from None

    def save_checkpoint(self, state: dict[str, Any]) -> None:
        content = io.BytesIO()
        torch.save({"format_version": RUN_VERSION, **state}, content)
        write_atomically(self.folder / CHECKPOINT, content.getvalue(), durable=True)

    def load_checkpoint(self) -> dict[str, Any] | None:
        if not (path := self.folder / CHECKPOINT).exists():
            if (self.folder / LAST).exists():
                raise SodzooError(f"{path} is gone; start a new run from this one with --init")
            return None
        try:
            state = torch.load(path, map_location="cpu", weights_only=True)
        except (RuntimeError, OSError, EOFError, pickle.UnpicklingError) as error:
            raise SodzooError(f"{path} is damaged, or is not a sodzoo checkpoint") from error
        require_version(path, state["format_version"], RUN_VERSION)
        return state


def _differences(before: Any, now: Any, path: str) -> Iterator[str]:
    if isinstance(before, dict) and isinstance(now, dict):
        for key in before | now:
            yield from _differences(before.get(key), now.get(key), f"{path}.{key}".lstrip("."))
    elif before != now:
        yield f"{path} was {before!r} and is now {now!r}"
