"""Finding image files, in folders or zip archives."""

import re
import zipfile
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from sodzoo.utils.errors import SodzooError
from sodzoo.utils.failures import blaming
from sodzoo.utils.files import PathLike

File = Path | zipfile.Path
Listing = dict[PurePosixPath, File]  # by path within the folder

SUFFIXES = {
    *(".jpg", ".jpeg", ".jfif", ".png", ".bmp", ".webp", ".gif", ".avif", ".heic"),
    *(".ppm", ".pgm", ".pbm", ".tif", ".tiff", ".jp2", ".vrt"),
}
SHAPE_SUFFIXES = {".geojson", ".json", ".gpkg", ".shp"}


def list_images(folder: PathLike) -> Listing:
    """Every picture in a folder or zip archive and below it, or the one picture that is named."""
    return _list(Path(folder), SUFFIXES)


def list_shapes(folder: PathLike) -> Listing:
    """The same for files that may hold polygons or COCO annotations."""
    return _list(Path(folder), SHAPE_SUFFIXES)


def list_labels(path: PathLike) -> Listing:
    """Masks, or else polygons and COCO files."""
    file = Path(path)
    return list_shapes(file) if holds_shapes(file) else list_images(file) or list_shapes(file)


def is_picture(path: PathLike) -> bool:
    return Path(path).is_file() and _suffix(Path(path)) in SUFFIXES


def holds_shapes(file: File) -> bool:
    return _suffix(file) in SHAPE_SUFFIXES


def _suffix(file: File) -> str:
    return PurePosixPath(without_layer(file)[0].name).suffix.lower()


def _list(root: Path, suffixes: set[str]) -> Listing:
    """Less what systems leave there."""
    if root.is_dir():
        found: Listing = dict(_walk(root, PurePosixPath(), frozenset()))
    elif not (stored := without_layer(root)[0]).exists():
        raise SodzooError(f"{stored} is missing")
    elif _suffix(root) in suffixes:
        return {PurePosixPath(root.name): root}
    elif zipfile.is_zipfile(root):
        with blaming(root):
            archive = zipfile.Path(root)
        names = (name for name in archive.root.namelist() if not name.endswith("/"))
        found = {PurePosixPath(name.replace("\\", "/")): archive / name for name in names}
    else:
        raise SodzooError(f"{root} is not a folder or a zip, nor a kind of file that fits here")
    return {
        name: found[name]
        for name in sorted(found)
        if name.suffix.lower() in suffixes and not any(map(_is_litter, name.parts))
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


def size_of(file: File) -> int:
    file, _ = without_layer(file)
    return file.stat().st_size if isinstance(file, Path) else file.root.getinfo(file.at).file_size


def without_layer(file: File) -> tuple[File, str | None]:
    """`site.gpkg:houses` as a file and its layer."""
    if isinstance(file, Path) and (named := re.fullmatch(r"(?i)(.+\.gpkg):(.+)", file.name)):
        return file.with_name(named[1]), named[2]
    return file, None
