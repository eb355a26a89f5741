"""Timing a whole process."""

import time
from collections.abc import Sequence
from contextlib import suppress
from tempfile import TemporaryFile
from typing import Any

import psutil

from sodzoo.utils.errors import SodzooError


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
