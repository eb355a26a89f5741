"""Scoring a model on a dataset, through the same code as saved maps."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import replace
from functools import partial
from itertools import groupby
from tempfile import TemporaryFile
from typing import TYPE_CHECKING, TypeVar

import numpy as np

from sodzoo.data.dataset import DataLike, Dataset
from sodzoo.data.pair import Pair
from sodzoo.data.statistics import shared_range
from sodzoo.evaluation.overlap import pairs_for, was_trained_on
from sodzoo.evaluation.saved_maps import announce_encoding
from sodzoo.evaluation.scoring import USUAL, ReadMap, Scoring
from sodzoo.inference.model import ModelLike, as_model
from sodzoo.inference.predictor import Prediction, PredictOptions, Predictor
from sodzoo.inference.tiled_prediction import Part, predict_tiles
from sodzoo.inference.tiling import Grid
from sodzoo.io.arrays import Window, shifted, sides_of, to_bytes, whole
from sodzoo.io.gdal_cache import modest_cache
from sodzoo.io.maps import SavedMap
from sodzoo.io.preprocessing import ScaledImage
from sodzoo.io.records import MapTraits
from sodzoo.io.truth import Truth
from sodzoo.io.value_ranges import describe_ranges
from sodzoo.io.windows import relative_to
from sodzoo.metrics.aggregate import ImageScores, Scores
from sodzoo.metrics.measures import MetricChoice
from sodzoo.utils.choices import Split, check_choice
from sodzoo.utils.console import console, tracked
from sodzoo.utils.spelling import option

if TYPE_CHECKING:
    from sodzoo.io.shapes import Shapes

R = TypeVar("R")


def evaluate(
    model: ModelLike,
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
        model: A `Model`, a torch module, anything that `load` takes, or None for the default.
        data: A dataset's folder or zip, a `Dataset`, or a list of them to score as one.
        split: `test`, or `val` for the images that the model's training set aside.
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
    scoring = Scoring.of(threshold, metrics, objects=objects, weighted_f=weighted_f)
    predictor, pairs = prepare(model, data, split)
    results = measure_model(predictor, pairs, scoring, tta=tta)
    with modest_cache(pair.image for pair in pairs):
        return Scores(tracked(results, "scoring", len(pairs)))


def prepare(model: ModelLike, data: DataLike, split: Split) -> tuple[Predictor, list[Pair]]:
    """What to score with and on. It also tells the user what they should know of the scores."""
    check_choice("split", split, Split)
    dataset, loaded = Dataset.of(data), as_model(model)
    pairs = pairs_for(loaded.config, dataset, split)
    # A strip's scene is among the training files, though none of its pixels was learnt.
    are_held_strips = loaded.config.validation and any(pair.area for pair in pairs)
    if not are_held_strips and was_trained_on(loaded.config, dataset, split):
        console.print(f"Note: {loaded.name} was trained on images of {dataset.label(split)}.")
    announce_encoding(dataset.encoding)
    return for_dataset(loaded, dataset), pairs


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
    # Joined datasets may each have an area of interest, or hold out strips.
    for (is_part, aoi), alike in groupby(pairs, lambda pair: (bool(pair.area), pair.aoi)):
        if not is_part:
            score = partial(score_prediction, scoring)
            yield from predict_pairs(predictor, score, [*alike], tta=tta, aoi=aoi)
            continue
        for pair in alike:
            with pair.open_image(predictor.preprocessing) as image:
                scores = score_area(predictor, pair, image, scoring, tta=tta)
            yield scores


def score_prediction(
    scoring: Scoring, pair: Pair, prediction: Prediction, truth: Truth | None = None
) -> ImageScores | None:
    """`truth` is the pair's whole mask, if that has been read already."""
    image = prediction.image
    if not pair.is_whole_mask:
        with _on_disk(prediction.parts, whole(image.size)) as read_map:
            return scoring.of_area(pair, image.reader, read_map, prediction.traits)
    predicted = prediction.assembled()
    saved = SavedMap(to_bytes(predicted.saliency), predicted.valid)
    truth = truth or pair.read_truth_for(image, saved.valid)
    scores = scoring.whole(pair.name, saved.saliency, truth)
    return scoring.with_objects(scores, pair, image.reader, saved.part, prediction.traits)


def score_area(
    predictor: Predictor, pair: Pair, image: ScaledImage, scoring: Scoring, *, tta: bool
) -> ImageScores | None:
    with _map_of_area(predictor, pair, image, tta=tta) as read_map:
        grain = (image.model.chip_side(image.reader) or 1) / image.model.size
        traits = MapTraits(max(1, grain), image.model.separates_objects)
        return scoring.of_area(pair, image.reader, read_map, traits)


@contextmanager
def predicted_area(
    predictor: Predictor, pair: Pair, *, tta: bool = False
) -> Iterator[tuple[ScaledImage, ReadMap]]:
    with (
        pair.open_image(predictor.preprocessing) as image,
        _map_of_area(predictor, pair, image, tta=tta) as read_map,
    ):
        yield image, read_map


def _map_of_area(
    predictor: Predictor, pair: Pair, image: ScaledImage, *, tta: bool
) -> AbstractContextManager[ReadMap]:
    """The network sees nothing outside the pair's area, where it may have trained."""
    model, area = predictor.preprocessing, pair.area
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
    return _on_disk(parts, area)


@contextmanager
def _on_disk(parts: Iterable[Part], area: Window) -> Iterator[ReadMap]:
    """An area's map, which comes once and in parts, as one that can be read by any window."""
    with TemporaryFile() as file:
        saliency, valid = np.memmap(file, np.uint8, shape=(2, *sides_of(area)[::-1]))
        for part in parts:
            saliency[part.window] = to_bytes(part.saliency)
            valid[part.window] = True if part.valid is None else part.valid
        saved = SavedMap(np.asarray(saliency), np.asarray(valid).view(bool))
        yield lambda window: saved.part(relative_to(window, area))
