"""Finds declared nodata after JPEG compression, which leaves few of its pixels at that value."""

import cv2
import numpy as np

from sodzoo.io.arrays import Bytes, Mask

FLAT_LEVELS = 2  # how far rounding moves a block that holds nothing else
FLAT_SIDE = 7
REACH = 16  # noise stays within a JPEG's largest block
RINGING = 0.25  # of the contrast nearby
MARGIN = REACH + FLAT_SIDE + 2  # the pixels around a window that have a say in it


def valid_despite_noise(values: Bytes, nodata: float) -> Mask:
    """A gap is a flat area at the nodata value, and the noisy rim between it and the ground.

    Noise grows with the contrast of that edge. Dark water beside a black collar makes little, so
    it is not taken for the rim; nor are its stray black pixels taken for a gap.
    """
    distances = np.abs(values.astype(np.int16) - round(nodata)).astype(np.uint8)
    is_level = np.logical_and.reduce(np.moveaxis(distances <= FLAT_LEVELS, 2, 0))
    flat = cv2.morphologyEx(is_level.view(np.uint8), cv2.MORPH_OPEN, _square(FLAT_SIDE))
    if not flat.any():
        return np.ones(flat.shape, bool)
    distance = distances.mean(2, dtype=np.float32)
    is_noise = distance <= FLAT_LEVELS + RINGING * cv2.dilate(distance, _square(REACH + 1))
    is_noise &= cv2.erode(distance, _square(5)) <= FLAT_LEVELS  # it keeps touching that value
    gap = flat
    for _ in range(REACH):  # through noise only, so never across bright ground to a shadow
        gap = cv2.dilate(gap, _square(3)) & is_noise
    return np.asarray(cv2.morphologyEx(gap, cv2.MORPH_CLOSE, _square(3)) == 0)


def _square(side: int) -> Bytes:
    return np.ones((side, side), np.uint8)
