"""Predicting only an area of interest."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from sodzoo.inference.polygon_options import require_vector_extra
from sodzoo.inference.tiled_prediction import Part
from sodzoo.io.arrays import both, sides_of
from sodzoo.io.reader import ImageReader
from sodzoo.io.windows import overlap, relative_to
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.files import PathLike
from sodzoo.utils.spelling import option

if TYPE_CHECKING:
    from sodzoo.io.shapes import PixelShapes, Shapes


class OutsideAreaError(SodzooError):
    """No fault in one of many inputs, as long as another is inside."""


def read_area(file: PathLike | None) -> "Shapes | None":
    if file is None:
        return None
    require_vector_extra()
    from sodzoo.io.shape_files import read_shapes

    return read_shapes(file)


def area_on(aoi: "Shapes", image: ImageReader) -> "PixelShapes":
    if not len(area := aoi.on(image)) or not all(sides_of(area.extent)):
        raise OutsideAreaError(
            f"{image.name} lies outside {option('aoi', aoi.name)}; check the area and its "
            "coordinate system"
        )
    return area


def clipped(parts: Iterable[Part], area: "PixelShapes") -> Iterator[Part]:
    """Cut to the area's extent, with nodata outside the area."""
    extent = area.extent
    for part in parts:
        if all(sides_of(window := overlap(part.window, extent))):
            own = relative_to(window, part.window)
            valid = both(area.mask(window), None if part.valid is None else part.valid[own])
            assert valid is not None
            yield Part(window, part.saliency[own] * valid, None if valid.all() else valid)
