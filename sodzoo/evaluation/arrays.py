"""Scoring arrays and tensors as they come, through the same code as saved maps."""

from pathlib import PurePosixPath
from typing import Any

import numpy as np

from sodzoo.evaluation.scoring import Scoring
from sodzoo.io.arrays import Bytes, Mask, Values, to_bytes
from sodzoo.io.truth import Truth
from sodzoo.metrics.aggregate import Scores, Totals
from sodzoo.metrics.measures import MetricChoice
from sodzoo.utils.errors import SodzooError

ROUNDING = 1e-3  # by which resizing may carry a probability out of [0, 1]
UNNAMED = PurePosixPath("map")


class Metrics:
    """The measures of `evaluate_maps`, summed over arrays or tensors in constant memory.

    Args:
        threshold: The probability at which pooled scores cut the map.
        weighted_f: Also measure weighted F, which is slow.
        metrics: Metric plugins to add: names, or dicts of a `name` and its options.

    Example:
        >>> metrics, mask = sodzoo.Metrics(), torch.eye(8)
        >>> metrics.update(torch.sigmoid(20 * mask - 10), mask)
        >>> metrics.compute()["iou"]
        1.0
    """

    def __init__(
        self, *, threshold: float = 0.5, weighted_f: bool = False, metrics: MetricChoice = ()
    ) -> None:
        self._scoring = Scoring.of(threshold, metrics, weighted_f=weighted_f)
        self.reset()

    def update(self, saliency: Any, mask: Any, valid: Any = None) -> None:
        """Add one map or a batch. Each argument is H×W, N×H×W, N×1×H×W, or a list of maps.

        Args:
            saliency: Probabilities in [0, 1], or bytes. It is resized if its mask's size differs.
            mask: Booleans, or values up to 1 or 255, which are cut at one half.
            valid: True for the pixels that count, in the mask's shape. By default, all.
        """
        maps = [_as_bytes(each) for each in _planes(saliency, "saliency")]
        masks = [_as_mask(each, "mask") for each in _planes(mask, "mask")]
        if len(maps) != len(masks):
            raise SodzooError(f"saliency= holds {len(maps)} map(s), and mask= {len(masks)}")
        truths = [Truth(each, None) for each in masks]
        if valid is not None:
            counted = [_as_mask(each, "valid") for each in _planes(valid, "valid")]
            if [each.shape for each in counted] != [each.shape for each in masks]:
                raise SodzooError("valid= must have the shape of mask=")
            truths = [*map(Truth, masks, counted)]
        # All are scored before any is added, so that a refused batch leaves no trace.
        results = [self._scoring.whole(UNNAMED, *each) for each in zip(maps, truths, strict=True)]
        for result in results:
            self._totals.add(result)

    def compute(self) -> Scores:
        """Each measure by name over all maps so far, with `curves`. `per_image` is empty."""
        if not (self._totals.images or self._totals.unlabelled):
            raise SodzooError("there is nothing to score; call update first")
        return Scores(self._totals)

    def reset(self) -> None:
        """Forget all maps, as at the start of an epoch."""
        self._totals = Totals(per_image=None)


def _planes(given: Any, name: str) -> list[Values]:
    if isinstance(given, list | tuple):
        return [plane for each in given for plane in _planes(each, name)]
    if hasattr(given, "detach"):  # a tensor; asking torch would mean importing it
        given = given.detach().cpu()
        given = given.float() if given.is_floating_point() else given  # NumPy lacks bfloat16
    array = np.asarray(given)
    match array.shape if array.size and array.dtype.kind in "buif" else ():
        case (_, _):
            return [array]
        case (_, _, 1):
            return [array[..., 0]]
        case (_, _, width) if width != 3:  # which would be one colour picture
            return [*array]
        case (_, 1, _, _):
            return [*array[:, 0]]
    raise SodzooError(
        f"{name}= must be H×W, N×H×W or N×1×H×W real numbers, not {array.dtype} of shape "
        f"{array.shape}"
    )


def _as_bytes(saliency: Values) -> Bytes:
    if saliency.dtype != np.uint8:
        low, high = saliency.min(), saliency.max()
        if np.isnan(low):
            raise SodzooError("saliency= holds NaN; replace it, and leave it out with valid=")
        if low < -ROUNDING or high > 1 + ROUNDING:
            raise SodzooError(
                f"saliency= runs from {low:g} to {high:g}, and must be probabilities in [0, 1]; "
                "take the sigmoid of logits first"
            )
        saliency = to_bytes(saliency.astype(np.float32, copy=False))
    return np.ascontiguousarray(saliency)


def _as_mask(values: Values, name: str) -> Mask:
    if values.dtype == bool:
        return np.ascontiguousarray(values)
    low, high = values.min(), values.max()
    if low >= -ROUNDING and high <= 1 + ROUNDING:
        return np.ascontiguousarray(values > 0.5)
    if low >= 0 and 128 < high <= 255 and not _is_zero_one_and_ignored(values):
        return np.ascontiguousarray(values > 128)
    raise SodzooError(
        f"{name}= runs from {low:g} to {high:g}, and is no mask of 0 and 1, or of 0 and 255; "
        "choose a class, as in `labels == 1`, and leave unlabelled pixels out with valid="
    )


def _is_zero_one_and_ignored(values: Values) -> bool:
    """Segmentation code marks unlabelled pixels with 255, which would pass for the object."""
    return bool((values == 1).any() and not ((values > 1) & (values < 255)).any())
