"""Augmentations that change the image's values and leave the mask alone."""

from functools import partial
from typing import Annotated

import cv2
import numpy as np
from numpy.random import Generator
from pydantic import Field

from sodzoo import Sample

from .chance import Chance, happens

LUMA = np.array([0.299, 0.587, 0.114])


def colour(
    sample: Sample, random: Generator, *, strength: Annotated[float, Field(ge=0, lt=1)] = 0.25
) -> Sample:
    """Brightness and contrast, and saturation in 8-bit RGB, each move by up to `strength`."""
    if not strength:
        return sample
    brightness, contrast, saturation = random.uniform(1 - strength, 1 + strength, 3)
    planes, bands = sample.planes, sample.bands
    if bands != 3 or planes.dtype != np.uint8:
        image, white = planes[..., :bands], 255 if planes.dtype == np.uint8 else 1
        means = image.mean((0, 1), np.float32)
        changed = np.float32(brightness) * (np.float32(contrast) * (image - means) + means)
        changed = changed.clip(0, white).astype(planes.dtype)
        return sample.with_planes(np.dstack([changed, planes[..., bands:]]))
    grey = LUMA @ cv2.mean(planes[..., :4])[:3]
    matrix = np.eye(planes.shape[2], planes.shape[2] + 1)
    matrix[:3, :3] = brightness * contrast * (saturation * np.eye(3) + (1 - saturation) * LUMA)
    matrix[:3, -1] = brightness * (1 - contrast) * grey
    return sample.with_planes(cv2.transform(planes, matrix))


def blur(
    sample: Sample,
    random: Generator,
    *,
    chance: Chance = 0.25,
    sigma: Annotated[float, Field(gt=0, le=32)] = 2.0,
) -> Sample:
    """A Gaussian blur, whose deviation is between a quarter of `sigma` and `sigma` pixels."""
    if not happens(chance, random):
        return sample
    gaussian = partial(cv2.GaussianBlur, ksize=(0, 0), sigmaX=random.uniform(sigma / 4, sigma))
    return sample.replace(image=sample.warp(gaussian).image)


def noise(
    sample: Sample,
    random: Generator,
    *,
    chance: Chance = 0.25,
    sigma: Annotated[float, Field(gt=0, le=1)] = 0.05,
) -> Sample:
    """Gaussian noise in each band, whose deviation is up to `sigma` of the band's range."""
    if not happens(chance, random):
        return sample
    image, deviation = sample.image, random.uniform(0, sigma)
    return sample.replace(image=image + deviation * random.standard_normal(image.shape, np.float32))
