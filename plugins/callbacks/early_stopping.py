import math
from typing import Any

from pydantic import NonNegativeFloat, PositiveInt

from sodzoo import Callback, Measure, Progress


class EarlyStopping(Callback):
    """Ends the run after `patience` validations in a row that are no better.

    Better means by more than `min_delta`, in the measure `monitor`, which is `train.monitor`
    unless given.
    """

    affects_weights = True

    def __init__(
        self,
        *,
        patience: PositiveInt = 5,
        min_delta: NonNegativeFloat = 0.0,
        monitor: Measure | None = None,
    ) -> None:
        self.patience, self.min_delta, self.monitor = patience, min_delta, monitor
        self.best, self.waited = -math.inf, 0

    def on_validation(self, progress: Progress, scores: dict[str, float]) -> None:
        measure = self.monitor or progress.monitor
        merit = -scores[measure] if progress.lower_is_better(measure) else scores[measure]
        if merit > self.best + self.min_delta:
            self.best, self.waited = merit, 0
        else:
            self.waited += 1
        if self.waited >= self.patience:
            progress.stop()

    def state_dict(self) -> dict[str, Any]:
        return {"best": self.best, "waited": self.waited}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.best, self.waited = state["best"], state["waited"]
