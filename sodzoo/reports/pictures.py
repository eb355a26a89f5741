"""Truths, maps and errors as pictures, for the gallery and the figure."""

import numpy as np
from PIL import Image

from sodzoo.io.arrays import Bytes
from sodzoo.io.truth import Truth
from sodzoo.metrics.measures import Array

# Right background, miss, false positive, hit.
COLOURS = np.array([(0, 0, 0), (40, 110, 255), (255, 40, 40), (255, 255, 255)], np.uint8)
UNLABELLED = np.uint8(128)


def show_truth(truth: Truth) -> Bytes:
    return _where_labelled(COLOURS[3 * truth.mask], truth)


def show_errors(saliency: Array, truth: Truth) -> Bytes:
    return _where_labelled(COLOURS[2 * (saliency > 0.5) + truth.mask], truth)


def show_map(saliency: Array) -> Bytes:
    return np.rint(255 * saliency).astype(np.uint8)


def shrunk(pixels: Bytes, longest_side: int) -> Image.Image:
    picture = Image.fromarray(pixels)
    picture.thumbnail((longest_side, longest_side), Image.Resampling.BOX)
    return picture


def _where_labelled(colours: Bytes, truth: Truth) -> Bytes:
    return colours if truth.valid is None else np.where(truth.valid[..., None], colours, UNLABELLED)
