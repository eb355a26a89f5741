"""Whether a network learns from windows, and how much ground each one shows."""

from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import replace

import numpy as np

from sodzoo.data.pair import FEW_SCENES, Pair
from sodzoo.data.scenes import Scene
from sodzoo.io.arrays import Values, sides_of
from sodzoo.io.inputs import may_be_raster, open_image
from sodzoo.io.masks import MaskEncoding
from sodzoo.io.preprocessing import LARGEST_FRAME, Preprocessing
from sodzoo.utils import limits
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.lengths import Length

# The side of a typical object, as the network sees it. Enlarging slows prediction.
OBJECT_PIXELS = 40, 64
MOST_ZOOM = 4
LARGEST_WINDOW = 4096  # pixels a side; each is read whole
TOUCHING_SHARE = 0.05


def are_scenes(pairs: Sequence[Pair]) -> bool:
    """Whether shrinking each image to one frame would lose its objects, or leave too few frames."""
    is_drawn = not isinstance(pairs[0].encoding, MaskEncoding)
    if pairs[0].aoi or (is_drawn and len(pairs) < FEW_SCENES):
        return True
    return any(map(_is_large_scene, pairs))


def _is_large_scene(pair: Pair) -> bool:
    if may_be_raster(pair.image):
        with suppress(SodzooError), closing(open_image(pair.image)) as image:  # it fails later
            return bool(image.georeference) and image.longest_side > LARGEST_FRAME
    return False


def with_windows(
    model: Preprocessing, scenes: Sequence[Scene], tile: Length | None
) -> Preprocessing:
    """With no `tile`, the size of the objects sets it."""
    if not any(scene.objects for scene in scenes):
        raise SodzooError(
            "the labels hold no object in the area to train on, so there is nothing to learn"
        )
    metres = np.array([scene.metres_per_pixel or np.nan for scene in scenes])
    is_on_earth = bool(np.isfinite(metres).all())
    if tile and tile.in_metres and not is_on_earth:
        raise SodzooError("input.tile is in metres, but not every image has a georeference")
    # Each scene's pixel, in those of the typical scene.
    typical = float(np.median(metres)) if is_on_earth else 1
    zooms = metres / typical if is_on_earth else np.ones(len(scenes))
    side = (
        tile.value / (typical if tile.in_metres else 1)
        if tile
        else _fitting_side(model.size, scenes, zooms)
    )
    if not 1 <= side**2 <= limits.IMAGE_PIXELS:
        raise SodzooError(
            f"input.tile is {side:,.0f} pixels here; it holds at most {limits.IMAGE_PIXELS:,}"
        )
    touching = sum(scene.touching for scene in scenes) / sum(len(scene.objects) for scene in scenes)
    return replace(
        model,
        tiled=True,
        chip_pixels=round(side),
        chip_metres=round(side) * typical if is_on_earth else None,
        separates_objects=touching >= TOUCHING_SHARE,
    )


def _fitting_side(size: int, scenes: Sequence[Scene], zooms: Values) -> float:
    sides = np.sort(
        np.concatenate(
            [np.sqrt(s.objects.areas) * zoom for s, zoom in zip(scenes, zooms, strict=True)]
        )
    )
    # The median along their outlines, where the errors are. Specks and one huge lake count little.
    typical = sides[np.searchsorted(sides.cumsum(), sides.sum() / 2)]
    largest = max(max(sides_of(s.area)) * zoom for s, zoom in zip(scenes, zooms, strict=True))
    wanted = max(size * typical / np.clip(typical, *OBJECT_PIXELS), size / MOST_ZOOM)
    return float(min(wanted, largest, LARGEST_WINDOW))
