"""A mask file as the truth of an image."""

from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from sodzoo.io.arrays import Mask, Values, Window
from sodzoo.io.labels import mask_header
from sodzoo.io.listing import File
from sodzoo.io.masks import MaskEncoding
from sodzoo.io.reader import ImageReader
from sodzoo.io.truth import Truth, TruthReader, require_same_aspect, require_same_ground

if TYPE_CHECKING:
    from sodzoo.io.shapes import PixelShapes


class MaskTruth(TruthReader):
    """The mask may be finer or coarser than the image. A large one is never held whole.

    Where both are georeferenced, one may also be a part of the other.
    """

    def __init__(
        self, file: File, encoding: MaskEncoding, image: ImageReader, aoi: "PixelShapes | None"
    ) -> None:
        super().__init__(image.size, aoi)
        self.file, self.encoding, self.header = file, encoding, mask_header(file)
        if (box := self.header.box_of(image)) is None:
            names = f"{image.name} and {file}"
            require_same_ground(self.header.georeference, image.georeference, names)
            require_same_aspect(image.name, image.size, file, self.header.size)
            box = 0, 0, *self.header.size
        (left, top, right, bottom), (width, height) = box, image.size
        # The mask's row under each of the image's, and the same for columns.
        self.under = _centres(top, bottom, height), _centres(left, right, width)

    @property
    def extent(self) -> Window:
        """Less the part of the image that the mask leaves out."""
        rows, columns = (
            slice(*np.searchsorted(under, [0, length]).clip(span.start, span.stop).tolist())
            for under, length, span in zip(
                self.under, self.header.size[::-1], super().extent, strict=True
            )
        )
        return rows, columns

    @cached_property
    def _whole(self) -> Truth:
        return self.encoding.read(self.file)

    def _read(self, window: Window) -> Truth:
        width, height = self.header.size
        wanted_rows, wanted_columns = self.under[0][window[0]], self.under[1][window[1]]
        rows, columns = wanted_rows.clip(0, height - 1), wanted_columns.clip(0, width - 1)
        if self.header.is_large:
            part = np.s_[int(rows[0]) : int(rows[-1]) + 1, int(columns[0]) : int(columns[-1]) + 1]
            truth, corner = self.encoding.read(self.file, part), (rows[0], columns[0])
        else:
            truth, corner = self._whole, (0, 0)

        def picked(plane: Mask) -> Mask:
            return plane.take(rows - corner[0], 0).take(columns - corner[1], 1)

        found = Truth(picked(truth.mask), None if truth.valid is None else picked(truth.valid))
        inside = (rows == wanted_rows)[:, None], columns == wanted_columns
        return found if inside[0].all() and inside[1].all() else found.within(inside[0] & inside[1])


def _centres(start: float, end: float, count: int) -> Values:
    return np.floor(start + (np.arange(count) + 0.5) * (end - start) / count).astype(int)
