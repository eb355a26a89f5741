"""int8.safetensors: how to run a model in 8-bit integers, and what that was measured to cost."""

from dataclasses import dataclass
from pathlib import Path

import safetensors.numpy

from sodzoo.io.arrays import Floats
from sodzoo.store.config import CALIBRATION, weights_digest
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.spelling import spelt

HARMLESS_LOSS = 0.001  # of S-measure


@dataclass(frozen=True)
class Calibration:
    statistics: dict[str, Floats]  # by weight: the least, greatest and mean of each input channel
    loss: float  # of S-measure against float32
    measured_on: str

    @property
    def is_harmless(self) -> bool:
        return self.loss < HARMLESS_LOSS

    def encode(self, folder: Path) -> bytes:
        """For the weights that are in the folder now, and no others."""
        header = {
            "loss": repr(self.loss),
            "measured_on": self.measured_on,
            "weights_sha256": weights_digest(folder).hexdigest(),
        }
        return safetensors.numpy.save(self.statistics, header)


def read_calibration(folder: Path | None) -> Calibration:
    remedy = spelt(
        python="sodzoo.calibrate(FOLDER, DATA)", shell="sodzoo calibrate FOLDER --data DATA"
    )
    if not (folder and (path := folder / CALIBRATION).is_file()):
        raise SodzooError(f"int8 needs a saved, unedited model that was calibrated with `{remedy}`")
    try:
        with safetensors.safe_open(path, "np") as file:
            header = file.metadata() or {}
        statistics = safetensors.numpy.load_file(path)
        calibration = Calibration(statistics, float(header["loss"]), header["measured_on"])
    except (safetensors.SafetensorError, OSError, KeyError, TypeError, ValueError) as error:
        raise SodzooError(f"{path} is damaged; make it again with `{remedy}`") from error
    if header.get("weights_sha256") != weights_digest(folder).hexdigest():
        raise SodzooError(f"{path} was made for other weights; make it again with `{remedy}`")
    return calibration
