"""Finding picture files, in folders or zip archives, and opening them safely."""

import warnings
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePosixPath
from typing import Any, cast

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps, UnidentifiedImageError
from PIL.ImageFile import ImageFile

from sodzoo.core import limits
from sodzoo.core.errors import SodzooError
from sodzoo.core.files import PathLike

File = Path | zipfile.Path
Listing = dict[PurePosixPath, File]  # by path within the folder

SUFFIXES = {
    *(".jpg", ".jpeg", ".jfif", ".png", ".bmp", ".webp", ".gif", ".avif", ".heic"),
    *(".ppm", ".pgm", ".pbm", ".tif", ".tiff", ".jp2", ".vrt"),
}
# RuntimeError is a zip's password, or a compression that Python lacks.
DAMAGE = (OSError, ValueError, SyntaxError, EOFError, zlib.error, zipfile.BadZipFile, RuntimeError)

PNG_END = b"IEND\xaeB`\x82"

# Our own, lower limit refuses these files with a better message.
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


def list_pictures(folder: PathLike) -> Listing:
    """Every picture in a folder or zip archive and below it, less what systems leave there."""
    root = Path(folder)
    if root.is_dir():
        found: Listing = dict(_walk(root, PurePosixPath(), frozenset()))
    elif zipfile.is_zipfile(root):
        archive = zipfile.Path(root)
        names = (name for name in archive.root.namelist() if not name.endswith("/"))
        found = {PurePosixPath(name.replace("\\", "/")): archive / name for name in names}
    else:
        raise SodzooError(
            f"{root} " + ("is not a folder or a zip" if root.exists() else "is missing")
        )
    return {
        name: found[name]
        for name in sorted(found)
        if name.suffix.lower() in SUFFIXES and not any(map(_is_litter, name.parts))
    }


def _is_litter(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _walk(
    folder: Path, inside: PurePosixPath, above: frozenset[Path]
) -> Iterator[tuple[PurePosixPath, Path]]:
    """Follows links, since datasets are often linked into place, but never in a circle."""
    if (real := folder.resolve()) in above:
        return
    for child in folder.iterdir():
        if not child.is_dir():
            yield inside / child.name, child
        elif not _is_litter(child.name):
            yield from _walk(child, inside / child.name, above | {real})


@contextmanager
def open_picture(file: File) -> Iterator[ImageFile]:
    """A picture of which only the header has been read. Any failure inside names the file."""
    try:
        with file.open("rb") as stream, Image.open(stream) as picture:
            if picture.width * picture.height > limits.IMAGE_PIXELS:
                raise Image.DecompressionBombError
            yield picture
    except Image.DecompressionBombError:
        raise SodzooError(f"{file} is over the limit of {limits.IMAGE_PIXELS:,} pixels") from None
    except UnidentifiedImageError:
        raise SodzooError(f"cannot read {file}: it is empty, or not a picture we know") from None
    except DAMAGE as error:
        cause = getattr(error, "strerror", None) or error
        raise SodzooError(f"cannot read {file}: {cause}") from error


def upright(picture: Image.Image) -> Image.Image:
    """Decode a picture and turn it as a viewer would."""
    picture.load()
    ImageOps.exif_transpose(picture, in_place=True)
    return picture


def is_deep(picture: ImageFile) -> bool:
    """Whether a picture that is not yet decoded has 16 bits a channel."""
    return ";16" in str(picture.tile)


def size_of(file: File) -> int:
    return file.stat().st_size if isinstance(file, Path) else file.root.getinfo(file.at).file_size


def read_grey_png(file: File) -> NDArray[np.uint8] | None:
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
