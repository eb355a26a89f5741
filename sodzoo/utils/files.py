"""Files that appear whole or not at all, and data that ships inside packages."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from importlib.resources import files
from pathlib import Path

from sodzoo.utils.drafts import draft_folder
from sodzoo.utils.errors import SodzooError, some
from sodzoo.utils.spelling import option

PathLike = str | os.PathLike[str]
SIGNATURE = "Written by sodzoo"
SIGNED_BYTES = 1 << 18  # how far into a file the signature can be
INCOMPLETE = "it came out incomplete; is the disk full?"
LEDGER = ".sodzoo-files"


def write_atomically(path: Path, content: bytes | str, *, durable: bool = False) -> None:
    """Replace `path` in one step. A `durable` file also survives a power cut."""
    with atomic_path(path) as partial, partial.open("wb") as file:
        file.write(content.encode() if isinstance(content, str) else content)
        if durable:
            file.flush()
            os.fsync(file.fileno())


@contextmanager
def atomic_path(path: Path) -> Iterator[Path]:
    """A hidden file to write, which becomes `path` only if the block succeeds."""
    with writing(path), draft_folder(path.parent) as folder:
        yield folder / path.name
        (folder / path.name).replace(path)


@contextmanager
def writing(path: object) -> Iterator[None]:
    """Names the file that the user asked for, and not its draft, if the disk refuses."""
    try:
        yield
    except OSError as error:
        raise SodzooError(f"cannot write {path}: {error.strerror or error}") from error


def is_signed(path: Path) -> bool:
    """Whether sodzoo wrote a picture or vector file."""
    with path.open("rb") as file:
        return SIGNATURE.encode() in file.read(SIGNED_BYTES)


def claim(folder: Path, names: Iterable[str]) -> None:
    """Reserve names in a folder. Those that sodzoo reserved before may be written again."""
    ledger = folder / LEDGER
    ours = json.loads(ledger.read_bytes()) if ledger.exists() else []
    new = [name for name in names if name not in ours]
    if taken := [folder / name for name in new if (folder / name).exists()]:
        raise SodzooError(f"this would replace {some(taken)}; choose another {option('out')}")
    write_atomically(ledger, json.dumps(ours + new))


def write_files(folder: Path, contents: Mapping[str, bytes | str]) -> None:
    claim(folder, contents)
    for name, content in contents.items():
        write_atomically(folder / name, content)


def package_folder(package: str) -> Path:
    return Path(str(files(package)))


def recipes_in(package: str) -> dict[str, Path]:
    """Find a package's recipes, for its `sodzoo_recipes` hook.

    Args:
        package: The name of an installed package; in a plugin, `__name__`.

    Returns:
        The paths of its YAML files, by their stems.

    Example:
        >>> "lite" in sodzoo.recipes_in("sodzoo.recipes")
        True
    """
    return {path.stem: path for path in sorted(package_folder(package).glob("*.yaml"))}
