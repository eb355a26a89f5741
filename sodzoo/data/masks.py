"""What a mask file means, however it was saved."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sodzoo.core.errors import SodzooError, some
from sodzoo.data.pictures import File, open_picture, upright

Mask = NDArray[np.bool_]
Values = NDArray[Any]

MOST_CLASSES = 32
JPEG_NOISE = 64


def read_mask(file: File, foreground: Sequence[str] = ()) -> Mask:
    """The foreground of a mask. `foreground` picks among classes: values, indices or #rrggbb."""
    with open_picture(file) as picture:
        lossy = picture.format in ("JPEG", "MPO")
        values = _shown_values(upright(picture), by_index=_are_numbers(foreground))
    if values.ndim == 3 and (values == values[..., :1]).all():
        values = values[..., 0]
    codes = values if values.ndim == 2 else values @ np.array([1 << 16, 1 << 8, 1], np.int32)
    if foreground:
        return np.isin(codes, [_code(text, grey=values.ndim == 2) for text in foreground])
    if not lossy:
        marked: Mask = codes != 0
        if np.array_equal(marked, codes == codes.max()) or not marked.any():
            return marked
        if classes := _classes(codes, faint=not _above_half(values).any()):
            names = [f"#{code:06x}" if values.ndim == 3 else f"{code:g}" for code in classes]
            raise SodzooError(
                f"{file} holds several classes ({some(names, MOST_CLASSES)}); "
                f"pick the salient ones, as in --foreground '{names[-1]}'"
            )
    return _above_half(values)


def _shown_values(picture: Image.Image, *, by_index: bool) -> Values:
    """H×W values or H×W×3 colours, after transparency and any palette have had their say."""
    if picture.mode == "P" and (by_index or _palette_is_decoration(picture)):
        return np.asarray(picture)
    if picture.has_transparency_data:
        pixels = np.asarray(picture.convert("RGBA"))
        colours, alpha = pixels[..., :3], pixels[..., 3]
        if alpha.min() > 128 or (not alpha.any() and (colours != colours[0, 0]).any()):
            return colours  # an alpha channel that says nothing
        visible = colours[alpha > 0]
        return alpha if (visible == visible[:1]).all() else colours * (alpha > 128)[..., None]
    if picture.mode in ("L", "I", "F") or picture.mode.startswith("I;16"):
        return np.asarray(picture)
    return np.asarray(picture.convert("L" if picture.mode == "1" else "RGB"))


def _palette_is_decoration(picture: Image.Image) -> bool:
    """Whether the indices carry the meaning, as when index 0 is drawn in purple."""
    used = np.flatnonzero(picture.histogram())
    colours = np.resize(picture.getpalette() or [0], (256, 3))[used]
    if picture.has_transparency_data:
        return False
    if len(np.unique(colours, axis=0)) < len(used):
        return bool((colours == colours[0]).all())
    is_grey = (colours == colours[:, :1]).all()
    return bool(not is_grey and (used[0] == 0 and colours[0].any()) == colours.any(1).all())


def _classes(codes: Values, *, faint: bool) -> list[float]:
    """The values, if they are a few flat classes and not the soft edge of one shape."""
    present = np.unique(codes)
    if len(present) > MOST_CLASSES:
        return []
    lesser = [code for code in present[:-1] if code != 0]
    square = np.ones((3, 3), np.uint8)
    flat = any(cv2.erode((codes == code).view(np.uint8), square).any() for code in lesser)
    return present.tolist() if flat or faint else []


def _above_half(values: Values) -> Mask:
    if values.ndim == 3:
        brightest = values.max(2)
        coloured = (brightest - values.min(2)).max() > JPEG_NOISE
        return brightest > (brightest.max() // 2 if coloured else 128)
    full = 255 if values.dtype == np.uint8 else 65535 if values.max() > 255 else 255
    return values > (0.5 if values.dtype.kind == "f" and values.max() <= 1 else 128 * full / 255)


def _are_numbers(foreground: Sequence[str]) -> bool:
    return bool(foreground) and not any(text.startswith("#") for text in foreground)


def _code(text: str, *, grey: bool) -> int:
    """A class as it is stored: one number for grey masks, packed RGB for coloured ones."""
    try:
        if not text.startswith("#"):
            return int(text) * (1 if grey else 0x010101)
        colour = int(text[1:], 16)
    except ValueError:
        raise SodzooError(f"--foreground {text!r} should be a whole number or #rrggbb") from None
    if not grey:
        return colour
    return colour // 0x010101 if colour % 0x010101 == 0 else -1
