"""Fair timing: warmed up, and taking turns so that a busy moment hits every side."""

import time
from collections.abc import Callable, Mapping

LONG_JOB = 10_000  # images, for `auto` to choose the engine that is timed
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
