"""The files that lie beside an image under its name. What they mean is for GDAL to say."""

# This runs for every file, and plain names are several times faster than Paths.
# ruff: noqa: PTH116, PTH120, PTH208

import os
import posixpath
import time
import zipfile
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from weakref import WeakKeyDictionary

from sodzoo.io.listing import SUFFIXES, File

Index = dict[str, list[str]]  # `a.jpg.aux.xml` is under `a`, `a.jpg` and `a.jpg.aux`

CLOCK_TICK = 0.02  # seconds in which a folder can change again and keep its time
KEPT_SECONDS = 5  # some file systems never change a folder's time
_archives: WeakKeyDictionary[zipfile.ZipFile, Index] = WeakKeyDictionary()


def sidecars_of(file: File) -> list[File]:
    """Its namesakes in any case, other than pictures. A folder is listed once for all its files."""
    if isinstance(file, Path):
        names = _folder_index(os.path.dirname(file) or ".").get(file.stem.lower(), [])
        return [file.with_name(name) for name in names if name != file.name]
    if file.root not in _archives:
        _archives[file.root] = _index(file.root.namelist())
    names = _archives[file.root].get(posixpath.splitext(file.at)[0].lower(), [])
    return [zipfile.Path(file.root, name) for name in names if name != file.at]


def _folder_index(folder: str) -> Index:
    try:
        status, now = os.stat(folder), time.time()
        moment = now // KEPT_SECONDS if abs(now - status.st_mtime) > CLOCK_TICK else now
        return _listed(folder, status.st_dev, status.st_ino, status.st_mtime, moment)
    except OSError:  # opening the image says what is wrong
        return {}


@lru_cache(maxsize=64)
def _listed(folder: str, *_version: float) -> Index:
    return _index(os.listdir(folder))


def _index(names: Iterable[str]) -> Index:
    index: Index = {}
    for name in names:
        stem, suffix = posixpath.splitext(name.lower())
        if suffix not in SUFFIXES:
            while suffix:
                index.setdefault(stem, []).append(name)
                stem, suffix = posixpath.splitext(stem)
    return index
