"""A calibration that is good only for timing."""

import os
from contextlib import suppress
from pathlib import Path

from sodzoo.engines.calibrating import measure_statistics
from sodzoo.inference.model import Model, load
from sodzoo.store.calibration import Calibration, read_calibration
from sodzoo.store.config import CALIBRATION
from sodzoo.store.locate import find_model
from sodzoo.utils.errors import SodzooError


def calibrate_on_noise(folder: Path, like: object) -> None:
    """Of the layers that a calibrated model runs in int8, or else of all that could."""
    model = load(folder, device="cpu", engine="openvino")
    statistics = measure_statistics(model.engines.openvino.graph, [*model.preprocessing.noise(1)])
    with suppress(SodzooError):
        chosen = read_calibration(_folder_of(like)).statistics
        statistics = {name: each for name, each in statistics.items() if name in chosen}
    (folder / CALIBRATION).write_bytes(Calibration(statistics, 1, "noise").encode(folder))


def _folder_of(model: object) -> Path | None:
    if isinstance(model, Model):
        return model.engines.folder
    return find_model(model) if isinstance(model, str | os.PathLike) else None
