"""Augmentations. Each takes a `Sample` and a random generator, and returns a `Sample`."""

from collections.abc import Callable

from sodzoo import hookimpl

from .geometry import Window, flips
from .mixing import mosaic, paste
from .radiometry import blur, colour, noise


@hookimpl
def sodzoo_augmentations() -> dict[str, Callable[..., object]]:
    return {
        "blur": blur,
        "colour": colour,
        "flips": flips,
        "mosaic": mosaic,
        "noise": noise,
        "paste": paste,
        "window": Window,
    }
