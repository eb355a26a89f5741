"""Refuses polygons that miss their images, or that were drawn on only a part of them."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import closing
from typing import Any

import shapely

from sodzoo.io.cropping import cropped
from sodzoo.io.inputs import open_image
from sodzoo.io.listing import File
from sodzoo.io.shapes import Shapes
from sodzoo.utils.errors import SodzooError, some
from sodzoo.utils.spelling import option

# Of the area that as many objects would span if they were scattered at random.
LEAST_SPAN = 0.6


def require_cover(labels: Shapes, images: Sequence[File], *, whole: bool) -> None:
    """With `whole`, all that is not drawn would count as background."""
    if not labels.polygons.size:
        return
    count, footprints = 0, defaultdict(list)  # by coordinate system
    drawn: dict[Any, list[Any]] = defaultdict(list)
    for file in images:
        with closing(open_image(file)) as image:
            found, place = labels.on(image), image.georeference
        count += len(found)
        if place:  # a plain picture is labelled whole, and its one object may be anywhere
            footprints[place.crs].append(shapely.box(*place.bounds()))
            drawn[place.crs] += (
                [shapely.box(*cropped(place, found.extent).bounds())] if found else []
            )
    if not count:
        raise SodzooError(
            f"no polygon of {labels.name} lies on {some(images)}; check its coordinate system, "
            "and that longitude comes before latitude"
        )
    spans = {crs: shapely.GeometryCollection(drawn[crs]).envelope for crs in footprints}
    shares = [(each & spans[crs]).area / each.area for crs in spans for each in footprints[crs]]
    share = sum(shares) / len(shares) if shares else 1
    if whole and share < LEAST_SPAN * (max(count - 1, 2) / (count + 3)) ** 2:
        raise SodzooError(
            f"the polygons of {labels.name} span only {share:.0%} of {some(images)}, and the rest "
            f"would count as background. Outline the part that you labelled and give it with "
            f"{option('aoi')}, or add {option('aoi', 'whole')} if there are no other objects"
        )
