"""Downloads a known dataset. Its files appear only once all of them are verified."""

import hashlib
import zipfile
from http.client import HTTPException
from pathlib import Path
from urllib.parse import quote
from urllib.request import urlopen

from sodzoo.data.public_datasets import PublicDataset
from sodzoo.utils import limits
from sodzoo.utils.console import progress_bar
from sodzoo.utils.drafts import DRAFT, draft_folder
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.spelling import option

TIMEOUT_SECONDS = 30


def fetch(dataset: PublicDataset, out: Path, mirror: str | None = None) -> None:
    if out.is_file() or any(not DRAFT.fullmatch(each.name) for each in out.glob("*")):
        raise SodzooError(f"{out} is not an empty folder; choose another {option('out')}")
    out = out.resolve()
    # A folder that is there is filled and not replaced: a shell may be in it, or a disk mounted.
    exists = out.exists()
    with draft_folder(out if exists else out.parent) as scratch:
        unpacked = scratch / "unpacked"
        for archive in dataset.archives:
            url = f"{(mirror or dataset.address).rstrip('/')}/{quote(archive.name)}"
            _download(url, file := scratch / archive.name)
            if git_blob_hash(file) != archive.blob:
                raise SodzooError(f"{url} is not the published file: its checksum differs")
            with zipfile.ZipFile(file) as content:
                content.extractall(unpacked / archive.folder)
        for each in list(unpacked.iterdir()) if exists else [unpacked]:
            each.rename(out / each.relative_to(unpacked))


def git_blob_hash(file: Path) -> str:
    header = f"blob {file.stat().st_size}\0".encode()
    with file.open("rb") as content:
        return hashlib.file_digest(content, lambda: hashlib.sha1(header)).hexdigest()


def _download(url: str, file: Path) -> None:
    try:
        with (
            urlopen(url, timeout=TIMEOUT_SECONDS) as response,
            file.open("wb") as sink,
            progress_bar() as bar,
        ):
            size = int(response.headers.get("Content-Length", 0))
            task = bar.add_task(file.name, total=size or None)
            while chunk := response.read(1 << 18):
                bar.advance(task, sink.write(chunk))
                if max(size, sink.tell()) > limits.DOWNLOAD_BYTES:
                    raise SodzooError(f"{url} is over the limit of {limits.DOWNLOAD_BYTES:,} bytes")
            if sink.tell() < size:
                raise ConnectionError(f"it was cut short at {sink.tell():,} of {size:,} bytes")
    except (OSError, HTTPException, ValueError) as error:
        raise SodzooError(
            f"cannot download {url}: {error}; try again, or give a --mirror"
        ) from error
