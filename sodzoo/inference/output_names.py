"""Where each input's result goes, such that none replaces an input or another result."""

import os
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path, PurePosixPath

from sodzoo.data.pairing import key_of
from sodzoo.io.listing import File, list_images
from sodzoo.utils.console import console
from sodzoo.utils.errors import SodzooError, some
from sodzoo.utils.files import PathLike, is_signed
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
    if not pictures:
        raise SodzooError(f"there are no pictures in {path}")
    inputs = {name: file for name, file in pictures.items() if not _is_result(file)}
    if not inputs and path.resolve() not in out.resolve().parents:
        return pictures.items()  # a folder of cut-outs, say, that was named on purpose
    if not inputs:
        raise SodzooError(f"there are only sodzoo's own results in {path}")
    if results := len(pictures) - len(inputs):
        console.print(f"left out {results} earlier result(s) in {path}")
    return inputs.items()


def _is_result(file: File) -> bool:
    with suppress(OSError):  # a bad file fails in its turn
        return isinstance(file, Path) and file.suffix in (".png", ".tif") and is_signed(file)
    return False


def _absolute(file: File) -> Path:
    return Path(os.path.abspath(str(file)))  # noqa: PTH100 (a link keeps its own name)


def _clashing(names: dict[Path, PurePosixPath]) -> list[Path]:
    uses = Counter(map(key_of, names.values()))
    return [place for place, name in names.items() if uses[key_of(name)] > 1]
