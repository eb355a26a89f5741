"""An image with its labels."""

from contextlib import closing
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from sodzoo.io.arrays import Mask, Window, whole
from sodzoo.io.bands import AS_STORED, BandOptions
from sodzoo.io.inputs import may_be_raster, open_image
from sodzoo.io.labels import mask_header
from sodzoo.io.listing import File
from sodzoo.io.mask_truth import MaskTruth
from sodzoo.io.masks import MaskEncoding
from sodzoo.io.preprocessing import Preprocessing, ScaledImage
from sodzoo.io.reader import ImageReader, require_decodable
from sodzoo.io.truth import Truth, TruthReader, require_same_aspect, require_same_ground

if TYPE_CHECKING:
    from sodzoo.data.shape_labels import ShapeEncoding
    from sodzoo.io.shapes import Shapes

FEW_SCENES = 10  # with fewer images than this, each is a scene and not one chip of a set


@dataclass(frozen=True)
class Pair:
    name: PurePosixPath
    image: File
    mask: File  # or polygons, or COCO annotations
    encoding: "MaskEncoding | ShapeEncoding"
    band_options: BandOptions = AS_STORED
    aoi: "Shapes | None" = None
    area: Window | None = field(default=None, hash=False)  # if a split takes only this part

    @cached_property
    def is_whole_mask(self) -> bool:
        """Whether its truth is all of one mask that is small enough to hold, and fits its image."""
        if self.aoi or self.area or not isinstance(self.encoding, MaskEncoding):
            return False
        if not may_be_raster(self.mask):
            return True
        header = mask_header(self.mask)
        with closing(open_image(self.image)) as image:
            return not header.is_large and header.box_of(image) is None

    def open_image(self, model: Preprocessing) -> closing[ScaledImage]:
        return closing(ScaledImage.open(self.image, model, self.band_options))

    def open_truth(self, image: ImageReader) -> TruthReader:
        aoi = self.aoi.on(image) if self.aoi else None
        if isinstance(self.encoding, MaskEncoding):
            return MaskTruth(self.mask, self.encoding, image, aoi)
        return self.encoding.open(self.mask, image, aoi)

    def read_truth(self, image: ImageReader | None = None) -> Truth:
        """All of it: at the mask's own size, as benchmarks are scored, or else at the image's."""
        if isinstance(self.encoding, MaskEncoding) and self.is_whole_mask:
            return self.encoding.read(self.mask)
        if image is None:
            with closing(open_image(self.image)) as opened:
                return self.read_truth(opened)
        require_decodable(image)
        return self.open_truth(image).read(whole(image.size))

    def read_truth_for(self, image: ScaledImage, valid: Mask | None = None) -> Truth:
        """The truth, if it lines up with the image, less the pixels that are not `valid` there."""
        truth = self.read_truth(image.reader)
        require_same_ground(
            truth.georeference, image.reader.georeference, f"{self.image} and {self.mask}"
        )
        require_same_aspect(self.image, image.size, self.mask, truth.mask.shape[::-1])
        # A black border is part of a benchmark's picture, and the published scores count it.
        return truth if image.reader.has_undeclared_collar else truth.within(valid)
