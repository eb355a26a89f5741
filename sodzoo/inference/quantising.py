"""Eight-bit weights and activations for OpenVINO, and what they cost."""

import math
import sys
from contextlib import redirect_stdout
from typing import Any

import numpy as np

from sodzoo.core.errors import SodzooError, require_extra
from sodzoo.core.files import PathLike
from sodzoo.data.dataset import Dataset
from sodzoo.data.images import to_square
from sodzoo.data.opening import read_image
from sodzoo.data.pictures import list_pictures
from sodzoo.engines.conversion import as_input
from sodzoo.engines.openvino import OpenVinoEngine
from sodzoo.inference.model import Model
from sodzoo.inference.predictor import Predictor
from sodzoo.scoring.evaluate import measure_model
from sodzoo.scoring.tally import Scores

CALIBRATION_IMAGES = 128


def quantise(
    graph: Any, model: Model, images: PathLike, data: PathLike | Dataset | None
) -> tuple[Any, dict[str, Any]]:
    require_extra("int8", "nncf")
    size = model.config.preprocessing.size
    if not (files := list(list_pictures(images).values())):
        raise SodzooError(f"there are no pictures in {images}")
    pairs = Dataset.of(data).scoring_pairs("val") if data else []
    files = files[:: math.ceil(len(files) / CALIBRATION_IMAGES)]
    samples = [as_input(to_square(read_image(file, model.usual), size)[None]) for file in files]
    with redirect_stdout(sys.stderr):  # NNCF logs to standard output
        import nncf

        quantised = nncf.quantize(graph, nncf.Dataset(samples), subset_size=len(samples))

    before, after = (
        Predictor.of(OpenVinoEngine(each, size, "fp32", single=False), model.usual)
        for each in (graph, quantised)
    )
    both = zip(before.stream(files), after.stream(files), strict=True)
    gaps = [np.abs(old.saliency() - new.saliency()).mean() for old, new in both]
    cost: dict[str, Any] = {"images": len(files), "mean_difference": float(np.mean(gaps))}
    if pairs:
        cost["before"], cost["after"] = (
            Scores(measure_model(each, pairs)) for each in (before, after)
        )
    return quantised, cost
