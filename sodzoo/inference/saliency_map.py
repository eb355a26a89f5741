"""A prediction in memory that knows where it lies."""

import math
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np

from sodzoo.inference.polygon_options import PolygonOptions, require_vector_extra
from sodzoo.inference.predictor import Prediction
from sodzoo.inference.tiled_prediction import assemble
from sodzoo.io.arrays import Floats, Mask, sides_of, to_bytes, whole
from sodzoo.io.features import Feature
from sodzoo.io.records import MapTraits
from sodzoo.utils import limits
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.spelling import option

if TYPE_CHECKING:
    from sodzoo.io.georeference import Georeference


@dataclass(frozen=True, eq=False)
class SaliencyMap:
    """What `Model.predict_scene` returns.

    Attributes:
        saliency: Float32 H×W probabilities, with 0 for nodata.
        valid: H×W, true where the scene has data and the area of interest lies.

    Example:
        >>> result = sodzoo.load().predict_scene("photo.jpg")
        >>> areas = [each.properties["area_px"] for each in result.polygons()]
    """

    saliency: Floats = field(repr=False)
    valid: Mask = field(repr=False)
    _place: "Georeference | None" = field(repr=False)
    _traits: MapTraits = field(repr=False)

    @staticmethod
    def _of(prediction: Prediction) -> "SaliencyMap":
        place = prediction.georeference
        window = prediction.window if place else whole(prediction.image.size)
        if math.prod(sides_of(window)) > limits.IMAGE_PIXELS:
            raise SodzooError(
                f"the map of {prediction.image.reader.name} is over the limit of "
                f"{limits.IMAGE_PIXELS:,} pixels in memory; give a smaller {option('aoi')}, or "
                "use `predict_files`"
            )
        part = assemble(window, prediction.parts)
        valid = np.ones(part.saliency.shape, bool) if part.valid is None else part.valid
        return SaliencyMap(part.saliency, valid, place, prediction.traits)

    @property
    def transform(self) -> Any:
        """Its `Affine`, or else its control points or RPCs. None for a plain image."""
        return self._place and self._place.transform

    @property
    def crs(self) -> Any:
        """Its rasterio `CRS`, or None."""
        return self._place and self._place.crs

    def mask(self, threshold: float = 0.5) -> Mask:
        """Cut the map.

        Args:
            threshold: The probability at which to cut it.

        Returns:
            H×W, true on the objects.

        Example:
            >>> share = sodzoo.load().predict_scene("photo.jpg").mask(0.7).mean()
        """
        return self.saliency > PolygonOptions(threshold).threshold

    def polygons(
        self,
        threshold: float = 0.5,
        *,
        min_area: float | None = None,
        simplify: float | None = None,
        boxes: bool = False,
        split: bool | None = None,
    ) -> list[Feature]:
        """Trace the objects, as `predict_files` does for a GeoPackage.

        Args:
            threshold: The probability at which to cut the map.
            min_area: Leave out smaller polygons. In m², or in pixels for plain images. By
                default, only specks; 0 keeps every speck and hole.
            simplify: How far an outline may move, in pixels. By default, one of the network's.
            boxes: Give oriented boxes with their length, width and heading, in place of outlines.
            split: Cut objects where the map dips. By default, if the model learnt to dip there.

        Returns:
            Features with a shapely `geometry` in the map's `crs` or pixels, and a dict of
            `properties`. `GeoDataFrame.from_features` takes them.

        Example:
            >>> boxes = sodzoo.load().predict_scene("photo.jpg").polygons(boxes=True)
        """
        options = PolygonOptions(threshold, min_area, simplify, boxes, split)
        require_vector_extra()
        from sodzoo.inference.polygon_features import Vectorizer

        height, width = self.saliency.shape
        vectorizer = Vectorizer((width, height), self._place, self._traits, options)
        return list(vectorizer.features(to_bytes(self.saliency).__getitem__))
