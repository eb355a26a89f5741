import math
from typing import Annotated

import cv2
import numpy as np
from numpy.typing import NDArray
from pydantic import Field

Mask = NDArray[np.bool_]
Share = Annotated[float, Field(gt=0, le=1)]


def boundary_iou(
    saliency: NDArray[np.float32],
    mask: Mask,
    valid: Mask,
    *,
    width: Share = 0.02,
    threshold: Share = 0.5,
) -> float:
    """IoU of the bands just inside the two outlines (Cheng et al., CVPR 2021).

    The bands' `width` is a share of the image's diagonal. The edges of the image and of nodata
    count as outlines. An empty map scores 1 against an empty mask.
    """
    pixels = max(1, round(width * math.hypot(*mask.shape)))
    found, true = (_band(region & valid, pixels) for region in (saliency >= threshold, mask))
    either = np.count_nonzero(found | true)
    return float(np.count_nonzero(found & true) / either) if either else 1.0


def _band(region: Mask, pixels: int) -> Mask:
    depth = cv2.distanceTransform(np.pad(region, 1).view(np.uint8), cv2.DIST_C, 3)
    return region & (depth[1:-1, 1:-1] <= pixels)
