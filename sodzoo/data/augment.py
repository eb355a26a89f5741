"""Random views of a training pair, held as one H×W×4 array of RGB and mask."""

from collections.abc import Callable

import cv2
import numpy as np

from sodzoo.core.recipe import Augment
from sodzoo.data.images import Bytes

LUMA = np.array([0.299, 0.587, 0.114])


def source_size(size: int, settings: Augment) -> int:
    """How large to keep an image so that zooming in finds real detail, up to twice `size`."""
    return round(size * min(2, max(1, *settings.scale) / settings.crop))


def augment(
    sample: Bytes,
    size: int,
    settings: Augment,
    random: np.random.Generator,
    another: Callable[[], Bytes],
) -> Bytes:
    """`another` gives any other sample, for mosaics."""

    def view_of(source: Bytes) -> Bytes:
        if settings.scale != (1, 1) or settings.crop < 1 or settings.rotate:
            source = _window(source, size, settings, random)
        return _flip_and_turn(source, random) if settings.flips else source

    view = view_of(sample)
    if _happens(settings.mosaic, random):
        view = _mosaic([view, *(view_of(another()) for _ in range(3))])
    return _recolour(view, settings.colour, random) if settings.colour else view


def _happens(chance: float, random: np.random.Generator) -> bool:
    return chance > 0 and random.random() < chance


def _window(sample: Bytes, size: int, settings: Augment, random: np.random.Generator) -> Bytes:
    """Resample a random window. Where it leaves the image, the image is mirrored."""
    zoom = np.exp(random.uniform(*sorted(np.log(settings.scale))))
    extent = len(sample) * random.uniform(settings.crop, 1, 2) / zoom
    centre = random.random(2) * (len(sample) - extent) + (extent - 1) / 2
    angle = random.uniform(-np.pi / 4, np.pi / 4) if _happens(settings.rotate, random) else 0
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    steps = turn * extent / size
    matrix = np.column_stack([steps, centre - steps.sum(1) * (size - 1) / 2])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    warped = cv2.warpAffine(
        sample, matrix, (size, size), flags=flags, borderMode=cv2.BORDER_REFLECT
    )
    return np.asarray(warped, np.uint8)


def _mosaic(four: list[Bytes]) -> Bytes:
    """Two by two at half size, which makes small objects and the crowded tiles of a scene."""
    sheet = cv2.vconcat([cv2.hconcat(four[:2]), cv2.hconcat(four[2:])])
    return np.asarray(cv2.resize(sheet, four[0].shape[:2], interpolation=cv2.INTER_AREA), np.uint8)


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
