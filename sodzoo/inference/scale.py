"""At what scale a model sees an image: whole, in tiles, or a mix that has no cliff between them."""

from dataclasses import dataclass, replace

from sodzoo.io.arrays import ramp
from sodzoo.io.preprocessing import Preprocessing, Sides
from sodzoo.io.reader import ImageReader
from sodzoo.utils import limits
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.lengths import Length, parse_length
from sodzoo.utils.spelling import option

TILE = 512  # chosen by benchmarks/scene_defaults.py
SMALLEST_TILE = 16
FADE = 1.2  # tiles take over gradually, until a scene is this many times the largest frame
PHOTO_ASPECTS = 2, 3  # a plain picture stops being a photo, and becomes a strip, between these
WHOLE = "whole"


@dataclass(frozen=True)
class Scale:
    tile: int | None  # its side in pixels, or None for one frame
    inner_size: int  # how much of the network's square one frame fills
    reason: str
    tile_weight: float = 1  # the rest of the map comes from the image as one frame
    finds_large_objects: bool = False  # by coarser passes, since a tile inside one sees nothing
    frame: int | None = None  # the pixels that span the square, for a model that keeps the aspect

    def inner_sides(self, sides: Sides, model: Preprocessing) -> Sides:
        """What one frame or tile of this size fills of the network's square."""
        return model.inner_sides(sides, self.frame) if self.frame else (self.inner_size,) * 2

    def __str__(self) -> str:
        frames = f"tiles of {self.tile:,} pixels" if self.tile else "one frame"
        mix = f" for {self.tile_weight:.0%}, and one frame for the rest" * (self.tile_weight < 1)
        return f"{frames}{mix} ({self.reason})"


def choose_scale(image: ImageReader, model: Preprocessing, tile: int | str | None) -> Scale:
    scale = _stretching(image, model, tile)
    if not model.tiled:
        return scale
    frame = scale.tile or (None if tile else model.chip_side(image)) or image.longest_side
    return replace(scale, frame=frame)


def _stretching(image: ImageReader, model: Preprocessing, tile: int | str | None) -> Scale:
    if tile:
        return Scale(None if tile == WHOLE else _asked_side(image, tile), model.size, "as given")
    if side := model.chip_side(image):
        chips = f"{model.chip_metres:.4g} m" if side != model.chip_pixels else f"{side:,} pixels"
        reason = f"the model learnt from {'windows' if model.tiled else 'chips'} of {chips}"
        if side >= image.longest_side:
            return Scale(None, model.inner_size(image), reason)
        return Scale(_checked(image, side, reason), model.size, reason)
    weight = float(ramp(image.longest_side / model.largest_frame, 1, FADE))
    if not image.georeference:
        weight *= float(ramp(image.longest_side / image.shortest_side, *PHOTO_ASPECTS))
    reason = f"the default; set it with {option('tile')}"
    return Scale(TILE if weight else None, model.size, reason, weight or 1, weight > 0)


def parse_tile(tile: int | str) -> Length:
    if not (length := parse_length(tile)):
        raise SodzooError(
            f"{option('tile', tile)} should be in pixels or metres, as in 512 or 300m, or {WHOLE!r}"
        )
    return length


def _asked_side(image: ImageReader, tile: int | str) -> int:
    length, in_metres = parse_tile(tile)
    if in_metres:
        if not image.georeference:
            raise SodzooError(f"it has no georeference, so {option('tile')} must be in pixels")
        length /= image.georeference.metres_per_pixel()
    return _checked(image, round(length), option("tile", tile))


def _checked(image: ImageReader, side: int, origin: str) -> int:
    pixels = min(side, image.longest_side) * min(side, image.shortest_side)
    if side < SMALLEST_TILE or pixels > limits.IMAGE_PIXELS:
        raise SodzooError(
            f"{origin}, which is {side:,} pixels a side here; a tile needs at least "
            f"{SMALLEST_TILE}, and holds at most {limits.IMAGE_PIXELS:,} in all"
        )
    return side
