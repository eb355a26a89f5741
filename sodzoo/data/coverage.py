"""Refuses polygons that miss their images, or that were drawn on only a part of them."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass

import numpy as np
import shapely

from sodzoo.io.inputs import open_image
from sodzoo.io.listing import File
from sodzoo.io.reader import ImageReader
from sodzoo.io.shapes import Shapes
from sodzoo.utils.errors import SodzooError, some
from sodzoo.utils.spelling import option

# Of the area that as many objects would span if they were scattered at random.
LEAST_SPAN = 0.6


@dataclass(frozen=True)
class _Cover:
    polygons: int
    share: float  # of the image that lies within their bounds
    pixels: int


def require_cover(labels: Shapes, images: Sequence[File], *, whole: bool) -> None:
    """With `whole`, all that is not drawn would count as background."""
    if not labels.polygons.size:
        return
    covers = []
    for file in images:
        with closing(open_image(file)) as image:
            covers.append(_cover(labels, image))
    if not (count := sum(cover.polygons for cover in covers)):
        raise SodzooError(
            f"no polygon of {labels.name} lies on {some(images)}; check its coordinate system, "
            "and that longitude comes before latitude"
        )
    share = np.average([each.share for each in covers], weights=[each.pixels for each in covers])
    if whole and share < LEAST_SPAN * (max(count - 1, 2) / (count + 3)) ** 2:
        raise SodzooError(
            f"the polygons of {labels.name} span only {share:.0%} of {some(images)}, and the rest "
            f"would count as background. Outline the part that you labelled and give it with "
            f"{option('aoi')}, or add {option('aoi', 'whole')} if there are no other objects"
        )


def _cover(labels: Shapes, image: ImageReader) -> _Cover:
    found, pixels = labels.on(image), image.size[0] * image.size[1]
    if not (place := image.georeference):
        # A plain picture is labelled whole, and its one object may be anywhere.
        return _Cover(len(found), 1, pixels)
    footprint = shapely.box(*place.bounds())
    spanned = shapely.box(*labels.bounds_in(place, image.name))
    return _Cover(len(found), (footprint & spanned).area / footprint.area if spanned else 0, pixels)
