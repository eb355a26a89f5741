"""Runs an engine over the tiles of a scene. Reading, the network and blending all run at once."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from sodzoo.engines.base import Engine
from sodzoo.inference.batching import in_batches, to_saliency
from sodzoo.inference.tiling import Blender, Grid
from sodzoo.io.arrays import Floats, Mask, Pixels, Values, Window, sides_of
from sodzoo.io.preprocessing import Sides, network_input
from sodzoo.io.windows import relative_to
from sodzoo.utils.threads import map_ahead

Place = tuple[int, int]  # in the grid
Tile = tuple[Place, Mask | None]


@dataclass(frozen=True)
class Part:
    window: Window
    saliency: Floats  # 0 where there is no data
    valid: Mask | None


def predict_tiles(
    engine: Engine,
    read_window: Callable[[Window], Pixels | None],
    grid: Grid,
    size: int,
    inner: Sides | None = None,
    *,
    tta: bool,
) -> Iterator[Part]:
    """One finished part for each tile. Together they cover the scene once.

    `inner` is what a tile fills of the network's square; by default, all of it. A tile that reads
    as None is nodata.
    """
    width, height = inner or (size, size)

    def read(place: Place) -> tuple[Tile, Values | None]:
        if (pixels := read_window(grid.window(*place))) is None:
            return (place, np.zeros(grid.sides[::-1], bool)), None
        is_empty = pixels.valid is not None and not pixels.valid.any()
        return (place, pixels.valid), None if is_empty else network_input(pixels, size, inner)

    def weigh(job: tuple[Tile, Floats | None]) -> tuple[Place, Floats, Mask | None]:
        (place, valid), logits = job
        if logits is None:
            return place, np.zeros(grid.sides[::-1], np.float32), valid
        return place, grid.weighted(*place, to_saliency(logits[:height, :width], grid.sides)), valid

    tiles = map_ahead(read, grid, 2 * engine.batch)
    blend = Blender(grid)
    for place, weighted, valid in map_ahead(weigh, in_batches(engine, tiles, tta=tta)):
        window, saliency = blend(*place, weighted)
        if valid is not None:
            valid = valid[: len(saliency), : saliency.shape[1]]
            saliency *= valid
        yield Part(window, np.minimum(saliency, 1), valid)


def assemble(window: Window, parts: Iterable[Part]) -> Part:
    """What no part covers is nodata."""
    shape = sides_of(window)[::-1]
    saliency, valid = np.zeros(shape, np.float32), np.zeros(shape, bool)
    for part in parts:
        own = relative_to(part.window, window)
        saliency[own], valid[own] = part.saliency, True if part.valid is None else part.valid
    return Part(window, saliency, None if valid.all() else valid)
