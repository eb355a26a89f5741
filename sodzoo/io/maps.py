"""Reading saved saliency maps."""

from contextlib import closing
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, cast

import numpy as np
from PIL import Image

from sodzoo.io.arrays import Bytes, Mask, to_bytes, whole
from sodzoo.io.inputs import may_be_raster, open_image
from sodzoo.io.listing import File
from sodzoo.io.pictures import PictureReader, read_grey_png
from sodzoo.io.reader import require_decodable
from sodzoo.utils.errors import SodzooError

if TYPE_CHECKING:
    from sodzoo.io.georeference import Georeference


@dataclass(frozen=True)
class SavedMap:
    saliency: Bytes  # H×W
    valid: Mask | None = None  # by its mask band; 0 is a saliency, so a nodata value is not asked
    georeference: "Georeference | None" = None


def read_map(file: File) -> SavedMap:
    if not may_be_raster(file) and (plain := read_grey_png(file)) is not None:
        return SavedMap(plain)
    with closing(open_image(file)) as image:
        require_decodable(image)
        pixels = image.read(whole(image.size), image.rgb_bands or image.data_bands[:1])
        has_mask_band = (
            not isinstance(image, PictureReader) and cast(Any, image).dataset.nodata is None
        )
    values = (
        pixels.values
        if pixels.valid is None or image.dtype.kind == "u"
        else np.where(pixels.valid[..., None], pixels.values, 0)
    )
    if values.dtype.kind == "f" and values.min() >= 0 and values.max() <= 1:
        values = to_bytes(values)
    elif values.dtype == np.uint16:
        values = (values >> 8 if values.max() > 255 else values).astype(np.uint8)
    elif values.dtype != np.uint8:
        raise SodzooError(
            f"{file} has float or 32-bit values of no known range; scale it to 8 bits"
        )
    grey = (
        values[..., 0] if values.shape[2] == 1 else np.asarray(Image.fromarray(values).convert("L"))
    )
    return SavedMap(grey, pixels.valid if has_mask_band else None, image.georeference)
