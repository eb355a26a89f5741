"""Scoring a folder of saved maps. This imports no torch."""

from collections.abc import Callable, Iterator
from pathlib import PurePosixPath

import cv2
import numpy as np

from sodzoo.data.pairing import left_over, match
from sodzoo.io.arrays import Bytes, Mask
from sodzoo.io.listing import Listing, list_images
from sodzoo.io.maps import read_map
from sodzoo.io.masks import WHITE, Classes, MaskEncoding, Truth
from sodzoo.metrics.aggregate import ImageScores, Scores
from sodzoo.metrics.measures import measure
from sodzoo.metrics.names import WEIGHTED_F
from sodzoo.utils.console import console, tracked
from sodzoo.utils.errors import SodzooError, some
from sodzoo.utils.files import PathLike
from sodzoo.utils.threads import map_ahead


def evaluate_maps(
    pred: PathLike,
    gt: PathLike,
    *,
    foreground: Classes = (),
    ignore: Classes = (),
    weighted_f: bool = False,
) -> Scores:
    """Score saved maps against masks, by the protocol of the published tables.

    Args:
        pred: A folder or zip of maps.
        gt: A folder or zip with a mask of the same name for each map.
        foreground: The salient classes of masks that hold several.
        ignore: The classes that mean unlabelled, and are left out.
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
    encoding = MaskEncoding.of(masks.values(), foreground, ignore)
    announce_encoding(encoding)
    return Scores(
        measure_maps(maps, lambda name: encoding.read(masks[name]), weighted_f=weighted_f)
    )


def announce_encoding(encoding: MaskEncoding) -> None:
    if encoding.brightness != WHITE or encoding.nodata == "a class":
        console.print(f"In the masks, {encoding}")


def measure_maps(
    maps: Listing, read_truth: Callable[[PurePosixPath], Truth], *, weighted_f: bool = False
) -> Iterator[ImageScores | None]:
    def score(name: PurePosixPath) -> ImageScores | None:
        saved, truth = read_map(maps[name]), read_truth(name)
        truth.require_same_ground(saved.georeference, f"{maps[name]} and its mask")
        return score_map(name, saved.saliency, truth.within(saved.valid), weighted_f)

    # Results are small, so the threads may run far ahead of one slow image.
    return map_ahead(score, tracked(maps, "scoring"), ahead=128)


def at_size_of(mask: Mask, saliency: Bytes) -> Bytes:
    fits = saliency.shape == mask.shape
    return saliency if fits else np.asarray(cv2.resize(saliency, mask.shape[::-1]), np.uint8)


def score_map(
    name: PurePosixPath, saliency: Bytes, truth: Truth, weighted: bool
) -> ImageScores | None:
    """None if no pixel is labelled."""
    if truth.valid is not None and not truth.valid.any():
        return None
    fitted = at_size_of(truth.mask, saliency)
    values, curves = measure(fitted, truth.mask, truth.valid)
    if weighted:
        from sodzoo.metrics.weighted_f import weighted_f

        values[WEIGHTED_F] = weighted_f(fitted, truth.mask, truth.valid)
    return ImageScores(str(name.with_suffix("")), values, curves, resized=fitted is not saliency)
