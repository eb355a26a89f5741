"""One object as a GIS holds it."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Feature:
    geometry: Any  # a shapely polygon
    properties: dict[str, float]

    @property
    def __geo_interface__(self) -> dict[str, Any]:
        """Lets GeoPandas and other libraries take it as it is."""
        geometry = self.geometry.__geo_interface__
        return {"type": "Feature", "geometry": geometry, "properties": self.properties}
