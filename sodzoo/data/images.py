"""Images and saliency maps as arrays of bytes."""

from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from sodzoo.core.errors import SodzooError
from sodzoo.data.pictures import File, open_picture, read_grey_png, upright

Bytes = NDArray[np.uint8]
Mask = NDArray[np.bool_]
Floats = NDArray[np.float32]

SLIGHT_SHRINK = 1.15


def read_map(file: File) -> Bytes:
    """A saved saliency map as H×W bytes."""
    if (plain := read_grey_png(file)) is not None:
        return plain
    with open_picture(file) as picture:
        values = np.asarray(upright(picture))
        if values.dtype.kind == "f" and values.min() >= 0 and values.max() <= 1:
            return to_bytes(values)
        if values.dtype.kind == "u" and values.ndim == 2 and picture.mode != "P":
            is_wide = values.itemsize > 1 and values.max() > 255
            return (values >> 8 if is_wide else values).astype(np.uint8, copy=False)
        return np.asarray(eight_bit(picture, "L"))


def eight_bit(picture: Image.Image, mode: str) -> Image.Image:
    if picture.mode.startswith("I;16"):
        picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    elif picture.mode in ("I", "F"):
        raise ValueError("its float or 32-bit values have no known range; scale it to 8 bits")
    picture.info.pop("transparency", None)
    return picture if picture.mode == mode else picture.convert(mode)


def image_from_array(array: NDArray[Any]) -> Image.Image:
    """An H×W, H×W×3 or H×W×4 array of bytes, or of floats in [0, 1], as RGB."""
    if array.size == 0 or array.ndim < 2 or array.shape[2:] not in [(), (3,), (4,)]:
        raise SodzooError(f"an image array must be H×W×3 (RGB) or H×W, not {array.shape}")
    if array.dtype.kind == "f" and array.min() >= 0 and array.max() <= 1:
        array = to_bytes(array)
    if array.dtype != np.uint8:
        raise SodzooError(
            "an image array must be uint8, or floats in [0, 1]; "
            f"this is {array.dtype} from {array.min()} to {array.max()}"
        )
    return Image.fromarray(array).convert("RGB")


def to_square(picture: Image.Image, size: int) -> Bytes:
    """The one resize for training and prediction: bilinear, and antialiased if it shrinks much."""
    if max(picture.size) <= SLIGHT_SHRINK * size:  # as a tile is; OpenCV is 8 times faster
        return np.asarray(cv2.resize(np.asarray(picture), (size, size)), np.uint8)
    return np.asarray(picture.resize((size, size), Image.Resampling.BILINEAR))


def to_bytes(values: Floats) -> Bytes:
    return np.asarray(cv2.convertScaleAbs(values, alpha=255), np.uint8).reshape(values.shape)
