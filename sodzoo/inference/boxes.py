"""The tightest turned rectangle around an object, as it lies on the ground."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely

from sodzoo.inference.simplifying import without_steps
from sodzoo.io.arrays import Values


@dataclass(frozen=True)
class OrientedBox:
    outline: Any  # in pixels
    length: float
    width: float
    heading: float  # of its long side, in degrees clockwise from north, under 180


def oriented_box(outline: Any, to_ground: Values) -> OrientedBox:
    """The rows of `to_ground` go east and north by one column, and by one row, at the object."""
    points = without_steps(shapely.get_coordinates(outline.exterior))
    ground = shapely.linestrings((points - points[0]) @ to_ground)
    corners = shapely.get_coordinates(shapely.oriented_envelope(ground))
    short, long = sorted(np.diff(corners[:3], axis=0), key=lambda side: float(np.hypot(*side)))
    return OrientedBox(
        shapely.Polygon(corners @ np.linalg.inv(to_ground) + points[0]),
        float(np.hypot(*long)),
        float(np.hypot(*short)),
        round(float(np.degrees(np.arctan2(*long))) % 180, 1) % 180,
    )
