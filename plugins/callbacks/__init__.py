"""Callbacks."""

from sodzoo import Callback, hookimpl

from .early_stopping import EarlyStopping
from .sample_predictions import SamplePredictions


@hookimpl
def sodzoo_callbacks() -> dict[str, type[Callback]]:
    return {"early_stopping": EarlyStopping, "sample_predictions": SamplePredictions}
