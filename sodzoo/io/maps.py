"""Reading saved saliency maps."""

from contextlib import closing

import numpy as np
from PIL import Image

from sodzoo.io.arrays import Bytes, to_bytes
from sodzoo.io.listing import File
from sodzoo.io.pictures import PictureReader, read_grey_png
from sodzoo.utils.errors import SodzooError


def read_map(file: File) -> Bytes:
    """A saved saliency map as H×W bytes."""
    if (plain := read_grey_png(file)) is not None:
        return plain
    with closing(PictureReader(file)) as image:
        values = image.values[..., : len(image.data_bands)]
    if values.dtype.kind == "f" and values.min() >= 0 and values.max() <= 1:
        values = to_bytes(values)
    elif values.dtype == np.uint16:
        values = (values >> 8 if values.max() > 255 else values).astype(np.uint8)
    elif values.dtype != np.uint8:
        raise SodzooError(
            f"{file} has float or 32-bit values of no known range; scale it to 8 bits"
        )
    return (
        values[..., 0] if values.shape[2] == 1 else np.asarray(Image.fromarray(values).convert("L"))
    )
