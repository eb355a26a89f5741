"""Scores over a dataset. Models and saved maps go through the same code."""

from collections.abc import Iterable, Sequence
from itertools import tee
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any

import cv2
import numpy as np

from sodzoo.core.choices import Split, check_choice
from sodzoo.core.console import console, progress_bar
from sodzoo.core.errors import SodzooError
from sodzoo.core.files import PathLike
from sodzoo.core.threads import map_ahead
from sodzoo.data.dataset import Dataset, Pair, fingerprint
from sodzoo.data.images import Bytes, read_map, to_bytes
from sodzoo.data.masks import Mask, read_mask
from sodzoo.data.pairing import match
from sodzoo.data.pictures import list_pictures
from sodzoo.scoring.measures import ImageScores, measure

if TYPE_CHECKING:
    from sodzoo.inference.model import Model
    from sodzoo.inference.predictor import Prediction, Predictor

Scores = dict[str, float]
Measured = tuple[ImageScores, bool]  # and whether the map had to be resized


def evaluate(
    model: "Model | PathLike | None",
    data: PathLike | Dataset,
    *,
    split: Split = "test",
    tta: bool = False,
) -> Scores:
    """Score a model on a dataset's test or validation split."""
    from sodzoo.inference.model import Model, load

    check_choice("split", split, Split)
    dataset = Dataset.of(data)
    pairs = dataset.scoring_pairs(split)
    model = model if isinstance(model, Model) else load(model)
    if model.config.training and model.config.training.fingerprint == fingerprint(pairs):
        console.print(f"These files are named like the ones {model.name} learnt from: see --split.")
    with progress_bar() as bar:
        return score_pairs(model, bar.track(pairs, description="scoring"), tta=tta)


def score_pairs(predictor: "Predictor", pairs: Iterable[Pair], *, tta: bool = False) -> Scores:
    def score(job: "tuple[Pair, Prediction]") -> Measured:
        pair, prediction = job
        return _measure_at_mask_size(to_bytes(prediction.saliency()), pair.read_mask())

    jobs, again = tee(pairs)
    predictions = predictor.stream((pair.image for pair in again), tta=tta)
    return summarise(map_ahead(score, zip(jobs, predictions, strict=True)))


def evaluate_maps(pred: PathLike, gt: PathLike, *, foreground: Sequence[str | int] = ()) -> Scores:
    """Score a folder of saved maps against a folder of masks."""
    if not (masks := list_pictures(gt)):
        raise SodzooError(f"there are no masks in {gt}")
    maps = match(masks, list_pictures(pred), f"map in {pred}")
    classes = tuple(map(str, foreground))

    def score(name: PurePosixPath) -> Measured:
        return _measure_at_mask_size(read_map(maps[name]), read_mask(masks[name], classes))

    with progress_bar() as bar:
        return summarise(map_ahead(score, bar.track(masks, description="scoring")))


def _measure_at_mask_size(saliency: Bytes, mask: Mask) -> Measured:
    if resized := saliency.shape != mask.shape:
        saliency = np.asarray(cv2.resize(saliency, mask.shape[::-1]), np.uint8)
    return measure(saliency, mask), resized


def summarise(results: Iterable[Measured]) -> Scores:
    """Average over the images. Curves are averaged before their maximum is taken."""
    sums: dict[str, Any] = {}
    images = resized = 0
    for scores, was_resized in results:
        sums = {name: sums.get(name, 0) + value for name, value in vars(scores).items()}
        images, resized = images + 1, resized + was_resized
    mean = {name: total / images for name, total in sums.items()}
    return {
        "s_measure": mean["s_measure"],
        "mae": mean["mae"],
        "f_max": float(mean["f_curve"].max()),
        "f_mean": float(mean["f_curve"].mean()),
        "f_adaptive": mean["f_adaptive"],
        "e_max": float(mean["e_curve"].max()),
        "e_mean": float(mean["e_curve"].mean()),
        "e_adaptive": mean["e_adaptive"],
        "iou": mean["iou"],
        "images": images,
        "resized": resized,
    }
