"""Logs a run's recipe and curves to MLflow. A resumed run goes on in the same MLflow run.

    pip install mlflow
    export MLFLOW_TRACKING_URI=sqlite:///mlflow.db
    sodzoo train lite --data EORSSD --out runs/lite \\
        --plugin examples/mlflow_callback.py --set train.callbacks=mlflow

The address is not an option, since it may hold a password and options go into the model's card.
"""

import os
import time
from collections.abc import Iterator
from typing import Any

import sodzoo

os.environ["MLFLOW_DISABLE_TELEMETRY"] = "true"  # before the import, which would start it

from mlflow import MlflowClient
from mlflow.entities import Metric, Param


class MLflow(sodzoo.Callback):
    """Logs the training settings, losses and validation scores to an MLflow `experiment`."""

    def __init__(self, *, experiment: str = "sodzoo") -> None:
        self.client = MlflowClient()
        found = self.client.get_experiment_by_name(experiment)
        self.experiment = (
            found.experiment_id if found else self.client.create_experiment(experiment)
        )
        self.run_id: str | None = None

    def on_start(self, progress: sodzoo.Progress) -> None:
        if self.run_id:
            self.client.update_run(self.run_id, status="RUNNING")
            return
        run = self.client.create_run(self.experiment, run_name=progress.folder.name)
        self.run_id = run.info.run_id
        settings = {"recipe": progress.recipe["name"], **progress.recipe["train"]}
        self.client.log_batch(self.run_id, params=[*flattened(settings)])

    def on_log(self, progress: sodzoo.Progress, values: dict[str, float]) -> None:
        now = round(1000 * time.time())
        metrics = [
            # MLflow refuses the apostrophe of "loss/teacher's features".
            Metric(name.replace("'", ""), value, now, progress.step)
            for name, value in values.items()
        ]
        self.client.log_batch(self.run_id, metrics=metrics)

    def on_end(self, progress: sodzoo.Progress) -> None:
        self.client.set_terminated(self.run_id, "FINISHED" if progress.finished else "KILLED")

    def state_dict(self) -> dict[str, Any]:
        return {"run_id": self.run_id}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self.run_id = state["run_id"]


def flattened(settings: dict[str, Any], prefix: str = "") -> Iterator[Param]:
    for name, value in settings.items():
        if isinstance(value, dict):
            yield from flattened(value, f"{prefix}{name}.")
        else:
            yield Param(prefix + name, str(value))


@sodzoo.hookimpl
def sodzoo_callbacks() -> dict[str, type[sodzoo.Callback]]:
    return {"mlflow": MLflow}
