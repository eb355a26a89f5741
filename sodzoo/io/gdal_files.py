"""Opens files with GDAL, which left to itself would follow any of them to other files and hosts."""

import os
from contextlib import ExitStack, suppress
from pathlib import Path, PurePath
from typing import Any

import rasterio
from rasterio.errors import NotGeoreferencedWarning, RasterioIOError

from sodzoo.io.listing import SUFFIXES, File
from sodzoo.io.sidecars import sidecars_of
from sodzoo.io.urls import Url
from sodzoo.io.vrt import sources_of
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.quiet import ignoring_warnings

# These hold their own pixels, so it does no harm that a PNG is named .jpg, as many are.
PICTURE_DRIVERS = ["GTiff", "JPEG", "PNG", "JP2OpenJPEG", "WEBP", "BMP", "GIF", "PNM"]
# So do these, which a VRT may bring in under their own names.
OTHER_DRIVERS = [
    *("HFA", "NITF", "netCDF", "HDF5", "HDF5Image", "GRIB", "GPKG", "AAIGrid", "DTED"),
    *("SRTMHGT", "USGSDEM", "PCIDSK", "ENVI", "EHdr"),
]
RASTER_SIDECARS = (".ovr", ".msk", ".aux")  # GDAL opens these as whatever they hold
HEADER_BYTES = 1024  # from which GDAL tells a file's kind
CUT_TIFF = (b"", b"ii*", b"ii+", b"mm")  # up to its first zero, in lower case
INDIRECT = (b"<vrtdataset", b"<gdaltileindexdataset")


class UnknownFormatError(SodzooError):
    """GDAL cannot open the file as any kind that its name allows. Pillow yet may."""


def open_dataset(*arguments: Any, **options: Any) -> Any:
    with ignoring_warnings(NotGeoreferencedWarning):
        return rasterio.open(*arguments, **options)


def open_file(file: File, checked: set[str] | None = None) -> Any:
    """Only as the kind that its name says, and only if all that it leads to is a local raster."""
    checked = {_identity(file)} if checked is None else checked
    suffix = PurePath(file.name).suffix.lower()
    linked = [each for each in sidecars_of(file) if each.name.lower().endswith(RASTER_SIDECARS)]
    for source in [*linked, *(sources_of(file) if suffix == ".vrt" else [])]:
        if (identity := _identity(source)) not in checked:
            checked.add(identity)
            try:
                _check(source, checked, is_sidecar=source in linked)
            except SodzooError as error:
                raise SodzooError(f"{file} leads to a file that is refused: {error}") from error
    return _self_contained(_open_as(file, suffix), file)


def open_url(url: Url) -> Any:
    """Only as a GeoTIFF, which leads nowhere else."""
    return _self_contained(open_dataset(url.gdal_path, driver="GTiff"), url)


def _self_contained(dataset: Any, file: File | Url) -> Any:
    with ExitStack() as opened:
        opened.callback(dataset.close)  # entering the dataset itself would tie it to this thread
        if any(key.upper() == "OVERVIEW_FILE" for key in dataset.tags(ns="OVERVIEWS")):
            raise SodzooError(f"{file} takes its overviews from elsewhere; remove OVERVIEW_FILE")
        opened.pop_all()
    return dataset


def _check(file: File, checked: set[str], *, is_sidecar: bool) -> None:
    """GDAL will open this one by itself, and so by its content."""
    header = b""
    if not file.name.lower().endswith(".vrt"):
        with file.open("rb") as stream:
            header = stream.read(HEADER_BYTES).partition(b"\0")[0].lower()
        if any(mark in header for mark in INDIRECT):
            raise SodzooError(f"{file} is a VRT under another name")
        if is_sidecar and file.name.lower().endswith(".aux"):
            return  # LaTeX has these too, and GDAL looks only at those of Erdas
    try:
        with open_file(file, checked) as dataset:
            is_raw = dataset.driver in ("ENVI", "EHdr")
    except UnknownFormatError:
        if is_sidecar and header in CUT_TIFF:
            return  # unfinished overviews, which GDAL does without
        raise
    if is_raw and isinstance(file, Path) and file.is_symlink():
        open_file(file.resolve(), checked).close()  # a header beside a link describes any file


def _open_as(file: File, suffix: str) -> Any:
    if suffix == ".vrt":
        return open_dataset(_gdal_path(file), driver="VRT")
    others = [] if suffix in SUFFIXES else OTHER_DRIVERS
    first = {".jpg": "JPEG", ".png": "PNG", ".jp2": "JP2OpenJPEG"}.get(suffix, "GTiff")
    try:
        return open_dataset(_gdal_path(file), driver=first)
    except RasterioIOError as error:
        for driver in [*PICTURE_DRIVERS, *others]:
            with suppress(RasterioIOError):
                return open_dataset(_gdal_path(file), driver=driver)
        raise UnknownFormatError(f"cannot read {file}: {error}") from error


def _gdal_path(file: File) -> Path | str:
    path = (
        file.absolute() if isinstance(file, Path) else f"/vsizip/{{{file.root.filename}}}/{file.at}"
    )
    try:
        str(path).encode()
    except UnicodeEncodeError:
        raise SodzooError(f"cannot read {file}: GDAL needs a name in UTF-8; rename it") from None
    return path


def _identity(file: File) -> str:
    """A link keeps its own name, since it has its own sidecars."""
    folder, name = os.path.split(str(file))
    return str(Path(folder).resolve() / name)
