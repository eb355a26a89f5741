"""The weighted F-measure (Margolin et al., CVPR 2014), which needs the pixels themselves."""

import cv2
import numpy as np
from scipy.ndimage import distance_transform_edt

from sodzoo.io.arrays import Bytes, Mask
from sodzoo.metrics.measures import stretch


def weighted_f(saliency: Bytes, mask: Mask, valid: Mask | None = None) -> float:
    if valid is not None:  # rightly empty pixels add nothing to it
        saliency, mask = np.where(valid, saliency, saliency[valid].min()), mask & valid
    if not mask.any():
        return 0.0
    error = np.abs(stretch(saliency) - mask)
    distance, nearest = distance_transform_edt(~mask, return_indices=True)
    # A miss counts less among hits, and a false alarm more the further it is from any object.
    smoothed = cv2.GaussianBlur(error[tuple(nearest)], (7, 7), 5, borderType=cv2.BORDER_CONSTANT)
    missed = np.minimum(error, smoothed)[mask].sum()
    false = (error * (2 - 0.5 ** (distance / 5)))[~mask].sum()
    return float(2 * (mask.sum() - missed) / (2 * mask.sum() - missed + false))
