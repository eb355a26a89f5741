"""PNG files that say sodzoo wrote them, so that it never replaces anyone else's."""

import zlib

import cv2

from sodzoo.io.arrays import Bytes
from sodzoo.utils.files import SIGNATURE

_HEADER_BYTES = 33
_TEXT = b"tEXtSoftware\0" + SIGNATURE.encode()
_MARK = (len(_TEXT) - 4).to_bytes(4) + _TEXT + zlib.crc32(_TEXT).to_bytes(4)
_BLUE_FIRST = {3: cv2.COLOR_RGB2BGR, 4: cv2.COLOR_RGBA2BGRA}


def encode_png(pixels: Bytes) -> bytes:
    # OpenCV encodes several times faster than Pillow, but writes no text chunks.
    ordered = cv2.cvtColor(pixels, _BLUE_FIRST[pixels.shape[2]]) if pixels.ndim == 3 else pixels
    encoded = cv2.imencode(".png", ordered)[1].tobytes()
    return encoded[:_HEADER_BYTES] + _MARK + encoded[_HEADER_BYTES:]
