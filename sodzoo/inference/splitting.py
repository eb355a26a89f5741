"""Cuts an object in two or more where its map dips between confident cores."""

import cv2
import numpy as np
from skimage.segmentation import watershed

from sodzoo.io.arrays import Bytes, Values

# In 255ths of probability.
CONFIDENT = 191
DIP = 38  # how far the map must fall between two cores, below the lower one
STEP = 4


def split_at_dips(saliency: Bytes, least_core: float) -> Values | None:
    """A label for each pixel of one object, or None if it stays whole. All around it is 0."""
    cores = _cores(saliency, least_core)
    if cores.max() < 2:
        return None
    return watershed(~saliency, cores, mask=saliency > 0)


def _cores(saliency: Bytes, least_core: float) -> Values:
    """As the level falls, a region becomes a core once enough of it stands a dip above that."""
    cores, seeds = np.zeros(saliency.shape, np.int32), list[int]()
    lowest = int(saliency[saliency > 0].min())
    for level in range(int(saliency.max()) - DIP, lowest, -STEP):
        count, labels = cv2.connectedComponents((saliency >= level).view(np.uint8), connectivity=4)
        regions = np.asarray(labels, np.int32)
        high = np.flatnonzero(saliency >= max(level + DIP, CONFIDENT))
        is_new = np.bincount(regions.flat[high], minlength=count) >= least_core
        is_new[regions.flat[seeds]] = False
        if is_new.any():
            cores += (is_new * (len(seeds) + is_new.cumsum())).astype(np.int32)[regions]
            found, firsts = np.unique(regions.flat[high], return_index=True)
            seeds += high[firsts[is_new[found]]].tolist()
    return cores
