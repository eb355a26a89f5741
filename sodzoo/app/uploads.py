"""What the page accepts as a picture: one file that holds its own pixels, within its limits."""

import math
from contextlib import closing
from pathlib import Path

from sodzoo.io.inputs import open_image
from sodzoo.io.listing import SUFFIXES
from sodzoo.io.rasters import RasterReader
from sodzoo.utils import limits
from sodzoo.utils.errors import SodzooError

# A VRT names other files, which would be read from the server's disk.
ACCEPTED = SUFFIXES - {".vrt"}


def over_limit(name: str, limit: int, unit: str) -> SodzooError:
    return SodzooError(
        f"{name} is over the page's limit of {limit:,} {unit}; use `sodzoo predict` for it"
    )


def require_acceptable(file: Path) -> None:
    """Only the header is read."""
    if file.suffix.lower() not in ACCEPTED:
        raise SodzooError(
            f"{file.name} is not a kind that the page takes; give one picture or GeoTIFF, such as "
            "a .jpg, .png or .tif. `sodzoo predict` also takes folders, zips and VRTs"
        )
    with closing(open_image(file)) as image:
        pixels = image.longest_side * image.shortest_side
        if isinstance(image, RasterReader):  # a block may reach far past the scene's edges
            pixels = max(pixels, math.prod(image.dataset.block_shapes[0]))
        if pixels > limits.PAGE_PIXELS:
            raise over_limit(file.name, limits.PAGE_PIXELS, "pixels")
        if pixels * image.count * image.dtype.itemsize > limits.PAGE_DECODED_BYTES:
            raise over_limit(file.name, limits.PAGE_DECODED_BYTES, "bytes once decoded")
