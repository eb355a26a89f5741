"""Fills the parts of an image that hold no data with something that does not stand out."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sodzoo.data.images import Mask

TEXTURE_PIXELS, TEXTURE_LEVELS = 4, 40


def fill_gaps(image: Image.Image, valid: Mask | None) -> Image.Image:
    """Continue the nearest ground's colour, and mirror its fine texture.

    A flat fill makes the data look like an island. A whole mirror would copy its objects.
    """
    if valid is None or not valid.any():
        return image
    gaps = (~valid).view(np.uint8)
    _, labels = cv2.distanceTransformWithLabels(
        gaps, cv2.DIST_L2, 5, labelType=cv2.DIST_LABEL_PIXEL
    )
    # As indices into the flattened image: each pixel's nearest valid one, and its mirror in that.
    nearest = np.flatnonzero(valid)[np.asarray(labels - 1, int)]
    rows, columns = np.divmod(nearest, image.width)
    opposite = 2 * rows - np.arange(image.height)[:, None], 2 * columns - np.arange(image.width)
    across = np.ravel_multi_index(opposite, valid.shape, mode="clip")

    def pick(pixels: NDArray[Any], places: NDArray[Any]) -> NDArray[Any]:
        return pixels.reshape(-1, 3).take(places, axis=0)

    smeared = pick(np.asarray(image), nearest)
    ground, mirrored = pick(cv2.medianBlur(smeared, 9), nearest), pick(smeared, across)
    texture = mirrored - cv2.GaussianBlur(mirrored, (0, 0), TEXTURE_PIXELS).astype(np.int16)
    filled = (ground + texture.clip(-TEXTURE_LEVELS, TEXTURE_LEVELS)).clip(0, 255).astype(np.uint8)
    return Image.composite(image, Image.fromarray(filled), Image.fromarray(valid))
