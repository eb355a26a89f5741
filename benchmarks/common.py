import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from sodzoo.utils.timing import take_turns

SODZOO = [sys.executable, "-m", "sodzoo"]


@dataclass(frozen=True)
class Setting:
    data: Path
    maps: Path | None
    scratch: Path
    release: Path | None  # an earlier sodzoo, as `pip install --target` leaves it

    @property
    def images(self) -> list[Path]:
        return sorted((self.data / "test-images").iterdir())


def process(*command: object, **variables: object) -> Callable[[], object]:
    """Not through `run_process`, whose watch on memory takes time from a busy machine."""
    environment = os.environ | {name: str(value) for name, value in variables.items()}
    return partial(
        subprocess.run, list(map(str, command)), check=True, capture_output=True, env=environment
    )


def once(call: Callable[[], object]) -> float:
    began = time.perf_counter()
    call()
    return time.perf_counter() - began


def script(name: str, *arguments: object) -> Callable[[], Any]:
    return process(sys.executable, Path(__file__).with_name(name), *arguments)


def medians(calls: Mapping[str, Callable[[], object]], seconds: float = 1) -> dict[str, float]:
    return {name: median(each) for name, each in take_turns(calls, seconds).items()}


def row(work: str, ours: float, theirs: float | None = None, peer: str = "") -> str:
    """One line of the report. Both figures are seconds."""
    beside = f"; {peer} {_duration(theirs)}, {theirs / ours:.1f}×" if theirs else ""
    return f"- {work}: {_duration(ours)}{beside}"


def _duration(seconds: float) -> str:
    return f"{1000 * seconds:.1f} ms" if seconds < 0.1 else f"{seconds:.3g} s"
