"""Random views of a training pair, held as one array of the image's bands and then its masks."""

from collections.abc import Callable
from functools import partial

import cv2
import numpy as np

from sodzoo.config.training import Augment
from sodzoo.io.arrays import Values, per_band

LUMA = np.array([0.299, 0.587, 0.114])


def source_size(size: int, settings: Augment) -> int:
    """How large to keep an image so that zooming in finds real detail, up to twice `size`."""
    return round(size * min(2, max(1, *settings.scale) / settings.crop))


def augment(
    sample: Values,
    size: int,
    settings: Augment,
    random: np.random.Generator,
    another: Callable[[], Values],
    bands: int = 3,
) -> Values:
    """`another` gives any other sample, for mosaics."""

    def view_of(source: Values) -> Values:
        if settings.scale != (1, 1) or settings.crop < 1 or settings.rotate:
            source = _window(source, size, settings, random)
        return _flip_and_turn(source, random) if settings.flips else source

    view = view_of(sample)
    if _happens(settings.mosaic, random):
        view = _mosaic([view, *(view_of(another()) for _ in range(3))])
    return _recolour(view, bands, settings.colour, random) if settings.colour else view


def _happens(chance: float, random: np.random.Generator) -> bool:
    return chance > 0 and random.random() < chance


def _window(sample: Values, size: int, settings: Augment, random: np.random.Generator) -> Values:
    """Resample a random window. Where it leaves the image, the image is mirrored."""
    zoom = np.exp(random.uniform(*sorted(np.log(settings.scale))))
    extent = len(sample) * random.uniform(settings.crop, 1, 2) / zoom
    centre = random.random(2) * (len(sample) - extent) + (extent - 1) / 2
    angle = random.uniform(-np.pi / 4, np.pi / 4) if _happens(settings.rotate, random) else 0
    turn = np.array([[np.cos(angle), -np.sin(angle)], [np.sin(angle), np.cos(angle)]])
    steps = turn * extent / size
    matrix = np.column_stack([steps, centre - steps.sum(1) * (size - 1) / 2])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    warp = partial(
        cv2.warpAffine, M=matrix, dsize=(size, size), flags=flags, borderMode=cv2.BORDER_REFLECT
    )
    return per_band(warp, sample)


def _mosaic(four: list[Values]) -> Values:
    """Two by two at half size, which makes small objects and the crowded tiles of a scene."""
    sheet = np.vstack([np.hstack(four[:2]), np.hstack(four[2:])])
    return per_band(
        partial(cv2.resize, dsize=four[0].shape[:2], interpolation=cv2.INTER_AREA), sheet
    )


def _flip_and_turn(sample: Values, random: np.random.Generator) -> Values:
    # As one value, a pixel moves in one step and not one for each band.
    pixels = np.rot90(sample.view(f"V{sample[0, 0].nbytes}"), int(random.integers(4)))
    return np.ascontiguousarray(pixels[::-1] if random.integers(2) else pixels).view(sample.dtype)


def _recolour(sample: Values, bands: int, strength: float, random: np.random.Generator) -> Values:
    """Brightness and contrast, and saturation for 8-bit RGB. The mask is left alone."""
    brightness, contrast, saturation = random.uniform(1 - strength, 1 + strength, 3)
    if bands != 3 or sample.dtype != np.uint8:
        image, white = sample[..., :bands], 255 if sample.dtype == np.uint8 else 1
        means = image.mean((0, 1), np.float32)
        changed = np.float32(brightness) * (np.float32(contrast) * (image - means) + means)
        return np.dstack([changed.clip(0, white).astype(sample.dtype), sample[..., bands:]])
    grey = LUMA @ cv2.mean(sample[..., :4])[:3]
    matrix = np.eye(sample.shape[2], sample.shape[2] + 1)
    matrix[:3, :3] = brightness * contrast * (saturation * np.eye(3) + (1 - saturation) * LUMA)
    matrix[:3, -1] = brightness * (1 - contrast) * grey
    return np.asarray(cv2.transform(sample, matrix), np.uint8)
