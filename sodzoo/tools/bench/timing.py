"""Fair timing: warmed up, and taking turns so that a busy moment hits every side."""

import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from tempfile import TemporaryFile
from typing import Any

import psutil

from sodzoo.utils.errors import SodzooError

TURN_SECONDS = 0.25


def take_turns(
    calls: Mapping[str, Callable[[], object]], seconds: float, least_turns: int = 3
) -> dict[str, list[float]]:
    """The durations of each call. A call must wait for its own result, also on a GPU."""
    for call in calls.values():
        call()
    durations: dict[str, list[float]] = {name: [] for name in calls}
    deadline, turns = time.perf_counter() + seconds, 0
    while turns < least_turns or time.perf_counter() < deadline:
        for name, call in calls.items():
            turn: list[float] = []
            while sum(turn) < min(TURN_SECONDS, seconds):
                began = time.perf_counter()
                call()
                turn.append(time.perf_counter() - began)
            # The first call of a turn runs beside the last library's threads, which still spin.
            durations[name] += turn[1:] or turn
        turns += 1
    return durations


def run_process(command: Sequence[Any]) -> tuple[float, float]:
    """A whole process's seconds and its peak resident memory in megabytes."""
    began, peak = time.perf_counter(), 0
    with (
        TemporaryFile() as log,
        psutil.Popen(list(map(str, command)), stdout=log, stderr=log) as process,
    ):
        while process.poll() is None:
            with suppress(psutil.Error):
                peak = max(peak, process.memory_info().rss)
            time.sleep(0.005)
        if process.returncode:
            log.seek(0)
            raise SodzooError(f"a timed process failed: {log.read().decode(errors='replace')}")
    return time.perf_counter() - began, peak / 1e6
