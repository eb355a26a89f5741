"""The record in each result of what made it, by which a later run knows what it may replace.

It is text inside the file, so it appears with the file and goes wherever the file is copied.
"""

import os
import re
import zipfile
import zlib
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from sodzoo.io.listing import File, size_of
from sodzoo.io.png import text_chunk
from sodzoo.io.sources import Mosaic, Source
from sodzoo.io.urls import Url
from sodzoo.utils.files import INCOMPLETE, SIGNATURE, SIGNED_BYTES

RECORD = re.compile(
    SIGNATURE.encode()
    + rb"; model (?P<model>[\w.-]*)(; grain (?P<grain>[1-9]\d{0,5}(\.\d+)?))?"
    + rb"(?P<separates>; separates objects)?; input (?P<input>[0-9a-f-]+); seal (?P<seal>\w{8})"
)
# Where GDAL and SQLite keep a user's changes without touching the file itself.
SIDECAR_ENDINGS = (".aux.xml", ".ovr", ".msk", "-wal", "-journal")
CHUNK, CHUNKS = 1 << 18, 64


@dataclass(frozen=True)
class MapTraits:
    """What tracing needs to know of how a map was made."""

    grain: float = 1  # the side of one of the network's pixels, in those of the map
    separates_objects: bool = False


NO_TRAITS = MapTraits()


@dataclass(frozen=True)
class Clipped:
    """An area of an input. The result for one area never replaces that for another."""

    source: Source
    digest: str  # of its polygons


Origin = Source | Clipped


def read_record(file: File) -> tuple[str, MapTraits] | None:
    """The model's name and the map's traits, if sodzoo made the file."""
    if (record := _record_in(file)) is None:
        return None
    return record["model"].decode(), MapTraits(
        float(record["grain"] or 1), bool(record["separates"])
    )


def traits_of(file: File) -> MapTraits:
    return record[1] if (record := read_record(file)) else NO_TRAITS


def unsealed_record(model: str, source: Origin, traits: MapTraits = NO_TRAITS) -> str:
    name = re.sub(r"[^\w.-]", "_", model, flags=re.ASCII)[:64]
    grain = f"; grain {traits.grain:.2f}" * (traits.grain > 1)
    separates = "; separates objects" * traits.separates_objects
    return (
        f"{SIGNATURE}; model {name}{grain}{separates}; input {fingerprint(source)}; seal 00000000"
    )


def fingerprint(source: Origin) -> str:
    """By content, since a camera gives the same names on another day."""
    if isinstance(source, Clipped):
        return f"{fingerprint(source.source)}-{source.digest[:8]}"
    if isinstance(source, Mosaic):
        return _fingerprint_of_mosaic(source)
    if isinstance(source, Url):
        from sodzoo.io.rasters import remote_sample

        return f"0-{zlib.crc32(remote_sample(source)):08x}"
    return _fingerprint_of_file(source)


@lru_cache(maxsize=1)  # once for a run, which makes its own `Mosaic`
def _fingerprint_of_mosaic(mosaic: Mosaic) -> str:
    files = " ".join(map(fingerprint, mosaic.files))
    return f"{len(mosaic.files):x}-{zlib.crc32(files.encode()):08x}"


def _fingerprint_of_file(file: File) -> str:
    """A large one is sampled."""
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


def objection_to_replacing(path: Path, source: Origin) -> str | None:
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


def _record_in(path: File) -> re.Match[bytes] | None:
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
