"""A mask file as the truth of an image."""

from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from sodzoo.io.arrays import Mask, Window, whole
from sodzoo.io.labels import mask_header
from sodzoo.io.listing import File
from sodzoo.io.masks import MaskEncoding
from sodzoo.io.reader import ImageReader
from sodzoo.io.truth import Truth, TruthReader, require_same_aspect, require_same_ground

if TYPE_CHECKING:
    from sodzoo.io.shapes import PixelShapes


class MaskTruth(TruthReader):
    """The mask may be finer or coarser than the image. A large one is never held whole."""

    def __init__(
        self, file: File, encoding: MaskEncoding, image: ImageReader, aoi: "PixelShapes | None"
    ) -> None:
        super().__init__(image.size, aoi)
        self.file, self.encoding, self.header = file, encoding, mask_header(file)
        require_same_ground(
            self.header.georeference, image.georeference, f"{image.name} and {file}"
        )
        require_same_aspect(image.name, image.size, file, self.header.size)

    @cached_property
    def _whole(self) -> Truth:
        return self.encoding.read(self.file)

    def _read(self, window: Window) -> Truth:
        # The mask's row and column under each of the image's.
        rows, columns = (
            ((np.arange(span.start, span.stop) + 0.5) * (theirs.stop / ours.stop)).astype(int)
            for span, ours, theirs in zip(
                window, whole(self.size), whole(self.header.size), strict=True
            )
        )
        under = np.s_[int(rows[0]) : int(rows[-1]) + 1, int(columns[0]) : int(columns[-1]) + 1]
        is_large = self.header.is_large
        truth = self.encoding.read(self.file, under) if is_large else self._whole

        def picked(plane: Mask) -> Mask:
            plane = plane if is_large else plane[under]
            if self.header.size != self.size:
                plane = plane.take(rows - rows[0], 0).take(columns - columns[0], 1)
            return np.ascontiguousarray(plane)

        return Truth(picked(truth.mask), None if truth.valid is None else picked(truth.valid))
