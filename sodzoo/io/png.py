"""PNG files that say sodzoo wrote them."""

import zlib

import cv2

from sodzoo.io.arrays import Bytes
from sodzoo.utils.files import SIGNATURE

_HEADER_BYTES = 33
_BLUE_FIRST = {3: cv2.COLOR_RGB2BGR, 4: cv2.COLOR_RGBA2BGRA}


def encode_png(pixels: Bytes, record: str = SIGNATURE) -> bytes:
    # OpenCV encodes several times faster than Pillow, but writes no text chunks.
    ordered = cv2.cvtColor(pixels, _BLUE_FIRST[pixels.shape[2]]) if pixels.ndim == 3 else pixels
    encoded = cv2.imencode(".png", ordered)[1].tobytes()
    return encoded[:_HEADER_BYTES] + text_chunk(record.encode()) + encoded[_HEADER_BYTES:]


def text_chunk(text: bytes) -> bytes:
    """Its length, type, text and checksum."""
    body = b"tEXtSoftware\0" + text
    return (len(body) - 4).to_bytes(4) + body + zlib.crc32(body).to_bytes(4)
