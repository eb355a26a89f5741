"""Scoring a folder of saved maps. This imports no torch."""

from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

import cv2
import numpy as np

from sodzoo.data.pairing import left_over, match
from sodzoo.io.arrays import Bytes, Mask
from sodzoo.io.listing import Listing, list_images
from sodzoo.io.maps import read_map
from sodzoo.io.masks import Foreground, checked_classes, read_mask
from sodzoo.metrics.aggregate import ImageScores, Scores
from sodzoo.metrics.measures import measure
from sodzoo.metrics.names import WEIGHTED_F
from sodzoo.utils.console import tracked
from sodzoo.utils.errors import SodzooError, some
from sodzoo.utils.files import PathLike
from sodzoo.utils.threads import map_ahead


def evaluate_maps(
    pred: PathLike, gt: PathLike, *, foreground: Foreground = (), weighted_f: bool = False
) -> Scores:
    """Score saved maps against masks, by the protocol of the published tables.

    Args:
        pred: A folder or zip of maps.
        gt: A folder or zip with a mask of the same name for each map.
        foreground: The salient classes of masks that hold several.
        weighted_f: Also measure weighted F, which is slow.

    Returns:
        The mean of each measure by name, with `per_image` and `curves`.

    Example:
        >>> sodzoo.evaluate_maps("data/test-labels", "data/test-labels")["mae"]
        0.0
    """
    if not (masks := list_images(gt)):
        raise SodzooError(f"there are no masks in {gt}")
    maps = match(masks, offered := list_images(pred), f"map in {pred}")
    if spare := left_over(offered, maps):
        raise SodzooError(f"no mask in {gt} for {some(spare)}")
    classes = checked_classes(foreground, masks.values())
    return Scores(measure_maps(maps, masks, classes, weighted_f=weighted_f))


def measure_maps(
    maps: Listing, masks: Listing, foreground: Sequence[str], *, weighted_f: bool = False
) -> Iterator[ImageScores]:
    def score(name: PurePosixPath) -> ImageScores:
        return score_map(name, read_map(maps[name]), read_mask(masks[name], foreground), weighted_f)

    # OutputFiles are small, so the threads may run far ahead of one slow image.
    return map_ahead(score, tracked(masks, "scoring"), ahead=128)


def at_size_of(mask: Mask, saliency: Bytes) -> Bytes:
    fits = saliency.shape == mask.shape
    return saliency if fits else np.asarray(cv2.resize(saliency, mask.shape[::-1]), np.uint8)


def score_map(name: PurePosixPath, saliency: Bytes, mask: Mask, weighted: bool) -> ImageScores:
    fitted = at_size_of(mask, saliency)
    values, curves = measure(fitted, mask)
    if weighted:
        from sodzoo.metrics.weighted_f import weighted_f

        values[WEIGHTED_F] = weighted_f(fitted, mask)
    return ImageScores(str(name.with_suffix("")), values, curves, resized=fitted is not saliency)
