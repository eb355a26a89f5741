"""Prepares a model to run in 8-bit integers, and measures what that costs."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np

from sodzoo.data.cells import spread
from sodzoo.data.dataset import DataLike, Dataset
from sodzoo.data.frames import Frames
from sodzoo.data.pair import Pair
from sodzoo.data.scenes import survey
from sodzoo.data.windows import Windows
from sodzoo.engines.calibrating import CALIBRATION_IMAGES, choose_statistics
from sodzoo.engines.graph import weighted_layers
from sodzoo.engines.int8 import quantised
from sodzoo.engines.openvino import OpenVinoEngine
from sodzoo.evaluation.models import for_dataset, measure_model
from sodzoo.evaluation.overlap import pairs_for, was_trained_on
from sodzoo.inference.model import Model, load
from sodzoo.inference.predictor import Prediction, PredictOptions, Predictor
from sodzoo.io.arrays import Floats, Values
from sodzoo.io.bands import AS_STORED
from sodzoo.io.listing import File, list_images
from sodzoo.io.preprocessing import Preprocessing, ScaledImage, network_input
from sodzoo.metrics.aggregate import Scores
from sodzoo.store.calibration import Calibration
from sodzoo.store.config import CALIBRATION
from sodzoo.store.folder import write_model
from sodzoo.store.locate import find_model
from sodzoo.utils.console import tracked
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.files import PathLike


def calibrate(model: PathLike, data: DataLike) -> dict[str, Any]:
    """Let a model run with `precision="int8"`, and record what that costs in S-measure.

    Training images set the ranges and choose the layers that stay in float. The loss is then
    measured on the validation split.

    Args:
        model: A model folder or a run. The calibration is written into it.
        data: A dataset's folder or zip, a `Dataset`, or a list of them.

    Returns:
        The `file`, the S-measure in `fp32` and in `int8`, the `loss` and what it was
        `measured_on`, whether that is `harmless` enough for `auto`, and the counts of `layers`
        and `int8_layers`.

    Example:
        >>> run = sodzoo.train("small.yaml", "data", "runs/to-calibrate")
        >>> loss = sodzoo.calibrate(run, "data")["loss"]
    """
    if not (folder := find_model(Path(model))):
        raise SodzooError(f"{model} is not a model folder or a run; pull it into a folder first")
    loaded, dataset = load(folder, device="cpu", engine="openvino"), Dataset.of(data)
    held = pairs_for(loaded.config, dataset, "val")
    takes, graph = for_dataset(loaded, dataset).preprocessing, loaded.engines.openvino.graph
    learnt, _ = dataset.training_pairs(
        validation=loaded.config.validation or True, tiled=takes.tiled
    )
    statistics = _statistics(graph, _squares(learnt, takes))
    exact, rounded = (
        _scores(_predictor(each, takes), held)["s_measure"]
        for each in (graph, quantised(graph, statistics))
    )
    seen = ", seen in training" if was_trained_on(loaded.config, dataset, "val") else ""
    calibration = Calibration(statistics, exact - rounded, dataset.label("val") + seen)
    write_model(folder, {CALIBRATION: calibration.encode(folder)})
    return {
        "file": str(folder / CALIBRATION),
        "fp32": exact,
        "int8": rounded,
        "loss": calibration.loss,
        "measured_on": calibration.measured_on,
        "harmless": calibration.is_harmless,
        "layers": len(dict(weighted_layers(graph))),
        "int8_layers": len(statistics),
    }


def calibrate_on_pictures(
    model: Model, images: PathLike, data: PathLike | Dataset | None
) -> tuple[dict[str, Floats], dict[str, Any]]:
    """For an export: the statistics, and how far they move the maps and any scores."""
    if not (files := spread([*list_images(images).values()], CALIBRATION_IMAGES)):
        raise SodzooError(f"there are no pictures in {images}")
    pairs = pairs_for(model.config, Dataset.of(data), "val") if data else []
    takes, graph = model.preprocessing, model.engines.openvino.graph
    statistics = _statistics(graph, [_square(file, takes) for file in files])
    both = [_predictor(each, takes) for each in (graph, quantised(graph, statistics))]
    maps = [each.map(Prediction.saliency, files, PredictOptions()) for each in both]
    gaps = [np.abs(old - new).mean() for old, new in zip(*maps, strict=True)]
    cost: dict[str, Any] = {"images": len(files), "mean_difference": float(np.mean(gaps))}
    if pairs:
        cost["before"], cost["after"] = (_scores(each, pairs) for each in both)
    return statistics, cost


def _statistics(graph: Any, squares: Sequence[Values]) -> dict[str, Floats]:
    if not (statistics := choose_statistics(graph, squares)):
        raise SodzooError("this network has no convolution or linear layer to run in int8")
    return statistics


def _squares(pairs: Sequence[Pair], model: Preprocessing) -> list[Values]:
    pairs = spread(pairs, CALIBRATION_IMAGES)
    samples = (
        Windows(survey(pairs), model, 0, CALIBRATION_IMAGES)
        if model.tiled
        else Frames(pairs, model)
    )
    indices = tracked(range(len(samples)), "reading")
    return [samples.read(index, model.size)[..., : model.channels] for index in indices]


def _square(file: File, model: Preprocessing) -> Values:
    with closing(ScaledImage.open(file, model, AS_STORED)) as image:
        return network_input(image.read(), model.size, model.inner_size(image.reader))


def _predictor(graph: Any, model: Preprocessing) -> Predictor:
    engine = OpenVinoEngine(graph, model, "fp32", single=False)
    return Predictor(lambda _images: engine, model)


def _scores(predictor: Predictor, pairs: Sequence[Pair]) -> Scores:
    return Scores(tracked(measure_model(predictor, pairs), "scoring", len(pairs)))
