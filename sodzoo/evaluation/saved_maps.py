"""Scoring saved maps. This imports no torch."""

from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from sodzoo.data.labelling import Labelling, labels_for
from sodzoo.data.pair import Pair
from sodzoo.data.pairing import left_over, match
from sodzoo.evaluation.scoring import Scoring
from sodzoo.io.gdal_cache import modest_cache
from sodzoo.io.inputs import open_image
from sodzoo.io.listing import File, Listing, holds_shapes, list_images
from sodzoo.io.maps import MapReader, read_map
from sodzoo.io.masks import Classes, MaskEncoding
from sodzoo.io.records import traits_of
from sodzoo.io.truth import Truth, require_same_ground
from sodzoo.metrics.aggregate import ImageScores, Scores
from sodzoo.metrics.measures import MetricChoice
from sodzoo.utils.console import console, tracked
from sodzoo.utils.errors import SodzooError, some
from sodzoo.utils.files import PathLike
from sodzoo.utils.threads import map_ahead

if TYPE_CHECKING:
    from sodzoo.data.shape_labels import ShapeEncoding

RESULTS_AHEAD = 128  # they are small, so the threads may run far ahead of one slow image


def evaluate_maps(
    pred: PathLike,
    gt: PathLike,
    *,
    aoi: PathLike | None = None,
    foreground: Classes = (),
    ignore: Classes = (),
    threshold: float = 0.5,
    objects: bool = False,
    weighted_f: bool = False,
    metrics: MetricChoice = (),
) -> Scores:
    """Score saved maps by the protocol of the published tables. A scene may have any size.

    Args:
        pred: A map, or a folder or zip of them.
        gt: A mask of the same name for each map, or polygons, or a COCO file.
        aoi: Polygons around the part to score.
        foreground: The salient classes of labels that hold several, as for `Dataset`.
        ignore: The classes that mean unlabelled, and are left out.
        threshold: The probability at which pooled scores and objects cut the map.
        objects: Also count the objects that are `found`, `missed` and `false`.
        weighted_f: Also measure weighted F, which is slow.
        metrics: Metric plugins to add: names, or dicts of a `name` and its options.

    Returns:
        Each measure by name, with `per_image` and `curves`.

    Example:
        >>> sodzoo.evaluate_maps("data/test-labels", "data/test-labels")["mae"]
        0.0
    """
    scoring = Scoring.of(threshold, metrics, objects=objects, weighted_f=weighted_f)
    if not (labels := labels_for(pred, gt)):
        raise SodzooError(f"there are no masks or polygons in {gt}")
    if not (maps := list_images(pred)):
        raise SodzooError(f"there are no maps in {pred}")
    if not any(map(holds_shapes, labels.values())):
        # Here it is the maps whose names may carry a tag, as in `0001_sal.png`.
        offered, maps = maps, match(labels, maps, f"map in {pred}")
        if spare := left_over(offered, maps):
            raise SodzooError(f"no mask in {gt} for {some(spare)}")
    labelling = Labelling([*labels.values()], foreground, ignore, aoi)
    announce_encoding(labelling.encoding)
    pairs = tracked(labelling.pairs(maps, labels), "scoring")
    with modest_cache(maps.values()):
        return Scores(map_ahead(partial(_score, scoring), pairs, ahead=RESULTS_AHEAD))


def _score(scoring: Scoring, pair: Pair) -> ImageScores | None:
    """The pair's image is the map."""
    if is_whole := pair.is_whole_mask:
        scores = _score_whole(scoring, pair.name, pair.image, pair.read_truth())
        if not scoring.objects:
            return scores
    with closing(open_image(pair.image)) as image:
        read, traits = MapReader.for_scoring(image, pair.image).read, traits_of(pair.image)
        if is_whole:
            return scoring.with_objects(scores, pair, image, read, traits)
        return scoring.of_area(pair, image, read, traits)


def _score_whole(
    scoring: Scoring, name: PurePosixPath, file: File, truth: Truth
) -> ImageScores | None:
    saved = read_map(file)
    require_same_ground(truth.georeference, saved.georeference, f"{file} and its mask")
    return scoring.whole(name, saved.saliency, truth.within(saved.valid))


def announce_encoding(encoding: "MaskEncoding | ShapeEncoding") -> None:
    if not encoding.is_plain:
        console.print(f"In the masks, {encoding}")


def measure_maps(
    maps: Listing, read_truth: Callable[[PurePosixPath], Truth], scoring: Scoring
) -> Iterator[ImageScores | None]:
    def score(name: PurePosixPath) -> ImageScores | None:
        return _score_whole(scoring, name, maps[name], read_truth(name))

    return map_ahead(score, tracked(maps, "scoring"), ahead=RESULTS_AHEAD)
