"""Time and memory on a scene of 10,000 pixels a side, and on one of ten times that area."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import cycle
from pathlib import Path

import numpy as np
import rasterio
from common import SODZOO, Setting, medians
from PIL import Image
from rasterio.transform import from_origin
from rasterio.windows import Window

import sodzoo
from sodzoo.inference.scale import TILE
from sodzoo.inference.tiling import Grid
from sodzoo.io.arrays import to_square
from sodzoo.io.inputs import open_image
from sodzoo.tools.bench.timing import run_process

SIDES = (10_000, 31_623)
CELL = 512


def write_mosaic(path: Path, images: list[Path], side: int) -> Path:
    cells = cycle(
        [
            to_square(np.asarray(Image.open(image).convert("RGB")), CELL).transpose(2, 0, 1)
            for image in images[:97]
        ]
    )
    place = {"crs": "EPSG:32633", "transform": from_origin(500_000, 5_000_000, 0.5, 0.5)}
    layout = {"tiled": True, "blockxsize": CELL, "blockysize": CELL, "bigtiff": "YES"}
    layout |= {"compress": "JPEG", "photometric": "YCBCR", "num_threads": "ALL_CPUS"}
    with rasterio.open(
        path, "w", "GTiff", side, side, 3, dtype="uint8", **place, **layout
    ) as scene:
        for top in range(0, side, CELL):
            for left in range(0, side, CELL):
                cell = next(cells)[:, : side - top, : side - left]
                scene.write(cell, window=Window(left, top, cell.shape[2], cell.shape[1]))
    return path


def scaling(setting: Setting) -> Iterator[str]:
    for side in SIDES:
        path = write_mosaic(setting.scratch / "scene.tif", setting.images, side)
        if side == SIDES[0]:
            yield _measure(path, "lite-eorssd")
        yield _measure(path, "lite-eorssd", "--vector=geojson")


def _measure(path: Path, model: str | Path, *options: str) -> str:
    with closing(open_image(path)) as scene:
        side, tiles = scene.size[0], len(Grid(scene.size, TILE))
    loaded = sodzoo.load(model)
    engine, batch = loaded.engine_for(tiles), loaded.preprocessing.noise(16)
    alone = tiles * medians({"engine": partial(engine, batch)})["engine"] / len(batch)
    command = [
        *SODZOO,
        "predict",
        path,
        "--model",
        model,
        "--out",
        path.parent / "out",
        "--overwrite",
        *options,
    ]
    seconds, megabytes = run_process(command)
    return (
        f"- {side:,} pixels a side, {tiles:,} tiles, {' '.join([Path(model).name, *options])}: "
        f"{seconds:.1f} s, {megabytes:.0f} MB, {alone / seconds:.0%} of the engine's throughput"
    )
