"""Recipes are built in a process of their own, which is ended if one asks for too much.

A recipe's limits bound its parameters, but not its maps or what a backbone's arguments allocate.
"""

import multiprocessing
import signal
import time
from contextlib import suppress
from multiprocessing.connection import Connection
from pathlib import Path

import psutil

import sodzoo
from sodzoo.app.drawing import Drawing, draw_recipe
from sodzoo.registry.plugins import added_files
from sodzoo.utils import limits
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.spelling import shell_spelling

WATCH_SECONDS = 0.01


class DrawingProcess:
    """It starts with the first recipe and stays, since importing torch takes seconds."""

    def __init__(self, scratch: Path) -> None:
        self.scratch = scratch
        self._process: multiprocessing.process.BaseProcess | None = None

    def draw(self, text: str) -> Drawing:
        """One at a time."""
        if not (self._process and self._process.is_alive()):
            self._start()
        try:
            self._pipe.send(text)
            self._watch()
            answer = self._pipe.recv()
        except (EOFError, ConnectionError, psutil.NoSuchProcess):
            self.close()
            raise SodzooError("building this recipe crashed; `sodzoo show` may say why") from None
        if isinstance(answer, SodzooError):
            raise answer
        return answer

    def close(self) -> None:
        if process := self._process:
            process.kill()
            process.join()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        arguments = theirs, list(added_files), self.scratch
        self._process = context.Process(target=_answer, args=arguments, daemon=True)
        self._process.start()
        self._usage = psutil.Process(self._process.pid)
        theirs.close()

    def _watch(self) -> None:
        deadline = time.monotonic() + limits.PAGE_RECIPE_SECONDS
        while not self._pipe.poll(WATCH_SECONDS):
            if self._usage.memory_info().rss > limits.PAGE_RECIPE_MEMORY:
                limit = f"{limits.PAGE_RECIPE_MEMORY:,} bytes of memory"
            elif time.monotonic() > deadline:
                limit = f"{limits.PAGE_RECIPE_SECONDS} seconds"
            else:
                continue
            self.close()
            raise SodzooError(
                f"building this recipe passes the page's limit of {limit}; use `sodzoo show` for it"
            )


def _answer(pipe: Connection, plugins: list[Path], scratch: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which ends this
    for file in plugins:
        sodzoo.add_plugin(file)
    with suppress(EOFError), shell_spelling():
        while True:
            try:
                pipe.send(draw_recipe(pipe.recv(), scratch))
            except SodzooError as error:
                pipe.send(SodzooError(str(error)))
