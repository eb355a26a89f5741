"""Finds what is wrong with a dataset before a run does."""

import math
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations

import cv2
import numpy as np

from sodzoo.data.dataset import Dataset
from sodzoo.data.duplicates import THUMBNAIL, same_pictures, thumbnail_of
from sodzoo.data.layouts import UNSPLIT
from sodzoo.data.pair import Pair
from sodzoo.data.statistics import measure_preprocessing
from sodzoo.io.arrays import Bytes, blocks, whole
from sodzoo.io.listing import Listing
from sodzoo.io.preprocessing import Preprocessing
from sodzoo.utils import limits
from sodzoo.utils.console import tracked
from sodzoo.utils.errors import SodzooError, returning_errors
from sodzoo.utils.threads import map_ahead


@dataclass
class SplitReport:
    images_folder: str
    masks_folder: str
    images: int
    masks: int
    empty_masks: list[str] = field(default_factory=list)
    objects: int = 0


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
        seen, readable = {}, 0
        for pair, result in zip(pairs, map_ahead(look, tracked(pairs, split)), strict=True):
            if isinstance(result, SodzooError):
                report.faults.append(str(result))
                continue
            thumbnail, objects = result
            summary.objects += objects
            if thumbnail is not None:
                seen[str(pair.image)] = thumbnail
            readable += 1
            summary.empty_masks += [str(pair.mask)] if not objects else []
        if readable and len(summary.empty_masks) == readable and split in ("train", UNSPLIT):
            report.faults.append(f"no mask in {summary.masks_folder} has any foreground")
        if seen:
            thumbnails[split] = seen
    for first, second in combinations(thumbnails.values(), 2):
        ours, theirs = [*first], [*second]
        found = same_pictures([*first.values()], [*second.values()])
        report.duplicates += [(ours[one], theirs[other]) for one, other in found]
    return report


def _folder_of(listing: Listing) -> str:
    return next((str(file)[: -len(str(name)) - 1] for name, file in listing.items()), "")


def _look(model: Preprocessing, pair: Pair) -> tuple[Bytes | None, int]:
    """A thumbnail, and how many objects are labelled. A large scene has no thumbnail."""
    with pair.open_image(model) as image:
        if math.prod(image.size) > limits.IMAGE_PIXELS and image.reader.georeference:
            for window in blocks(whole(image.size)):
                image.read(window)  # for its faults
            return None, len(pair.open_truth(image.reader).objects())
        truth = pair.read_truth_for(image)
        if not pair.is_whole_mask:  # polygons tell touching objects apart
            return thumbnail_of(image), len(pair.open_truth(image.reader).objects())
        return thumbnail_of(image), cv2.connectedComponents(truth.mask.view(np.uint8))[0] - 1
