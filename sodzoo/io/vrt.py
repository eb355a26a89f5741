"""The files that a VRT would have GDAL read, found before GDAL sees it."""

import posixpath
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

from sodzoo.io.listing import File
from sodzoo.utils.errors import SodzooError

# Keys are in lower case, since GDAL ignores case.
SOURCE_KEYS = {"sourcefilename", "sourcedataset", "dempath", "grids", "x_dataset", "y_dataset"}
# These read a file as bare bytes, or find files in ways that cannot be followed here.
REFUSED = {"vrtrawrasterband", "vrtprocesseddataset", "root_path"}
NOT_A_FILE = re.compile(r"^[/\\]vsi|^\w{2,}:|://|<|^\s|\s$", re.IGNORECASE)
URL = re.compile(r"\s*(/vsi|(https?|ftp)://)", re.IGNORECASE)
SUBDATASET = re.compile(r'(?:NETCDF|HDF5):"?([^"]+?)"?:[\w/.-]+')
IN_ZIP = re.compile(r"/vsizip/\{?(.+?\.zip)\}?/(.+)", re.IGNORECASE)


def sources_of(vrt: File) -> Iterator[File]:
    """Refuses a VRT that reads anything but local files."""
    content = vrt.read_bytes()
    if b"<!doctype" in content.lower():  # GDAL would not expand its entities as Python does
        raise SodzooError(f"{vrt} has a DOCTYPE, which no VRT needs")
    try:
        root = ElementTree.fromstring(content)
    except ElementTree.ParseError as error:
        raise SodzooError(f"cannot read {vrt}: it is not a VRT ({error})") from error
    names: set[str] = set()
    for key, value in _settings(root):
        if {key, value.strip().lower()} & REFUSED:
            raise SodzooError(
                f"{vrt} uses {value}, but a VRT may read only rasters; "
                "if you trust it, convert it with gdal_translate"
            )
        if key in SOURCE_KEYS or (key.endswith("srs") and URL.match(value)):
            names.add(value)
    for name in sorted(names - {""}):
        yield from _files_named(name, vrt)


def _settings(root: ElementTree.Element) -> Iterator[tuple[str, str]]:
    """To GDAL, an element, an attribute and an item with a `key` are much the same."""
    for element in root.iter():
        keys = [element.tag, *element.attrib.values()]
        for key, value in [*((key, element.text or "") for key in keys), *element.items()]:
            yield key.rpartition("}")[2].lower(), value


def _files_named(name: str, vrt: File) -> list[File]:
    """Every file that GDAL could take the name to mean, whatever `relativeToVRT` says."""
    subdataset, zipped = SUBDATASET.fullmatch(name), IN_ZIP.fullmatch(name)
    path = match[1] if (match := subdataset or zipped) else name
    if NOT_A_FILE.search(path):
        raise SodzooError(
            f"{vrt} reads {name}, which is not a local file; "
            "if you trust it, convert it with gdal_translate"
        )
    places: list[File] = [Path(path)]
    if zipped:
        places = [zipfile.Path(path, zipped[2])]
    elif isinstance(vrt, Path):
        places += [vrt.parent / path, vrt.resolve().parent / path]
    else:
        inside = posixpath.normpath(posixpath.join(posixpath.dirname(vrt.at), path))
        places.append(zipfile.Path(vrt.root, inside))
    if found := [place for place in places if place.exists()]:
        return found
    raise SodzooError(f"cannot read {vrt}: its source {name} is missing")
