"""Ordinary pictures such as JPEG and PNG, which are decoded whole."""

import math
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import cached_property
from typing import Any, cast

import cv2
import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from sodzoo.io.arrays import Bytes, Values
from sodzoo.io.listing import File
from sodzoo.io.reader import ArrayReader
from sodzoo.utils import limits
from sodzoo.utils.errors import SodzooError

# RuntimeError is a zip's password, or a compression that Python lacks.
DAMAGE = (OSError, ValueError, SyntaxError, EOFError, zlib.error, zipfile.BadZipFile, RuntimeError)
PNG_END = b"IEND\xaeB`\x82"
FORMATS = {"JPEG", "MPO", "PNG", "BMP", "WEBP", "GIF", "AVIF", "HEIF", "PPM", "TIFF", "JPEG2000"}
GREY_MODES = {"1": "uint8", "L": "uint8", "LA": "uint8", "I": "int32", "F": "float32"}


class PictureReader(ArrayReader):
    """A file of which only the header is read until its pixels are asked for."""

    def __init__(self, file: File) -> None:
        self.name = str(file)
        self._decoded: Values | None = None
        with _explained(file), ExitStack() as opened:
            self.stream = opened.enter_context(file.open("rb"))
            self.picture = opened.enter_context(closing(Image.open(self.stream)))
            if self.picture.format not in FORMATS:  # such as PostScript, which would run
                raise UnidentifiedImageError
            if math.prod(self.picture.size) > limits.IMAGE_PIXELS:
                raise Image.DecompressionBombError
            self._opened = opened.pop_all()
        self._stored_size = self.picture.size
        self.count, self.dtype = _layout(self.picture)
        self.is_deep_colour = self.count > 2 and ";16B" in str(self.picture.tile)
        if self.is_deep_colour:
            self.dtype = np.dtype(np.uint16)
        self._mark_bands(is_picture=True)

    @property
    def values(self) -> Values:
        if self._decoded is None:
            with self.decoding() as picture:
                self._decoded = self._deep_colours() if self.is_deep_colour else pixels_of(picture)
            self._opened.close()
        return self._decoded

    @cached_property
    def size(self) -> tuple[int, int]:
        """Kept, since labels are matched to it after the pixels have been let go."""
        return super().size

    @contextmanager
    def decoding(self) -> Iterator[Image.Image]:
        """Pillow's picture, turned as a viewer would. Any failure inside names the file."""
        with _explained(self.name):
            self.picture.load()
            ImageOps.exif_transpose(self.picture, in_place=True)
            yield self.picture

    def _deep_colours(self) -> Values:
        """Pillow would drop the low byte of 16-bit colour."""
        self.stream.seek(0)
        pixels = cv2.imdecode(np.frombuffer(self.stream.read(), np.uint8), cv2.IMREAD_UNCHANGED)
        if pixels is None:
            raise ValueError("it is cut short or damaged")
        return pixels[..., [2, 1, 0, 3][: self.count]]

    def _sides(self) -> tuple[int, int]:
        return self._stored_size

    def close(self) -> None:
        self._decoded = None
        self._opened.close()


def _layout(picture: Image.Image) -> tuple[int, np.dtype[Any]]:
    """The band count and type that `pixels_of` gives."""
    dtype = "uint16" if picture.mode.startswith("I;16") else GREY_MODES.get(picture.mode)
    has_alpha = picture.has_transparency_data and dtype in (None, "uint8")
    return (1 if dtype else 3) + has_alpha, np.dtype(dtype or "uint8")


def pixels_of(picture: Image.Image) -> Values:
    """H×W×C grey or RGB, with alpha if it has any."""
    count, dtype = _layout(picture)
    if dtype == np.uint8 and picture.mode != (mode := ["L", "LA", "RGB", "RGBA"][count - 1]):
        picture = picture.convert(mode)
    return np.atleast_3d(np.asarray(picture, dtype))


@contextmanager
def _explained(file: object) -> Iterator[None]:
    try:
        yield
    except Image.DecompressionBombError:
        raise SodzooError(f"{file} is over the limit of {limits.IMAGE_PIXELS:,} pixels") from None
    except UnidentifiedImageError:
        raise SodzooError(f"cannot read {file}: it is empty, or not a picture we know") from None
    except DAMAGE as error:
        cause = getattr(error, "strerror", None) or error
        raise SodzooError(f"cannot read {file}: {cause}") from error


def read_grey_png(file: File) -> Bytes | None:
    """The pixels of a plain 8-bit grey PNG, or None for any other file.

    Nearly all masks and maps are such files. OpenCV decodes them without holding Python's lock.
    """
    with suppress(*DAMAGE), file.open("rb") as stream:
        header = stream.read(26)
        if header[12:16] == b"IHDR" and header[24:] == b"\x08\x00":
            fits = (
                int.from_bytes(header[16:20]) * int.from_bytes(header[20:24]) <= limits.IMAGE_PIXELS
            )
            content = header + stream.read() if fits else b""
            if content.endswith(PNG_END) and b"tRNS" not in content and b"eXIf" not in content:
                return cast(
                    Any, cv2.imdecode(np.frombuffer(content, np.uint8), cv2.IMREAD_UNCHANGED)
                )
    return None
