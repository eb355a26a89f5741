"""Images as bad weather, optics, sensors and compression leave them, in any number of bands."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from sodzoo.data.cells import spread
from sodzoo.io.arrays import (
    Floats,
    Pixels,
    Values,
    Window,
    blocks,
    per_band,
    to_bytes,
    to_floats,
    whole,
)
from sodzoo.io.nodata import fill_nodata
from sodzoo.io.preprocessing import LARGEST_FRAME, ScaledImage

AIRLIGHT = 0.9
MEAN_BLOCKS, MEAN_SIDE = 64, 256  # a scene's mean colour is taken from so many squares


@dataclass(frozen=True)
class Setting:
    """What a corruption needs beside the pixels."""

    strength: float
    mean: Floats  # of each band of the whole image, so that a scene's tiles agree
    random: np.random.Generator


def haze(image: Floats, setting: Setting) -> Values:
    return image + setting.strength * (AIRLIGHT - image)


def blur(image: Floats, setting: Setting) -> Values:
    return per_band(lambda band: cv2.GaussianBlur(band, (0, 0), setting.strength), image)


def noise(image: Floats, setting: Setting) -> Values:
    return image + setting.strength * setting.random.standard_normal(image.shape, np.float32)


def jpeg(image: Floats, setting: Setting) -> Values:
    """Three bands are one colour picture. Any others are each a grey one."""

    def compressed(picture: Values) -> Values:
        _, file = cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, int(setting.strength)])
        return np.asarray(cv2.imdecode(file, cv2.IMREAD_UNCHANGED))

    pixels = to_bytes(image)
    if pixels.shape[2] == 3:  # OpenCV has blue first
        return to_floats(compressed(pixels[..., ::-1])[..., ::-1])
    return to_floats(np.dstack([compressed(band) for band in np.moveaxis(pixels, 2, 0)]))


def low_contrast(image: Floats, setting: Setting) -> Values:
    return setting.mean + setting.strength * (image - setting.mean)


Corruption = Callable[[Floats, Setting], Values]
STRENGTHS: dict[Corruption, tuple[float, float, float]] = {
    haze: (0.25, 0.5, 0.75),  # the share of the light that comes from the air
    blur: (1, 2, 4),  # the deviation, in the image's pixels
    noise: (0.03, 0.08, 0.16),  # the deviation, as a share of a band's range
    jpeg: (40, 15, 7),  # the quality
    low_contrast: (0.6, 0.35, 0.15),  # the share that is left
}
CLEAN = "clean"
CONDITIONS = {
    f"{corruption.__name__}-{level}": (corruption, strength)
    for corruption, strengths in STRENGTHS.items()
    for level, strength in enumerate(strengths, 1)
}


class CleanImage:
    """One that fits in a frame is decoded once for all conditions. A scene is read as needed."""

    def __init__(self, image: ScaledImage, name: str) -> None:
        self.image, self.seed = image, zlib.crc32(name.encode(errors="surrogateescape"))
        self.held = image.read() if image.reader.longest_side <= LARGEST_FRAME else None
        self.mean = self._mean()

    def read(self, window: Window | None) -> Pixels:
        return self.image.read(window) if self.held is None else _part(self.held, window)

    def _mean(self) -> Floats:
        windows = spread(blocks(whole(self.image.size), MEAN_SIDE), MEAN_BLOCKS)
        total, count = np.zeros(self.image.model.channels), 0
        for part in map(self.read, windows):
            values = to_floats(part.values)
            values = values.reshape(-1, len(total)) if part.valid is None else values[part.valid]
            total, count = total + values.sum(0, float), count + len(values)
        return (total / max(count, 1)).astype(np.float32)


class CorruptedImage(ScaledImage):
    """An open image under one condition. It is corrupted at its own size, before any resizing."""

    def __init__(self, clean: CleanImage, condition: str) -> None:
        vars(self).update(vars(clean.image))  # its bands and ranges are chosen already
        self.clean, self.condition = clean, condition

    def read(self, window: Window | None = None) -> Pixels:
        if window is None or self.clean.held is None:  # read once, so not worth keeping
            return self._corrupted(window)
        return _part(self._whole, window)

    @cached_property
    def _whole(self) -> Pixels:
        return self._corrupted(None)

    def _corrupted(self, window: Window | None) -> Pixels:
        pixels = self.clean.read(window)
        if self.condition == CLEAN:
            return pixels
        (corruption, strength), bands = CONDITIONS[self.condition], len(self.bands)
        corner = [int(span.start) for span in window or ()]
        random = np.random.default_rng([self.clean.seed, *corner])
        # Nodata is filled first, or blur would smear it into the ground. Grey stays grey.
        image = to_floats(fill_nodata(pixels))[..., :bands]
        values = corruption(image, Setting(strength, self.clean.mean[:bands], random)).clip(0, 1)
        values = values.repeat(self.model.channels // bands, axis=2)
        return Pixels(self.model.cast(values), pixels.valid)


def _part(pixels: Pixels, window: Window | None) -> Pixels:
    if window is None:
        return pixels
    valid = None if pixels.valid is None else np.ascontiguousarray(pixels.valid[window])
    return Pixels(np.ascontiguousarray(pixels.values[window]), valid)
