"""Scoring a model on a dataset, through the same code as saved maps."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import groupby
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from sodzoo.data.dataset import DataLike, Dataset
from sodzoo.data.pair import Pair
from sodzoo.data.statistics import shared_range
from sodzoo.evaluation.saved_maps import announce_encoding
from sodzoo.evaluation.scoring import USUAL, ReadMap, Scoring
from sodzoo.inference.model import Model, as_model
from sodzoo.inference.predictor import Prediction, PredictOptions, Predictor
from sodzoo.inference.tiled_prediction import Part, predict_tiles
from sodzoo.inference.tiling import Grid
from sodzoo.io.arrays import Window, shifted, sides_of, to_bytes, whole
from sodzoo.io.gdal_cache import modest_cache
from sodzoo.io.maps import SavedMap
from sodzoo.io.preprocessing import ScaledImage
from sodzoo.io.records import MapTraits
from sodzoo.io.value_ranges import describe_ranges
from sodzoo.metrics.aggregate import ImageScores, Scores
from sodzoo.metrics.measures import MetricChoice
from sodzoo.utils.choices import Split, check_choice
from sodzoo.utils.console import console, tracked
from sodzoo.utils.files import PathLike
from sodzoo.utils.spelling import option

if TYPE_CHECKING:
    from sodzoo.io.shapes import Shapes

R = TypeVar("R")


def evaluate(
    model: Model | PathLike | None,
    data: DataLike,
    *,
    split: Split = "test",
    tta: bool = False,
    threshold: float = 0.5,
    objects: bool = False,
    weighted_f: bool = False,
    metrics: MetricChoice = (),
) -> Scores:
    """Score a model on a dataset, by the protocol of the published tables.

    Args:
        model: A loaded model, anything that `load` takes, or None for the default model.
        data: A dataset's folder or zip, a `Dataset`, or a list of them to score as one.
        split: `test`, or `val` for the images that training sets aside.
        tta: Average the logits of four flips.
        threshold: The probability at which pooled scores and objects cut the map.
        objects: Also count the objects that are `found`, `missed` and `false`.
        weighted_f: Also measure weighted F, which is slow.
        metrics: Metric plugins to add: names, or dicts of a `name` and its options.

    Returns:
        Each measure by name, with `per_image` and `curves`.

    Example:
        >>> s_measure = sodzoo.evaluate("lite-eorssd", data="data")["s_measure"]
    """
    check_choice("split", split, Split)
    scoring = Scoring.of(threshold, metrics, objects=objects, weighted_f=weighted_f)
    dataset, model = Dataset.of(data), as_model(model)
    pairs = dataset.scoring_pairs(split, tiled=model.preprocessing.tiled)
    warn_if_seen(model, dataset, split)
    announce_encoding(dataset.encoding)
    results = measure_model(for_dataset(model, dataset), pairs, scoring, tta=tta)
    with modest_cache(pair.image for pair in pairs):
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
    aoi: "Shapes | None" = None,
) -> Iterator[R]:
    options = PredictOptions(tta, band_options=pairs[0].band_options, aoi=aoi)
    images = [pair.image for pair in pairs]
    return predictor.map(lambda each: function(pairs[each.index], each), images, options)


def measure_model(
    predictor: Predictor, pairs: Sequence[Pair], scoring: Scoring = USUAL, *, tta: bool = False
) -> Iterator[ImageScores | None]:
    def score(pair: Pair, prediction: Prediction) -> ImageScores | None:
        image = prediction.image
        if not pair.is_whole_mask:
            with _on_disk(prediction.parts, whole(image.size)) as read_map:
                return scoring.of_area(pair, image.reader, read_map, prediction.traits)
        predicted = prediction.assembled()
        saved = SavedMap(to_bytes(predicted.saliency), predicted.valid)
        scores = scoring.whole(pair.name, saved.saliency, pair.read_truth_for(image, saved.valid))
        return scoring.with_objects(scores, pair, image.reader, saved.part, prediction.traits)

    # Joined datasets may each have an area of interest, or hold out strips.
    for (is_part, aoi), alike in groupby(pairs, lambda pair: (bool(pair.area), pair.aoi)):
        if is_part:
            yield from (_score_area(predictor, pair, scoring, tta=tta) for pair in alike)
        else:
            yield from predict_pairs(predictor, score, [*alike], tta=tta, aoi=aoi)


def _score_area(
    predictor: Predictor, pair: Pair, scoring: Scoring, *, tta: bool
) -> ImageScores | None:
    with predicted_area(predictor, pair, tta=tta) as (image, read_map):
        grain = (image.model.chip_side(image.reader) or 1) / image.model.size
        traits = MapTraits(max(1, grain), image.model.separates_objects)
        return scoring.of_area(pair, image.reader, read_map, traits)


@contextmanager
def predicted_area(
    predictor: Predictor, pair: Pair, *, tta: bool = False
) -> Iterator[tuple[ScaledImage, ReadMap]]:
    """The network sees nothing outside the pair's area, where it may have trained."""
    model, area = predictor.preprocessing, pair.area
    with pair.open_image(model) as image:
        side = model.chip_side(image.reader)
        assert area
        assert side
        grid = Grid(sides_of(area), side)
        parts = predict_tiles(
            predictor.engine_for(len(grid)),
            lambda window: image.read(shifted(window, area)),
            grid,
            model.size,
            model.inner_sides(grid.sides, side),
            tta=tta,
        )
        with _on_disk(parts, area) as read_map:
            yield image, read_map


@contextmanager
def _on_disk(parts: Iterable[Part], area: Window) -> Iterator[ReadMap]:
    """An area's map, which comes once and in parts, as one that can be read by any window."""
    with TemporaryFile() as file:
        saliency, valid = np.memmap(file, np.uint8, shape=(2, *sides_of(area)[::-1]))
        for part in parts:
            saliency[part.window] = to_bytes(part.saliency)
            valid[part.window] = True if part.valid is None else part.valid
        saved, (rows, columns) = SavedMap(np.asarray(saliency), np.asarray(valid).view(bool)), area
        back = np.s_[-rows.start : 0, -columns.start : 0]
        yield lambda window: saved.part(shifted(window, back))
