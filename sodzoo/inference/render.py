"""What a saliency map is saved as."""

from collections.abc import Callable

import cv2
import numpy as np

from sodzoo.io.arrays import Bytes
from sodzoo.utils.choices import Rendering

CHANNELS = {"map": 1, "mask": 1, "overlay": 3, "cutout": 4}
TINT = (255, 48, 48)
OUTLINE = (255, 230, 0)
OPACITY = 0.45


def render(
    kind: Rendering, saliency: Bytes, threshold: float, read_rgb: Callable[[], Bytes]
) -> Bytes:
    match kind:
        case "map":
            return saliency
        case "mask":
            return _binary(saliency, threshold)
        case "cutout":
            # Pixels that cannot be seen are blanked, so that sharing a cut-out shares only it.
            return np.dstack([read_rgb() * (saliency > 0)[..., None], saliency])
        case "overlay":
            return overlay(read_rgb(), saliency, threshold)


def overlay(rgb: Bytes, saliency: Bytes, threshold: float = 0.5) -> Bytes:
    """The image tinted by saliency, with a line just outside each object."""
    weight = saliency * np.float32(OPACITY / 255)
    tint = np.empty_like(rgb)
    cv2.rectangle(tint, (0, 0), saliency.shape[::-1], TINT, cv2.FILLED)
    blended = np.asarray(cv2.blendLinear(tint, rgb, weight, 1 - weight), np.uint8)
    objects = _binary(saliency, threshold)
    side = 3 + 2 * (max(saliency.shape) // 1500)
    blended[cv2.dilate(objects, np.ones((side, side), np.uint8)) > objects] = OUTLINE
    return blended


def _binary(saliency: Bytes, threshold: float) -> Bytes:
    return (saliency > threshold * 255) * np.uint8(255)
