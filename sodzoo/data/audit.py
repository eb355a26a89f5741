"""Finds what is wrong with a dataset before a run does."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import combinations

import numpy as np
from scipy.spatial import KDTree

from sodzoo.core.console import tracked
from sodzoo.core.errors import SodzooError, attempting
from sodzoo.core.threads import map_ahead
from sodzoo.data.dataset import Dataset, Pair
from sodzoo.data.images import Bytes, to_square
from sodzoo.data.pictures import Listing

THUMBNAIL, CELLS = 64, 4
# Saving a picture again, or at another size, moves a cell's mean by less than this many grey
# levels, and its thumbnail by less than this share of the thumbnail's own contrast.
CELL_DRIFT, PIXEL_DRIFT = 2, 0.15


@dataclass
class SplitAudit:
    images_folder: str
    masks_folder: str
    images: int
    masks: int
    empty_masks: list[str] = field(default_factory=list)


@dataclass
class Audit:
    splits: dict[str, SplitAudit] = field(default_factory=dict)
    faults: list[str] = field(default_factory=list)  # unreadable files, and those with no partner
    duplicates: list[tuple[str, str]] = field(default_factory=list)  # one picture in two splits


def audit(dataset: Dataset) -> Audit:
    report, thumbnails = Audit(), {}
    for split, roles in dataset.layout.items():
        images, masks = roles.get("images", {}), roles.get("masks", {})
        summary = SplitAudit(_folder_of(images), _folder_of(masks), len(images), len(masks))
        report.splits[split] = summary
        pairs = dataset.pairs(split, report.faults.append)
        seen = {}
        for pair, result in zip(
            pairs, map_ahead(attempting(_look), tracked(pairs, split)), strict=True
        ):
            if isinstance(result, SodzooError):
                report.faults.append(str(result))
                continue
            seen[str(pair.image)], is_empty = result
            summary.empty_masks += [str(pair.mask)] if is_empty else []
        if seen:
            thumbnails[split] = seen
    for first, second in combinations(thumbnails.values(), 2):
        report.duplicates += _same_pictures(first, second)
    return report


def _folder_of(listing: Listing) -> str:
    return next((str(file)[: -len(str(name)) - 1] for name, file in listing.items()), "")


def _look(pair: Pair) -> tuple[Bytes, bool]:
    image, mask = pair.read()
    return to_square(image.convert("L"), THUMBNAIL), not mask.any()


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
