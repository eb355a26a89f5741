"""Images that are learnt a window at a time: their objects, their scale, and where to validate."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass, replace

import numpy as np

from sodzoo.data.pair import Pair
from sodzoo.io.arrays import Window, blocks, sides_of
from sodzoo.io.inputs import open_image
from sodzoo.io.reader import ImageReader
from sodzoo.io.truth import Objects, TruthReader
from sodzoo.utils.console import tracked
from sodzoo.utils.errors import SodzooError, require_no_faults, returning_errors
from sodzoo.utils.threads import map_ahead

VALIDATION_SHARE = 0.2
CHECKED_OBJECTS = 2000  # among more, a few over nodata do no harm
STRIP_WIDTHS = 31  # that are tried along each side


@dataclass(frozen=True)
class Scene:
    pair: Pair
    size: tuple[int, int]
    metres_per_pixel: float | None
    area: Window  # the part that is labelled and belongs to this split
    objects: Objects
    touching: int  # how many of them were drawn against another
    truth: TruthReader | None  # kept only for an area of interest, to tell what it touches

    def blocks(self, side: int) -> list[Window]:
        return [
            each for each in blocks(self.area, side) if not self.truth or self.truth.touches(each)
        ]


def survey(pairs: Sequence[Pair]) -> list[Scene]:
    """Reads every label once, so that a bad file stops a run before its first step."""
    results = list(map_ahead(returning_errors(_survey), tracked(pairs, "reading labels")))
    require_no_faults([each for each in results if isinstance(each, SodzooError)])
    return [each for each in results if isinstance(each, Scene)]


def _survey(pair: Pair) -> Scene:
    with closing(open_image(pair.image)) as image:
        truth, place = pair.open_truth(image), image.georeference
        metres = place.metres_per_pixel() if place and place.is_on_earth else None
        touching = truth.polygons.count_touching() if truth.polygons else 0
        area = pair.area or truth.extent
        objects = truth.objects().inside(area)
        if place and truth.polygons and len(objects) <= CHECKED_OBJECTS:
            objects = _on_data(objects, image)
        return Scene(pair, image.size, metres, area, objects, touching, truth if pair.aoi else None)


def _on_data(objects: Objects, image: ImageReader) -> Objects:
    """Polygons often reach past a scene's footprint, and a strip out there could not be scored."""
    image.mask_undeclared_fill(bands := image.data_bands[:3])
    centres = ((objects.boxes[:, :2] + objects.boxes[:, 2:]) // 2).astype(int).tolist()
    kept = [image.read(np.s_[y : y + 1, x : x + 1], bands).valid is None for x, y in centres]
    return Objects(objects.boxes[kept], objects.areas[kept])


def hold_out_strips(
    pairs: Sequence[Pair], share: float = VALIDATION_SHARE
) -> tuple[list[Pair], list[Pair]]:
    """Each scene as a part to train on and a strip to validate on. They share no pixel."""
    train, validation = zip(*(_split(scene, share) for scene in survey(pairs)), strict=True)
    return [*train], [*validation]


def _split(scene: Scene, share: float) -> tuple[Pair, Pair]:
    """The strip along any side that best holds this share of the objects without cutting them."""
    weights = np.sqrt(scene.objects.areas)
    weights = weights / (weights.sum() or 1)

    def misfit(parts: tuple[Window, Window]) -> float:
        inside = scene.objects.shares_in(parts[1])
        area = np.prod(sides_of(parts[1])) / np.prod(sides_of(scene.area))
        cut = weights @ np.minimum(inside, 1 - inside)
        misses = abs(weights @ inside - share) + abs(area - share) / 3
        return float(misses + 2 * cut + (not inside.any()) + (inside == 1).all())

    if not (strips := _strips(scene.area, share)):
        raise SodzooError(f"the labelled part of {scene.pair.image} is too small to validate on")
    rest, strip = min(strips, key=misfit)
    return replace(scene.pair, area=rest), replace(scene.pair, area=strip)


def _strips(area: Window, wanted: float) -> list[tuple[Window, Window]]:
    rows, columns = area
    shares = np.linspace(wanted / 2, min(2 * wanted, (1 + wanted) / 2), STRIP_WIDTHS)

    def cuts(span: slice) -> list[tuple[slice, slice]]:
        widths = {int(share * (span.stop - span.start)) for share in shares} - {0}
        ends = [
            (slice(span.start, span.stop - w), slice(span.stop - w, span.stop))
            for w in sorted(widths)
        ]
        starts = [
            (slice(span.start + w, span.stop), slice(span.start, span.start + w))
            for w in sorted(widths)
        ]
        return ends + starts

    across = [((rest, columns), (strip, columns)) for rest, strip in cuts(rows)]
    return across + [((rows, rest), (rows, strip)) for rest, strip in cuts(columns)]
