"""The files that lie beside an image under its name. What they mean is for GDAL to say."""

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
        names = _folder_index(file.absolute().parent).get(file.stem.lower(), [])
        return [file.with_name(name) for name in names if name != file.name]
    if file.root not in _archives:
        _archives[file.root] = _index(file.root.namelist())
    names = _archives[file.root].get(posixpath.splitext(file.at)[0].lower(), [])
    return [zipfile.Path(file.root, name) for name in names if name != file.at]


def _folder_index(folder: Path) -> Index:
    try:
        changed, now = folder.stat().st_mtime, time.time()
        is_settled = abs(now - changed) > CLOCK_TICK
        return _listed(folder, changed, now // KEPT_SECONDS if is_settled else now)
    except OSError:  # opening the image says what is wrong
        return {}


@lru_cache(maxsize=64)
def _listed(folder: Path, *_version: float) -> Index:
    return _index(os.listdir(folder))  # noqa: PTH208 (names alone are several times faster)


def _index(names: Iterable[str]) -> Index:
    index: Index = {}
    for name in names:
        stem, suffix = posixpath.splitext(name.lower())
        if suffix not in SUFFIXES:
            while suffix:
                index.setdefault(stem, []).append(name)
                stem, suffix = posixpath.splitext(stem)
    return index
