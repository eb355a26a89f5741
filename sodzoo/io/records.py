"""The record in each result of what made it, by which a later run knows what it may replace.

It is text inside the file, so it appears with the file and goes wherever the file is copied.
"""

import os
import re
import zipfile
import zlib
from pathlib import Path

from sodzoo.io.listing import File, size_of
from sodzoo.io.png import text_chunk
from sodzoo.utils.files import INCOMPLETE, SIGNATURE, SIGNED_BYTES

RECORD = re.compile(
    SIGNATURE.encode() + rb"; model [\w.-]*; input (?P<input>[0-9a-f-]+); seal (?P<seal>\w{8})"
)
# Where GDAL and SQLite keep a user's changes without touching the file itself.
SIDECAR_ENDINGS = (".aux.xml", ".ovr", ".msk", "-wal", "-journal")
CHUNK, CHUNKS = 1 << 18, 64


def unsealed_record(model: str, source: File) -> str:
    name = re.sub(r"[^\w.-]", "_", model, flags=re.ASCII)[:64]
    return f"{SIGNATURE}; model {name}; input {fingerprint(source)}; seal 00000000"


def fingerprint(file: File) -> str:
    """By content, since a camera gives the same names on another day. A large file is sampled."""
    size = size_of(file)
    if isinstance(file, zipfile.Path):
        return f"{size:x}-{file.root.getinfo(file.at).CRC:08x}"
    # Two VRTs can be the same text, and each read the files beside it.
    checksum = zlib.crc32(bytes(file.resolve())) if file.suffix.lower() == ".vrt" else 0
    with file.open("rb") as stream:
        for start in range(0, size, max(CHUNK, size // CHUNKS)):
            stream.seek(start)
            checksum = zlib.crc32(stream.read(CHUNK), checksum)
    return f"{size:x}-{checksum:08x}"


def seal(path: Path) -> None:
    """Put the checksum of a finished file and its sidecars into its record."""
    record = _record_in(path)
    if record is None:
        raise OSError(INCOMPLETE)
    text = record[0].removesuffix(record["seal"]) + _checksum(path, record)
    with path.open("r+b") as file:
        file.seek(record.start())
        file.write(text + (text_chunk(text)[-4:] if path.suffix == ".png" else b""))


def objection_to_replacing(path: Path, source: File) -> str | None:
    """None only for an untouched result of that input."""
    if not path.is_file() or (record := _record_in(path)) is None:
        return "with no record that sodzoo made it"
    if record["input"].decode() != fingerprint(source):
        return "made from another input"
    return None if record["seal"] == _checksum(path, record) else "changed since it was written"


def sidecars_beside(path: Path) -> list[Path]:
    # A GIS keeps no more than statistics and overviews for a PNG.
    endings = SIDECAR_ENDINGS[:2] if path.suffix == ".png" else SIDECAR_ENDINGS
    beside = (f"{path}{ending}" for ending in endings)
    return [Path(each) for each in beside if os.path.exists(each)]  # noqa: PTH110 (names can be too long)


def _record_in(path: Path) -> re.Match[bytes] | None:
    with path.open("rb") as file:
        return RECORD.search(file.read(SIGNED_BYTES))


def _checksum(path: Path, record: re.Match[bytes]) -> bytes:
    """Of all but the seal, and the four bytes after it in which a PNG checks the record."""
    checksum = zlib.crc32(record.string[: record.start("seal")])
    for each in (path, *sidecars_beside(path)):
        with each.open("rb") as file:
            file.seek(record.end() + 4 if each == path else 0)
            while chunk := file.read(CHUNK):
                checksum = zlib.crc32(chunk, checksum)
    return b"%08x" % checksum
