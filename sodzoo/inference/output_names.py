"""Where each input's result goes, such that none replaces an input or another result."""

import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from sodzoo.data.pairing import key_of
from sodzoo.io.listing import File, list_images
from sodzoo.utils.errors import SodzooError, some
from sodzoo.utils.files import PathLike
from sodzoo.utils.spelling import option


def name_inputs(inputs: Iterable[PathLike], out: Path) -> dict[PurePosixPath, File]:
    """Each input by the name of its result within `out`, less the extension.

    That is its stem, below any subfolders that it was found in. Where names clash they keep their
    extension (`a.jpg`, `a.png`), or else the folders that tell them apart (`x/a`, `y/a`).
    """
    found = {_absolute(file): (name, file) for path in inputs for name, file in _expand(path, out)}
    names = {place: name for place, (name, _) in found.items()}
    if clashing := _clashing(names):
        root = os.path.commonpath([place.parent for place in clashing])
        names |= {place: PurePosixPath(place.relative_to(root).as_posix()) for place in clashing}
    for place in _clashing(names):
        names[place] = names[place].with_name(f"{place.name}.png")
    if clashing := _clashing(names):
        raise SodzooError(f"{some(clashing)} would share one output; rename one")
    return {names[place].with_suffix(""): file for place, (_, file) in found.items()}


def _expand(path: PathLike, out: Path) -> Iterable[tuple[PurePosixPath, File]]:
    path = Path(path)
    is_collection = not path.is_file() or path.suffix.lower() == ".zip"
    if (path if is_collection else path.parent).resolve() == out.resolve():
        raise SodzooError(
            f"{option('out', str(out))} holds the input {path}; choose another folder"
        )
    if not is_collection:
        return [(PurePosixPath(path.name), path)]
    pictures = list_images(path)
    if path.resolve() in out.resolve().parents:  # earlier results are not inputs
        results = out.resolve().relative_to(path.resolve()).as_posix()
        pictures = {
            name: file for name, file in pictures.items() if not name.is_relative_to(results)
        }
    if not pictures:
        raise SodzooError(f"there are no pictures in {path}")
    return pictures.items()


def _absolute(file: File) -> Path:
    return Path(os.path.abspath(str(file)))  # noqa: PTH100 (a link keeps its own name)


def _clashing(names: dict[Path, PurePosixPath]) -> list[Path]:
    uses = Counter(map(key_of, names.values()))
    return [place for place, name in names.items() if uses[key_of(name)] > 1]
