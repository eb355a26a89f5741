"""Scoring a model on a dataset, through the same code as saved maps."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from sodzoo.data.dataset import DataLike, Dataset, Pair
from sodzoo.data.statistics import shared_range
from sodzoo.evaluation.saved_maps import announce_encoding, score_map
from sodzoo.inference.model import Model, as_model
from sodzoo.inference.predictor import Prediction, PredictOptions, Predictor
from sodzoo.io.arrays import to_bytes
from sodzoo.io.value_ranges import describe_ranges
from sodzoo.metrics.aggregate import ImageScores, Scores
from sodzoo.utils.choices import Split, check_choice
from sodzoo.utils.console import console, tracked
from sodzoo.utils.files import PathLike
from sodzoo.utils.spelling import option

R = TypeVar("R")


def evaluate(
    model: Model | PathLike | None,
    data: DataLike,
    *,
    split: Split = "test",
    tta: bool = False,
    weighted_f: bool = False,
) -> Scores:
    """Score a model on a dataset, by the protocol of the published tables.

    Args:
        model: A loaded model, anything that `load` takes, or None for the default model.
        data: A dataset's folder or zip, a `Dataset`, or a list of them to score as one.
        split: `test`, or `val` for the images that training sets aside.
        tta: Average the logits of four flips.
        weighted_f: Also measure weighted F, which is slow.

    Returns:
        The mean of each measure by name, with `per_image` and `curves`.

    Example:
        >>> s_measure = sodzoo.evaluate("lite-eorssd", data="data")["s_measure"]
    """
    check_choice("split", split, Split)
    dataset = Dataset.of(data)
    pairs = dataset.scoring_pairs(split)
    model = as_model(model)
    warn_if_seen(model, dataset, split)
    announce_encoding(dataset.encoding)
    results = measure_model(for_dataset(model, dataset), pairs, tta=tta, weighted_f=weighted_f)
    return Scores(tracked(results, "scoring", len(pairs)))


def warn_if_seen(model: Model, dataset: Dataset, split: Split) -> None:
    if model.config.training and dataset.shows_training_images(
        split, model.config.training.fingerprint
    ):
        console.print(f"Note: {model.name} was trained on images of {dataset.label(split)}.")


def for_dataset(predictor: Predictor, dataset: Dataset) -> Predictor:
    """All deep images of a dataset share one scale: the model's own, or else one estimate."""
    model, asked = predictor.preprocessing, dataset.band_options
    if not (model.value_ranges or asked.value_range) and (
        estimate := shared_range(dataset.training_images, asked)
    ):
        console.print(
            f"Deep images are read with {describe_ranges([estimate])} (estimated; set it with "
            f"{option('value_range')})"
        )
        model = replace(model, value_ranges=(estimate,) * model.channels)
    return Predictor(predictor.engine_for, model)


def predict_pairs(
    predictor: Predictor,
    function: Callable[[Pair, Prediction], R],
    pairs: Sequence[Pair],
    *,
    tta: bool = False,
) -> Iterator[R]:
    options = PredictOptions(tta, band_options=pairs[0].band_options)
    images = [pair.image for pair in pairs]
    return predictor.map(lambda each: function(pairs[each.index], each), images, options)


def measure_model(
    predictor: Predictor, pairs: Sequence[Pair], *, tta: bool = False, weighted_f: bool = False
) -> Iterator[ImageScores | None]:
    def score(pair: Pair, prediction: Prediction) -> ImageScores | None:
        predicted = prediction.assembled()
        truth = pair.read_truth_for(prediction.image, predicted.valid)
        return score_map(pair.name, to_bytes(predicted.saliency), truth, weighted_f)

    return predict_pairs(predictor, score, pairs, tta=tta)
