"""Sweeps an engine over a scene. Reading, the network and blending all run at once."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from sodzoo.core.threads import map_ahead
from sodzoo.data.gaps import fill_gaps
from sodzoo.data.images import Bytes, Floats, Mask, to_square
from sodzoo.data.scene import Scene, Window
from sodzoo.inference.logits import Engine, in_batches, to_saliency
from sodzoo.scenes.tiling import Blender, Grid

Place = tuple[int, int]  # in the grid
Tile = tuple[Place, Mask | None]


@dataclass(frozen=True)
class Part:
    window: Window
    saliency: Floats  # 0 where there is no data
    valid: Mask | None


def sweep(engine: Engine, scene: Scene, grid: Grid, *, tta: bool) -> Iterator[Part]:
    """One finished part for each tile. Together they cover the scene once."""

    def read(place: Place) -> tuple[Tile, Bytes | None]:
        image, valid = scene.read(grid.window(*place))
        is_empty = valid is not None and not valid.any()
        return (place, valid), None if is_empty else to_square(fill_gaps(image, valid), engine.size)

    def weigh(job: tuple[Tile, Floats | None]) -> tuple[Place, Floats, Mask | None]:
        (place, valid), logits = job
        rows, columns = grid.window(*place)
        size = columns.stop - columns.start, rows.stop - rows.start
        if logits is None:
            return place, np.zeros(size[::-1], np.float32), valid
        return place, grid.weighted(*place, to_saliency(logits, size)), valid

    tiles = map_ahead(read, grid, 2 * engine.batch)
    blend = Blender(grid)
    for place, weighted, valid in map_ahead(weigh, in_batches(engine, tiles, tta=tta)):
        window, saliency = blend(*place, weighted)
        if valid is not None:
            valid = valid[: len(saliency), : saliency.shape[1]]
            saliency *= valid
        yield Part(window, np.minimum(saliency, 1), valid)


def assemble(scene: Scene, parts: Iterator[Part]) -> Floats:
    saliency = np.empty(scene.size[::-1], np.float32)
    for part in parts:
        saliency[part.window] = part.saliency
    return saliency
