"""Fills the parts of an image that hold no data with something that does not stand out."""

import cv2
import numpy as np

from sodzoo.io.arrays import Pixels, Values, per_band, to_bytes, to_floats

TEXTURE_PIXELS, TEXTURE_LEVELS = 4, 40


def fill_nodata(pixels: Pixels) -> Values:
    """Continue the nearest ground's colour, and mirror its fine texture.

    A flat fill makes the data look like an island. A whole mirror would copy its objects.
    """
    image, valid = pixels.values, pixels.valid
    if valid is None or not valid.any():
        return image
    _, labels = cv2.distanceTransformWithLabels(
        (~valid).view(np.uint8), cv2.DIST_L2, 5, labelType=cv2.DIST_LABEL_PIXEL
    )
    # As indices into the flattened image: each pixel's nearest valid one, and its mirror in that.
    height, width = valid.shape
    nearest = np.flatnonzero(valid)[np.asarray(labels - 1, int)]
    rows, columns = np.divmod(nearest, width)
    opposite = 2 * rows - np.arange(height)[:, None], 2 * columns - np.arange(width)
    across = np.ravel_multi_index(opposite, valid.shape, mode="clip")

    def pick(bands: Values, places: Values) -> Values:
        return bands.reshape(-1, *bands.shape[2:]).take(places, axis=0)

    def fill(bands: Values) -> Values:
        smeared = pick(bands, nearest)
        ground, mirrored = pick(cv2.medianBlur(smeared, 9), nearest), pick(smeared, across)
        texture = mirrored - cv2.GaussianBlur(mirrored, (0, 0), TEXTURE_PIXELS).astype(np.int16)
        return (
            (ground + texture.clip(-TEXTURE_LEVELS, TEXTURE_LEVELS)).clip(0, 255).astype(np.uint8)
        )

    filled = per_band(fill, to_bytes(image))
    return np.where(
        valid[..., None], image, filled if image.dtype == np.uint8 else to_floats(filled)
    )
