"""Augmentations that draw on other images."""

from functools import partial

import cv2
import numpy as np
from numpy.random import Generator

from sodzoo import Count, Sample

from .chance import Chance, happens


def mosaic(sample: Sample, random: Generator, *, chance: Chance = 0.25) -> Sample:
    """Four images at half size, which makes small objects and the crowded tiles of a scene."""
    if not happens(chance, random):
        return sample
    four = [sample.planes, *(sample.another().planes for _ in range(3))]
    sheet = sample.with_planes(np.vstack([np.hstack(four[:2]), np.hstack(four[2:])]))
    return sheet.warp(partial(cv2.resize, dsize=four[0].shape[:2], interpolation=cv2.INTER_AREA))


def paste(sample: Sample, random: Generator, *, chance: Chance = 0.5, objects: Count = 3) -> Sample:
    """Copies up to `objects` of another image's objects to random places in this one.

    This is Copy-Paste (Ghiasi et al., CVPR 2021). Nothing is copied from or onto nodata.
    """
    if not happens(chance, random):
        return sample
    donor = sample.another()
    donor_mask = donor.mask
    solid = (donor_mask > 0.5) & donor.valid
    count, labels, boxes, _ = cv2.connectedComponentsWithStats(solid.view(np.uint8))
    image, mask, valid, donor_image = sample.image, sample.mask, sample.valid, donor.image
    for label in 1 + random.permutation(count - 1)[:objects]:
        left, top, width, height = boxes[label, :4]
        row, column = random.integers(np.subtract(mask.shape, (height, width)), endpoint=True)
        source = np.s_[top : top + height, left : left + width]
        target = np.s_[row : row + height, column : column + width]
        opacity = donor_mask[source] * (labels[source] == label) * valid[target]
        image[target] += opacity[..., None] * (donor_image[source] - image[target])
        mask[target] += opacity * (1 - mask[target])
    return sample.replace(image=image, mask=mask)
