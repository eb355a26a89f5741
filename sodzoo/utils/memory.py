"""A bound on memory that several caches share."""

import threading


class Allowance:
    def __init__(self, size: float) -> None:
        self.left, self._lock = size, threading.Lock()

    def take(self, size: int) -> bool:
        """Whether there were so many bytes to spare."""
        with self._lock:
            if fits := size <= self.left:
                self.left -= size
            return fits
