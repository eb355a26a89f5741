"""A run folder, as users hold it."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sodzoo.store.config import read_config
from sodzoo.store.locate import LAST, locate
from sodzoo.training.logs import read_log


@dataclass(frozen=True)
class Run:
    """A run folder. It is a path, so it goes wherever a model's folder does.

    Args:
        folder: The `out` of `train`.

    Example:
        >>> run = sodzoo.train("small.yaml", "data", "runs/first")
        >>> model = sodzoo.load(sodzoo.Run(Path("runs/first")).last)
    """

    folder: Path

    def __fspath__(self) -> str:
        return str(self.folder)

    @property
    def best(self) -> Path:
        """The model with the best validation `train.monitor`, or the last if none was scored."""
        return locate(self.folder)

    @property
    def last(self) -> Path:
        """The model as it was at the last validation."""
        return self.folder / LAST

    @property
    def scores(self) -> dict[str, float]:
        """The best model's validation scores."""
        return next(iter(read_config(self.best).scores.values()), {})

    @property
    def history(self) -> list[dict[str, Any]]:
        """The log: a dict for each logged `step`, with its losses or validation scores."""
        return read_log(self.folder)
