"""Adjoining files, read as one scene."""

import math
import threading
from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass

import numpy as np
from rasterio.transform import Affine

from sodzoo.io.arrays import Pixels, Values, Window, sides_of
from sodzoo.io.georeference import Georeference
from sodzoo.io.listing import File
from sodzoo.io.rasters import RasterReader
from sodzoo.io.reader import Bands, ImageReader
from sodzoo.io.sources import Mosaic
from sodzoo.io.urls import Url
from sodzoo.io.windows import overlap, relative_to
from sodzoo.utils import limits
from sodzoo.utils.errors import SodzooError

OPEN_FILES = 64
DRIFT = 0.1  # pixels across a file, by which its resolution may differ
SPARSEST = 0.001  # the share of a mosaic that its files must cover


@dataclass
class _Piece:
    reader: RasterReader
    window: Window  # in the mosaic
    has_been_read: bool = False


class MosaicReader(ImageReader):
    """Gaps are nodata. Where files overlap, the first one with data counts."""

    def __init__(self, mosaic: Mosaic) -> None:
        self.name, self._lock = str(mosaic), threading.Lock()
        readers = [_header_of(file) for file in mosaic.files]
        first, place = readers[0], _place_of(readers[0])
        self.count, self.dtype, self.zero = first.count, first.dtype, first.zero
        self.rgb_bands, self.alpha_band = first.rgb_bands, first.alpha_band
        self._alpha_is_a_mask = False  # each file applies its own
        corners = np.array([_corner(reader, first) for reader in readers])
        transform = place.transform * Affine.translation(*corners.min(0).tolist())
        starts = corners - corners.min(0)
        self._boxes = np.c_[starts, starts + [reader.size for reader in readers]]
        self._size = int(self._boxes[:, 2].max()), int(self._boxes[:, 3].max())
        self._require_adjoining(readers)
        profile = {"transform": transform, "crs": place.crs}
        self.georeference = Georeference(transform, place.crs, self.size, profile)
        self._pieces = [
            _Piece(reader, np.s_[top:bottom, left:right])
            for reader, (left, top, right, bottom) in zip(
                readers, self._boxes.tolist(), strict=True
            )
        ]
        self._open: list[RasterReader] = []  # the least recently read first

    def _require_adjoining(self, readers: Sequence[RasterReader]) -> None:
        covered = sum(math.prod(reader.size) for reader in readers)
        if math.prod(self.size) > min(limits.SCENE_PIXELS, covered / SPARSEST):
            raise SodzooError(
                f"{self.name} would make a mosaic of {self.size[0]:,} × {self.size[1]:,} pixels, "
                f"of which its files cover {covered:,}; give one site at a time"
            )

    @property
    def size(self) -> tuple[int, int]:
        return self._size

    def _read(self, window: Window, bands: Bands) -> Pixels:
        shape = sides_of(window)[::-1]
        values, valid = np.zeros((*shape, len(bands)), self.dtype), np.zeros(shape, bool)
        for piece in (self._pieces[index] for index in self._under(window)):
            shared = overlap(window, piece.window)
            pixels = self._read_piece(piece, relative_to(shared, piece.window), bands)
            here = relative_to(shared, window)
            new = ~valid[here] if pixels.valid is None else ~valid[here] & pixels.valid
            np.copyto(values[here], pixels.values, where=new[..., None])
            valid[here] |= new
        return Pixels(values, valid)

    def _under(self, window: Window) -> Values:
        (rows, columns), (left, top, right, bottom) = window, self._boxes.T
        across = (left < columns.stop) & (right > columns.start)
        return np.flatnonzero(across & (top < rows.stop) & (bottom > rows.start))

    def _read_piece(self, piece: _Piece, window: Window, bands: Bands) -> Pixels:
        with self._lock:
            if piece.reader in self._open:
                self._open.remove(piece.reader)
            else:
                piece.reader.reopen()
            self._open.append(piece.reader)
            if len(self._open) > OPEN_FILES:
                self._open.pop(0).close()
            if not piece.has_been_read and len(self._under(piece.window)) > 1:
                piece.reader.mask_undeclared_fill(bands)  # its collar would hide another file
            piece.has_been_read = True
            return piece.reader.read(window, bands)

    def close(self) -> None:
        with self._lock:
            while self._open:
                self._open.pop().close()


def _header_of(file: File | Url) -> RasterReader:
    with closing(RasterReader(file)) as reader:
        return reader


def _place_of(reader: RasterReader) -> Georeference:
    if not (reader.georeference and isinstance(reader.georeference.transform, Affine)):
        raise SodzooError(
            f"{reader.name} is not on a map grid, so it has no place in a mosaic; "
            "leave it out, or warp it with gdalwarp"
        )
    return reader.georeference


def _corner(reader: RasterReader, first: RasterReader) -> tuple[int, int]:
    """Its top left on the grid of the first file, to the nearest pixel."""
    place, grid = _place_of(reader), _place_of(first)
    to_grid = ~grid.transform * place.transform
    drift = np.abs(np.reshape(to_grid, (3, 3))[:2, :2] - np.eye(2)) @ reader.size
    for what, differs, describe in [
        ("coordinate system", place.crs != grid.crs, _system),
        ("resolution", drift.max() > DRIFT, _resolution),
        ("set of bands", _bands(reader) != _bands(first), _bands),
    ]:
        if differs:
            raise SodzooError(
                f"a mosaic needs one {what}, but {first.name} has {describe(first)} and "
                f"{reader.name} has {describe(reader)}; convert one, or predict them apart"
            )
    return round(to_grid.c), round(to_grid.f)


def _system(reader: RasterReader) -> str:
    return str(_place_of(reader).crs or "none")


def _resolution(reader: RasterReader) -> str:
    pixel = _place_of(reader).transform
    return f"{'' if pixel.is_rectilinear else 'turned '}pixels of {pixel.a:.8g} × {-pixel.e:.8g}"


def _bands(reader: RasterReader) -> str:
    colours = f", with RGB at {reader.rgb_bands}" if reader.rgb_bands else ""
    offset = f", offset by {reader.zero:g}" if reader.zero else ""
    return f"{reader.count} band(s) of {reader.dtype}{colours}{offset}"
