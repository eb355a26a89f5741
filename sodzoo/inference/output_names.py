"""Where each input's result goes, such that none replaces an input or another result."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

from sodzoo.data.pairing import key_of
from sodzoo.io.listing import File, list_images
from sodzoo.io.sources import Mosaic
from sodzoo.io.urls import Url
from sodzoo.utils.console import console
from sodzoo.utils.errors import SodzooError, some
from sodzoo.utils.files import PathLike, is_signed
from sodzoo.utils.spelling import option

Named = tuple[PurePosixPath, File | Url]


def find_inputs(inputs: Iterable[PathLike], out: Path | None) -> list[Named]:
    """The images that the user named, each by its path within the folder that was named."""
    return [named for path in inputs for named in _expand(path, out)]


def as_mosaic(inputs: Sequence[PathLike], out: Path | None) -> Mosaic:
    """It is named after its folder or zip, if it has just one."""
    if not (files := tuple(dict.fromkeys(file for _, file in find_inputs(inputs, out)))):
        raise SodzooError("a mosaic needs at least one file")
    only = _absolute(Path(inputs[0])) if len(inputs) == 1 and not Url.of(inputs[0]) else Path()
    return Mosaic((only.name if only.is_dir() else only.stem) or "mosaic", files)


def name_results(inputs: Iterable[Named]) -> dict[PurePosixPath, File | Url]:
    """Each input by the name of its result within `out`, less the extension.

    That is its stem, below any subfolders that it was found in. Where names clash they keep their
    extension (`a.jpg`, `a.png`), or else the folders that tell them apart (`x/a`, `y/a`).
    """
    found: dict[Path, Named] = {}
    for name, file in inputs:
        if isinstance(file, Url) and found.get(_absolute(file), (name, file))[1] != file:
            raise SodzooError(f"two addresses of {file} would share one output; give one at a time")
        found[_absolute(file)] = name, file
    names = {place: name for place, (name, _) in found.items()}
    if clashing := _clashing(names):
        root = os.path.commonpath([place.parent for place in clashing])
        names |= {place: PurePosixPath(place.relative_to(root).as_posix()) for place in clashing}
    for place in _clashing(names):
        names[place] = names[place].with_name(f"{place.name}.png")
    if clashing := _clashing(names):
        raise SodzooError(f"{some(clashing)} would share one output; rename one")
    return {names[place].with_suffix(""): file for place, (_, file) in found.items()}


def _expand(path: PathLike, out: Path | None) -> Iterable[Named]:
    if url := Url.of(path):
        return [(PurePosixPath(url.name), url)]
    if isinstance(path, str) and (scheme := re.match(r"\w{2,}://", path)):
        raise SodzooError(f"only http and https URLs are read, not {scheme[0]}")
    path = Path(path)
    is_collection = not path.is_file() or path.suffix.lower() == ".zip"
    if out and (path if is_collection else path.parent).resolve() == out.resolve():
        raise SodzooError(
            f"{option('out', str(out))} holds the input {path}; choose another folder"
        )
    if not is_collection:
        return [(PurePosixPath(path.name), path)]
    pictures = list_images(path)
    if not pictures:
        raise SodzooError(f"there are no pictures in {path}")
    inputs = {name: file for name, file in pictures.items() if not _is_result(file)}
    if not inputs and not (out and path.resolve() in out.resolve().parents):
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


def _absolute(file: File | Url) -> Path:
    if isinstance(file, Url):
        return Path(file.path)
    return Path(os.path.abspath(str(file)))  # noqa: PTH100 (a link keeps its own name)


def _clashing(names: dict[Path, PurePosixPath]) -> list[Path]:
    uses = Counter(map(key_of, names.values()))
    return [place for place, name in names.items() if uses[key_of(name)] > 1]
