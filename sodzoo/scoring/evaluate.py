"""Scores over a dataset. Models and saved maps go through the same code."""

from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

import cv2
import numpy as np

from sodzoo.core.choices import Split, check_choice
from sodzoo.core.console import console, tracked
from sodzoo.core.errors import SodzooError, some
from sodzoo.core.files import PathLike
from sodzoo.core.threads import map_ahead
from sodzoo.data.dataset import Dataset, Pair
from sodzoo.data.images import Bytes, Mask, read_map, to_bytes
from sodzoo.data.masks import Foreground, checked_classes, read_mask
from sodzoo.data.pairing import left_over, match
from sodzoo.data.pictures import Listing, list_pictures
from sodzoo.data.scene import announce_range
from sodzoo.scoring.measures import measure
from sodzoo.scoring.names import WEIGHTED_F
from sodzoo.scoring.tally import Measured, Scores

if TYPE_CHECKING:
    from sodzoo.inference.model import Model
    from sodzoo.inference.predictor import Prediction, Predictor


def evaluate(
    model: "Model | PathLike | None",
    data: PathLike | Dataset,
    *,
    split: Split = "test",
    tta: bool = False,
    weighted_f: bool = False,
) -> Scores:
    """Score a model on a dataset's test or validation split."""
    from sodzoo.inference.model import as_model

    check_choice("split", split, Split)
    dataset = Dataset.of(data)
    pairs = dataset.scoring_pairs(split)
    model = as_model(model)
    warn_if_seen(model, dataset, split)
    announce_range(dataset.reading, model.usual)
    results = measure_model(model, pairs, tta=tta, weighted_f=weighted_f)
    return Scores(tracked(results, "scoring", len(pairs)))


def evaluate_maps(
    pred: PathLike, gt: PathLike, *, foreground: Foreground = (), weighted_f: bool = False
) -> Scores:
    """Score a folder of saved maps against a folder of masks."""
    if not (masks := list_pictures(gt)):
        raise SodzooError(f"there are no masks in {gt}")
    maps = match(masks, offered := list_pictures(pred), f"map in {pred}")
    if spare := left_over(offered, maps):
        raise SodzooError(f"no mask in {gt} for {some(spare)}")
    classes = checked_classes(foreground, masks.values())
    return Scores(measure_maps(maps, masks, classes, weighted_f=weighted_f))


def warn_if_seen(model: "Model", dataset: Dataset, split: Split) -> None:
    if model.config.training and dataset.shows_training_images(
        split, model.config.training.fingerprint
    ):
        console.print(f"Note: {model.name} was trained on images of {dataset.label(split)}.")


def measure_model(
    predictor: "Predictor", pairs: Sequence[Pair], *, tta: bool = False, weighted_f: bool = False
) -> Iterator[Measured]:
    from sodzoo.inference.predictor import Method

    def score(job: "tuple[Pair, Prediction]") -> Measured:
        pair, prediction = job
        mask = pair.read_mask_for(*prediction.image_size)
        return _measure(pair.name, to_bytes(prediction.saliency()), mask, weighted_f)

    predictions = predictor.stream(
        [pair.image for pair in pairs], Method(tta, None, pairs[0].reading)
    )
    return map_ahead(score, zip(pairs, predictions, strict=True))


def measure_maps(
    maps: Listing, masks: Listing, foreground: Sequence[str], *, weighted_f: bool = False
) -> Iterator[Measured]:
    def score(name: PurePosixPath) -> Measured:
        return _measure(name, read_map(maps[name]), read_mask(masks[name], foreground), weighted_f)

    # Results are small, so the threads may run far ahead of one slow image.
    return map_ahead(score, tracked(masks, "scoring"), ahead=128)


def at_size_of(mask: Mask, saliency: Bytes) -> Bytes:
    fits = saliency.shape == mask.shape
    return saliency if fits else np.asarray(cv2.resize(saliency, mask.shape[::-1]), np.uint8)


def _measure(name: PurePosixPath, saliency: Bytes, mask: Mask, weighted: bool) -> Measured:
    fitted = at_size_of(mask, saliency)
    values, curves = measure(fitted, mask)
    if weighted:
        from sodzoo.scoring.weighted_f import weighted_f

        values[WEIGHTED_F] = weighted_f(fitted, mask)
    return Measured(str(name.with_suffix("")), values, curves, resized=fitted is not saliency)
