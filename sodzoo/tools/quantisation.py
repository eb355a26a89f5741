"""Eight-bit weights and activations for OpenVINO, and what they cost."""

import math
import sys
from contextlib import closing, redirect_stdout
from typing import Any

import numpy as np

from sodzoo.data.dataset import Dataset
from sodzoo.engines.conversion import as_input
from sodzoo.engines.openvino import OpenVinoEngine
from sodzoo.evaluation.models import measure_model
from sodzoo.evaluation.overlap import pairs_for
from sodzoo.inference.model import Model
from sodzoo.inference.predictor import Prediction, PredictOptions, Predictor
from sodzoo.io.arrays import Floats
from sodzoo.io.bands import AS_STORED
from sodzoo.io.listing import File, list_images
from sodzoo.io.preprocessing import Preprocessing, ScaledImage, network_input
from sodzoo.metrics.aggregate import Scores
from sodzoo.utils.errors import SodzooError, require_extra
from sodzoo.utils.files import PathLike
from sodzoo.utils.quiet import without_openvino_telemetry

CALIBRATION_IMAGES = 128


def quantise(
    graph: Any, model: Model, images: PathLike, data: PathLike | Dataset | None
) -> tuple[Any, dict[str, Any]]:
    require_extra("int8", "nncf")
    if not (files := list(list_images(images).values())):
        raise SodzooError(f"there are no pictures in {images}")
    pairs = pairs_for(model.config, Dataset.of(data), "val") if data else []
    files = files[:: math.ceil(len(files) / CALIBRATION_IMAGES)]
    samples = [_sample(file, model.preprocessing) for file in files]
    with redirect_stdout(sys.stderr), without_openvino_telemetry():  # NNCF logs to standard output
        import nncf

        quantised = nncf.quantize(graph, nncf.Dataset(samples), subset_size=len(samples))

    both = [_predictor(each, model.preprocessing) for each in (graph, quantised)]
    maps = [each.map(Prediction.saliency, files, PredictOptions()) for each in both]
    gaps = [np.abs(old - new).mean() for old, new in zip(*maps, strict=True)]
    cost: dict[str, Any] = {"images": len(files), "mean_difference": float(np.mean(gaps))}
    if pairs:
        cost["before"], cost["after"] = (Scores(measure_model(each, pairs)) for each in both)
    return quantised, cost


def _sample(file: File, model: Preprocessing) -> Floats:
    with closing(ScaledImage.open(file, model, AS_STORED)) as image:
        return as_input(
            network_input(image.read(), model.size, model.inner_size(image.reader))[None]
        )


def _predictor(graph: Any, model: Preprocessing) -> Predictor:
    engine = OpenVinoEngine(graph, model, "fp32", single=False)
    return Predictor(lambda _images: engine, model)
