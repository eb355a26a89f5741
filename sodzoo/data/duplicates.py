"""Finds the same picture again, also if it was resized or saved anew."""

from collections.abc import Iterator, Sequence
from contextlib import closing

import cv2
import numpy as np
from scipy.cluster.hierarchy import DisjointSet
from scipy.spatial import KDTree

from sodzoo.io.arrays import Bytes, Values, to_square
from sodzoo.io.bands import BandOptions, natural_bands
from sodzoo.io.inputs import open_image
from sodzoo.io.listing import File
from sodzoo.io.preprocessing import LARGEST_FRAME, Preprocessing, ScaledImage
from sodzoo.utils.console import tracked
from sodzoo.utils.errors import returning_errors
from sodzoo.utils.threads import map_ahead

THUMBNAIL, CELLS = 64, 4
# Saving a picture again, or at another size, moves a cell's mean by less than this many grey
# levels, and its thumbnail by less than this share of the thumbnail's own contrast.
CELL_DRIFT, PIXEL_DRIFT = 2, 0.15


def thumbnail_of(image: ScaledImage) -> Bytes:
    grey = cv2.cvtColor(image.read_rgb(), cv2.COLOR_RGB2GRAY)
    return to_square(grey[..., None], THUMBNAIL)[..., 0]


def same_pictures(first: Sequence[Bytes], second: Sequence[Bytes]) -> Iterator[tuple[int, int]]:
    """A tree of coarse cell means proposes candidates, so that not every two are compared."""
    tree, others = KDTree([*map(_cell_means, second)]), np.stack(second)
    for index, pixels in enumerate(first):
        near = np.array(sorted(tree.query_ball_point(_cell_means(pixels), CELL_DRIFT, np.inf)), int)
        drifts = np.subtract(others[near], pixels, dtype=np.float32).std((1, 2))
        yield from ((index, other) for other in near[drifts <= PIXEL_DRIFT * pixels.std()].tolist())


def group_duplicates(files: Sequence[File]) -> list[set[int]]:
    """Every index once, together with those of its near-duplicates and of theirs."""
    groups = DisjointSet(range(len(files)))
    looks = map_ahead(returning_errors(_own_thumbnail), tracked(files, "finding duplicates"))
    distinct: dict[bytes, int] = {}  # so that a thousand blank chips are compared as one
    for index, look in enumerate(looks):
        if isinstance(look, np.ndarray):  # a bad file is reported where it is read in earnest
            groups.merge(index, distinct.setdefault(look.tobytes(), index))
    indices = [*distinct.values()]
    thumbnails = [np.frombuffer(each, np.uint8).reshape(THUMBNAIL, -1) for each in distinct]
    for one, other in same_pictures(thumbnails, thumbnails) if thumbnails else ():
        groups.merge(indices[one], indices[other])
    return groups.subsets()


def _own_thumbnail(file: File) -> Bytes | None:
    """From the file alone, so that no choice of bands or range moves an image to another split."""
    with closing(open_image(file)) as reader:
        if reader.georeference and reader.longest_side > LARGEST_FRAME:
            return None  # a scene is never read whole
        bands = natural_bands(reader)
        shown = BandOptions(bands[: 3 if len(bands) >= 3 else 1])
        return thumbnail_of(ScaledImage(reader, Preprocessing(THUMBNAIL), shown))


def _cell_means(thumbnail: Bytes) -> Values:
    side = THUMBNAIL // CELLS
    return thumbnail.reshape(CELLS, side, CELLS, side).mean((1, 3)).ravel()
