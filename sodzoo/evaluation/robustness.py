"""Scoring a model on corrupted images."""

from collections.abc import Iterator
from functools import partial

from sodzoo.data.dataset import DataLike
from sodzoo.data.pair import Pair
from sodzoo.evaluation.corruptions import CLEAN, CONDITIONS, CleanImage, CorruptedImage
from sodzoo.evaluation.models import prepare, score_area, score_prediction
from sodzoo.evaluation.scoring import Scoring
from sodzoo.inference.model import ModelLike
from sodzoo.inference.predictor import PredictOptions, Predictor
from sodzoo.io.gdal_cache import modest_cache
from sodzoo.metrics.aggregate import ImageScores, Scores, Totals
from sodzoo.metrics.measures import MetricChoice
from sodzoo.utils.choices import Split
from sodzoo.utils.console import tracked
from sodzoo.utils.failures import blaming
from sodzoo.utils.threads import map_ahead

NAMES = CLEAN, *CONDITIONS
CONDITIONS_AHEAD = 3  # each holds several copies of the image as floats


def evaluate_corruptions(
    model: ModelLike,
    data: DataLike,
    *,
    split: Split = "test",
    tta: bool = False,
    threshold: float = 0.5,
    objects: bool = False,
    weighted_f: bool = False,
    metrics: MetricChoice = (),
) -> dict[str, Scores]:
    """Score a model under haze, blur, noise, JPEG and low contrast, each at three strengths.

    Args:
        model: Anything that `evaluate` takes.
        data: A dataset's folder or zip, a `Dataset`, or a list of them to score as one.
        split: `test`, or `val` for the images that the model's training set aside.
        tta: Average the logits of four flips.
        threshold: The probability at which pooled scores and objects cut the map.
        objects: Also count the objects that are `found`, `missed` and `false`.
        weighted_f: Also measure weighted F, which is slow.
        metrics: Metric plugins to add: names, or dicts of a `name` and its options.

    Returns:
        The scores by condition: `clean`, `haze-1` to `haze-3`, and so on for `blur`, `noise`,
        `jpeg` and `low_contrast`. The noise is the same in every call.

    Example:
        >>> model = sodzoo.Model(nn.Conv2d(3, 1, 1), size=32)
        >>> in_thick_haze = sodzoo.evaluate_corruptions(model, "data")["haze-3"]["s_measure"]
    """
    scoring = Scoring.of(threshold, metrics, objects=objects, weighted_f=weighted_f)
    predictor, pairs = prepare(model, data, split)
    # One engine runs all conditions, or its rounding would pass for their effect. Asked for so few
    # images, `auto` keeps to floats: int8's loss was measured on clean images alone.
    engine = predictor.engine_for(len(NAMES))
    predictor = Predictor(lambda _images: engine, predictor.preprocessing)
    totals = {name: Totals() for name in NAMES}
    with modest_cache(pair.image for pair in pairs):
        for pair in tracked(pairs, "scoring"):
            for name, result in zip(NAMES, _measure(predictor, pair, scoring, tta), strict=True):
                totals[name].add(result)
    return {name: Scores(each) for name, each in totals.items()}


def _measure(
    predictor: Predictor, pair: Pair, scoring: Scoring, tta: bool
) -> Iterator[ImageScores | None]:
    with blaming(pair.image), pair.open_image(predictor.preprocessing) as opened:
        clean, truth = CleanImage(opened, str(pair.name)), None
        if clean.held and pair.is_whole_mask:
            truth = pair.read_truth_for(opened, clean.held.valid)

        images = (CorruptedImage(clean, condition) for condition in NAMES)
        if pair.area:
            yield from (score_area(predictor, pair, image, scoring, tta=tta) for image in images)
            return
        options, ahead = PredictOptions(tta, aoi=pair.aoi), CONDITIONS_AHEAD if truth else 0
        predictions = predictor.predict_open(images, options, ahead=ahead)
        score = partial(score_prediction, scoring, pair, truth=truth)
        yield from map_ahead(score, predictions, ahead) if truth else map(score, predictions)
