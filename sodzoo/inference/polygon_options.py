"""How a map is turned into polygons. Importing this needs none of the `vector` extra."""

import math
from dataclasses import dataclass

from sodzoo.utils.errors import SodzooError, require_extra
from sodzoo.utils.spelling import option


@dataclass(frozen=True)
class PolygonOptions:
    threshold: float = 0.5
    min_area: float | None = None
    simplify: float | None = None
    boxes: bool = False
    split: bool | None = None

    def __post_init__(self) -> None:
        if not 0 <= self.threshold <= 1:
            raise SodzooError(f"{option('threshold')} must be from 0 to 1, not {self.threshold}")
        for name, value in [("min_area", self.min_area), ("simplify", self.simplify)]:
            if value is not None and not 0 <= value < math.inf:
                raise SodzooError(f"{option(name)} must be 0 or more, not {value}")


def require_vector_extra() -> None:
    require_extra("vector", "pyogrio", "pyproj", "shapely", "skimage")
