"""What the server holds for each open page: its picture, and what the models found in it."""

import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import mkdtemp

from sodzoo.app.finding import Finding
from sodzoo.inference.predictor import PredictOptions
from sodzoo.utils import limits
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.failures import blaming


@dataclass
class Visit:
    file: Path
    options: PredictOptions = field(default_factory=PredictOptions)
    findings: dict[str, Finding] = field(default_factory=dict)  # by model, from left to right

    @contextmanager
    def explaining(self) -> Iterator[None]:
        """Any failure becomes a message that names the file as its owner does."""
        try:
            with blaming(self.file):
                yield
        except SodzooError as error:
            raise SodzooError(str(error).replace(str(self.file), self.file.name)) from error


class Visits:
    """By Gradio's session. The oldest makes way, so that memory and disk stay bounded."""

    def __init__(self, folder: Path) -> None:
        self.folder, self._lock = folder, threading.RLock()
        self._visits: dict[str | None, Visit] = {}

    def get(self, session: str | None) -> Visit | None:
        return self._visits.get(session)

    def begin(self, session: str | None, name: str) -> Visit:
        """Its file is yet to be put in place. It lies alone, so GDAL finds no sidecar by it."""
        with self._lock:
            self.end(session)
            if len(self._visits) == limits.PAGE_VISITS:
                self.end(next(iter(self._visits)))
            self._visits[session] = Visit(Path(mkdtemp(dir=self.folder), name))
            return self._visits[session]

    def end(self, session: str | None) -> None:
        with self._lock:
            if visit := self._visits.pop(session, None):
                shutil.rmtree(visit.file.parent)
