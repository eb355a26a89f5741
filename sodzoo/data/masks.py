"""What a mask file means, however it was saved. docs/files.md states the rules."""

from collections.abc import Iterable, Sequence
from functools import partial, reduce
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sodzoo.core.errors import SodzooError, attempting, some
from sodzoo.data.images import Mask
from sodzoo.data.opening import read_labels
from sodzoo.data.pictures import File, is_deep, open_picture, read_grey_png, upright

Values = NDArray[Any]  # H×W values or indices, or H×W×3 colours
Foreground = str | int | Sequence[str | int]

FEW = 32
NOISE = 24  # the most that lossy compression adds to black


def read_mask(file: File, foreground: Sequence[str] = ()) -> Mask:
    """The foreground of a mask. `foreground` picks among classes: values, indices or #rrggbb."""
    plain = read_grey_png(file)
    values, lossy = _decode(file, foreground) if plain is None else (plain, False)
    if lossy and foreground:
        raise SodzooError(f"{file} is lossy, which blurs classes; --foreground needs PNG or TIFF")
    if lossy:
        return _cut(values)

    codes = values if values.ndim == 2 else _packed(values)
    if foreground:
        return np.isin(codes, [_code(text, grey=values.ndim == 2) for text in foreground])
    marked: Mask = codes != 0
    if np.count_nonzero(marked) in (0, np.count_nonzero(codes == codes.max())):
        return marked
    if classes := _classes(codes, nothing_bright=not (mask := _cut(values)).any()):
        names = [f"#{code:06x}" if values.ndim == 3 else f"{code:g}" for code in classes]
        raise SodzooError(
            f"{file} holds several classes ({some(names, FEW)}); name the salient ones with "
            "--foreground"
        )
    return mask


def checked_classes(foreground: Foreground, masks: Iterable[File]) -> tuple[str, ...]:
    """The classes as texts. Ones that no mask holds would give empty targets and fine scores."""
    given = [foreground] if isinstance(foreground, str | int) else foreground
    classes = tuple(part.strip() for each in given for part in str(each).split(",") if part)
    if classes:
        problem = f"no mask holds the class {some(classes)}; check --foreground"
        for mask in map(attempting(partial(read_mask, foreground=classes)), masks):
            if isinstance(mask, SodzooError):
                problem = str(mask)
            elif mask.any():
                return classes
        raise SodzooError(problem)
    return classes


def _decode(file: File, foreground: Sequence[str]) -> tuple[Values, bool]:
    """A mask's values, and whether they went through lossy compression."""
    if not _are_colours(foreground) and (labels := read_labels(file)) is not None:
        return np.nan_to_num(labels), False
    with open_picture(file) as picture:
        lossy = picture.format in ("JPEG", "MPO") or (
            picture.format == "WEBP" and b"VP8L" not in file.read_bytes()
        )
        if picture.mode in ("RGB", "RGBA") and is_deep(picture):  # Pillow would drop the low byte
            pixels = cv2.imdecode(np.frombuffer(file.read_bytes(), np.uint8), cv2.IMREAD_UNCHANGED)
            values = _without_alpha(np.asarray(pixels)[..., [2, 1, 0, 3][: len(picture.mode)]])
        else:
            by_index = bool(foreground) and not _are_colours(foreground)
            values = _stored_values(upright(picture), by_index=by_index)
    return values[..., 0] if values.ndim == 3 and _is_grey(values) else values, lossy


def _stored_values(picture: Image.Image, *, by_index: bool) -> Values:
    if picture.mode == "P" and (by_index or _indices_carry_the_meaning(picture)):
        return np.asarray(picture)
    if picture.has_transparency_data:
        return _without_alpha(np.asarray(picture.convert("RGBA")))
    if picture.mode in ("L", "I", "RGB") or picture.mode.startswith("I;16"):
        return np.asarray(picture)
    return np.asarray(picture.convert("L" if picture.mode == "1" else "RGB"))


def _indices_carry_the_meaning(picture: Image.Image) -> bool:
    """They do in label palettes, but not in grey ones or where an optimiser has moved black."""
    used = np.flatnonzero(picture.histogram())
    colours = np.resize(picture.getpalette() or [0], (256, 3))[used]
    if picture.has_transparency_data:
        return False
    if len(used) > 1 and not colours.any():  # no palette was set
        return True
    return not _is_grey(colours) and bool(colours[used > 0].any(1).all())


def _without_alpha(pixels: Values) -> Values:
    """The alpha if it holds the shape, or else the colours that it lets through."""
    colours, alpha = pixels[..., :3], pixels[..., 3:]
    if alpha.size == 0 or alpha.min() > alpha.max() // 2:
        return colours
    opaque = alpha > alpha.max() // 2
    shown = colours[opaque[..., 0]] if alpha.any() else colours.reshape(-1, 3)
    count = len(np.unique(_packed(shown)))
    if count == 1 or (count > FEW and not _is_grey(shown)):  # one colour, or a photo cut out
        return alpha[..., 0]
    return colours * opaque if alpha.any() else colours


def _packed(colours: Values) -> Values:
    """Each colour as one number, 0xrrggbb."""
    codes: Values = colours[..., 0].astype(np.int32 if colours.itemsize == 1 else np.int64)
    for channel in (1, 2):
        codes <<= 8 * colours.itemsize
        codes |= colours[..., channel]
    return codes


def _is_grey(colours: Values) -> bool:
    red, green, blue = np.moveaxis(colours, -1, 0)
    return np.array_equal(red, green) and np.array_equal(red, blue)


def _cut(values: Values) -> Mask:
    """Above half of full brightness, or of the shape's own if it was drawn in a dim colour."""
    bright = reduce(np.maximum, np.moveaxis(np.atleast_3d(values), 2, 0))
    peak = float(bright.max())
    full = 1 if values.dtype.kind == "f" and peak <= 1 else 255 if peak <= 255 else 65535
    if NOISE * full / 255 < peak < 0.75 * full:
        coloured = values.ndim == 3 and np.ptp(values, 2).max() > 2 * NOISE
        plateau = cv2.erode(bright.astype(np.float32), np.ones((5, 5))).max()
        if coloured or plateau > 0.6 * peak:
            return bright > peak / 2
    return bright > 128 * full / 255


def _classes(codes: Values, *, nothing_bright: bool) -> list[float]:
    """The values, if they are flat classes and not the soft edge of one shape."""
    present, square = np.unique(codes), np.ones((3, 3))
    if len(present) > FEW and present[-1] > 128:
        return []
    flat = cv2.morphologyEx(codes.astype(np.float32), cv2.MORPH_GRADIENT, square) == 0
    has_lesser_class = (flat & (codes != 0) & (codes != present[-1])).any()
    return present.tolist() if has_lesser_class or (nothing_bright and len(present) <= FEW) else []


def _are_colours(foreground: Sequence[str]) -> bool:
    return any(text.startswith("#") for text in foreground)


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
