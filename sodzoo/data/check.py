"""Finds what is wrong with a dataset before a run does."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations

import cv2
import numpy as np
from scipy.spatial import KDTree

from sodzoo.data.dataset import Dataset
from sodzoo.data.layouts import UNSPLIT
from sodzoo.data.pair import Pair
from sodzoo.data.statistics import measure_preprocessing
from sodzoo.io.arrays import Bytes, to_square
from sodzoo.io.listing import Listing
from sodzoo.io.preprocessing import Preprocessing
from sodzoo.utils.console import tracked
from sodzoo.utils.errors import SodzooError, returning_errors
from sodzoo.utils.threads import map_ahead

THUMBNAIL, CELLS = 64, 4
# Saving a picture again, or at another size, moves a cell's mean by less than this many grey
# levels, and its thumbnail by less than this share of the thumbnail's own contrast.
CELL_DRIFT, PIXEL_DRIFT = 2, 0.15


@dataclass
class SplitReport:
    images_folder: str
    masks_folder: str
    images: int
    masks: int
    empty_masks: list[str] = field(default_factory=list)


@dataclass
class DatasetReport:
    masks: str  # how they are read
    splits: dict[str, SplitReport] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)  # unreadable files, and those with no partner
    duplicates: list[tuple[str, str]] = field(default_factory=list)  # one picture in two splits


def check_dataset(dataset: Dataset) -> DatasetReport:
    report, thumbnails = DatasetReport(str(dataset.encoding)), {}
    model = measure_preprocessing(dataset.training_images, dataset.band_options, THUMBNAIL)
    look = returning_errors(partial(_look, model))
    for split, roles in dataset.layout.items():
        images, masks = roles.get("images", {}), roles.get("masks", {})
        summary = SplitReport(_folder_of(images), _folder_of(masks), len(images), len(masks))
        report.splits[split] = summary
        pairs = dataset.pairs(split, report.faults.append)
        seen = {}
        for pair, result in zip(pairs, map_ahead(look, tracked(pairs, split)), strict=True):
            if isinstance(result, SodzooError):
                report.faults.append(str(result))
                continue
            seen[str(pair.image)], is_empty = result
            summary.empty_masks += [str(pair.mask)] if is_empty else []
        if seen and len(summary.empty_masks) == len(seen) and split in ("train", UNSPLIT):
            report.faults.append(f"no mask in {summary.masks_folder} has any foreground")
        if seen:
            thumbnails[split] = seen
    for first, second in combinations(thumbnails.values(), 2):
        report.duplicates += _same_pictures(first, second)
    return report


def _folder_of(listing: Listing) -> str:
    return next((str(file)[: -len(str(name)) - 1] for name, file in listing.items()), "")


def _look(model: Preprocessing, pair: Pair) -> tuple[Bytes, bool]:
    with pair.open_image(model) as image:
        grey = cv2.cvtColor(image.read_rgb(), cv2.COLOR_RGB2GRAY)
        return to_square(grey[..., None], THUMBNAIL)[..., 0], not pair.read_truth_for(
            image
        ).mask.any()


def _same_pictures(first: dict[str, Bytes], second: dict[str, Bytes]) -> list[tuple[str, str]]:
    """A tree of coarse cell means proposes candidates, so that not every two are compared."""
    names = list(second)
    candidates = _tree([*first.values()]).query_ball_tree(
        _tree([*second.values()]), CELL_DRIFT, np.inf
    )
    return [
        (name, names[index])
        for (name, pixels), near in zip(first.items(), candidates, strict=True)
        for index in near
        if np.std(pixels - second[names[index]].astype(float)) <= PIXEL_DRIFT * pixels.std()
    ]


def _tree(thumbnails: Sequence[Bytes]) -> KDTree:
    side = THUMBNAIL // CELLS
    return KDTree(
        [each.reshape(CELLS, side, CELLS, side).mean((1, 3)).ravel() for each in thumbnails]
    )
