"""Hidden folders for unfinished files. No two writers share one, and none outlives a kill long."""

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

DRAFT = re.compile(r"\.sodzoo-(?P<host>[0-9a-f]{8})-(?P<process>\d{1,9})-\w+\.partial")
HOST = f"{zlib.crc32(os.fsencode(platform.node())):08x}"
ABANDONED_SECONDS = 24 * 3600


@contextmanager
def draft_folder(parent: Path) -> Iterator[Path]:
    """It also takes the journals and sidecars that libraries put beside the file they write."""
    parent.mkdir(parents=True, exist_ok=True)
    _remove_abandoned(parent.absolute())
    prefix = f".sodzoo-{HOST}-{os.getpid()}-"
    with TemporaryDirectory(".partial", prefix, parent, ignore_cleanup_errors=True) as folder:
        yield Path(folder)


@lru_cache(maxsize=1024)  # once for a folder, and not for each of its thousands of files
def _remove_abandoned(parent: Path) -> None:
    for folder in parent.glob(".sodzoo-*"):
        with suppress(OSError):  # it was finished meanwhile, or is another user's
            if _is_abandoned(folder):
                shutil.rmtree(folder)


def _is_abandoned(folder: Path) -> bool:
    """Only its age can tell that of a draft from another machine or container."""
    if not (owner := DRAFT.fullmatch(folder.name)):
        return False
    if owner["host"] == HOST and int(owner["process"]) != os.getpid():
        import psutil

        if not psutil.pid_exists(int(owner["process"])):
            return True
    written = max(path.stat().st_mtime for path in (folder, *folder.iterdir()))
    return time.time() - written > ABANDONED_SECONDS
