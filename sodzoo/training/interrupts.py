"""Ctrl-C as a request that is answered between steps."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def deferred_interrupts() -> Iterator[threading.Event]:
    """Ctrl-C and a scheduler's SIGTERM set the event. A second Ctrl-C acts at once."""
    requested = threading.Event()

    def request(number: int, _frame: object) -> None:
        # SIGTERM comes twice when a scheduler signals every process and torchrun passes it on.
        if requested.is_set() and number == signal.SIGINT:
            raise KeyboardInterrupt
        requested.set()

    in_main = threading.current_thread() is threading.main_thread()
    numbers = (signal.SIGINT, signal.SIGTERM) if in_main else ()
    before = {number: signal.signal(number, request) for number in numbers}
    try:
        yield requested
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
