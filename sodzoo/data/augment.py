"""Random views of a training pair, held as one H×W×4 array of RGB and mask."""

import cv2
import numpy as np

from sodzoo.core.recipe import Augment
from sodzoo.data.images import Bytes

LUMA = np.array([0.299, 0.587, 0.114])


def source_size(size: int, settings: Augment) -> int:
    """How large to keep an image so that zooming in finds real detail, up to twice `size`."""
    return round(size * min(2, max(1, *settings.scale) / settings.crop))


def augment(sample: Bytes, size: int, settings: Augment, random: np.random.Generator) -> Bytes:
    if settings.scale != (1, 1) or settings.crop < 1:
        sample = _window(sample, size, settings, random)
    if settings.flips:
        sample = _flip_and_turn(sample, random)
    if settings.colour:
        sample = _recolour(sample, settings.colour, random)
    return sample


def _window(sample: Bytes, size: int, settings: Augment, random: np.random.Generator) -> Bytes:
    """Resample a random window. Where it is larger than the image, the image is mirrored."""
    zoom = np.exp(random.uniform(*sorted(np.log(settings.scale))))
    extent = len(sample) * random.uniform(settings.crop, 1, 2) / zoom
    step = extent / size
    x, y = random.random(2) * (len(sample) - extent) + (step - 1) / 2
    matrix = np.array([[step[0], 0, x], [0, step[1], y]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    warped = cv2.warpAffine(
        sample, matrix, (size, size), flags=flags, borderMode=cv2.BORDER_REFLECT
    )
    return np.asarray(warped, np.uint8)


def _flip_and_turn(sample: Bytes, random: np.random.Generator) -> Bytes:
    # As one 32-bit value, a pixel moves in one step and not four.
    pixels = np.rot90(sample.view(np.uint32), int(random.integers(4)))
    return np.ascontiguousarray(pixels[::-1] if random.integers(2) else pixels).view(np.uint8)


def _recolour(sample: Bytes, strength: float, random: np.random.Generator) -> Bytes:
    """Brightness, contrast and saturation as one matrix that leaves the mask alone."""
    brightness, contrast, saturation = random.uniform(1 - strength, 1 + strength, 3)
    grey = LUMA @ cv2.mean(sample)[:3]
    matrix = np.eye(4, 5)
    matrix[:3, :3] = brightness * contrast * (saturation * np.eye(3) + (1 - saturation) * LUMA)
    matrix[:3, 4] = brightness * (1 - contrast) * grey
    return np.asarray(cv2.transform(sample, matrix), np.uint8)
