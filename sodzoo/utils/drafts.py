"""Hidden places for unfinished files. No two writers share one, and none outlives a kill long."""

import os
import platform
import re
import shutil
import time
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from tempfile import TemporaryDirectory

DRAFT = re.compile(r"\.sodzoo-(?P<host>[0-9a-f]{8})-(?P<process>\d{1,9})-\w+\.partial(\.png)?")
HOST = f"{zlib.crc32(os.fsencode(platform.node())):08x}"
ABANDONED_SECONDS = 24 * 3600


@contextmanager
def draft_folder(parent: Path) -> Iterator[Path]:
    """It also takes the journals and sidecars that libraries put beside the file they write."""
    with TemporaryDirectory(
        ".partial", _prepare(parent), parent, ignore_cleanup_errors=True
    ) as folder:
        yield Path(folder)


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """A PNG has no sidecars, and a folder for each of thousands would take longer than they do."""
    if path.suffix == ".png":
        draft = path.with_name(f"{_prepare(path.parent)}{os.urandom(6).hex()}.partial.png")
        try:
            yield draft
        finally:
            draft.unlink(missing_ok=True)
    else:
        with draft_folder(path.parent) as folder:
            yield folder / f"result{path.suffix}"


def _prepare(parent: Path) -> str:
    """Make the folder and clear it of abandoned drafts. Returns how this process's are named."""
    if not parent.is_dir():
        parent.mkdir(parents=True, exist_ok=True)
    _remove_abandoned(parent.absolute())
    return f".sodzoo-{HOST}-{os.getpid()}-"


@lru_cache(maxsize=1024)  # once for a folder, and not for each of its thousands of files
def _remove_abandoned(parent: Path) -> None:
    for draft in parent.glob(".sodzoo-*"):
        with suppress(OSError):  # it was finished meanwhile, or is another user's
            if _is_abandoned(draft):
                shutil.rmtree(draft) if draft.is_dir() else draft.unlink()


def _is_abandoned(draft: Path) -> bool:
    """Only its age can tell that of a draft from another machine or container."""
    if not (owner := DRAFT.fullmatch(draft.name)):
        return False
    if owner["host"] == HOST and int(owner["process"]) != os.getpid():
        import psutil

        if not psutil.pid_exists(int(owner["process"])):
            return True
    written = max(path.stat().st_mtime for path in (draft, *draft.glob("*")))
    return time.time() - written > ABANDONED_SECONDS
