"""Generated scenes, for someone who has no picture at hand."""

from pathlib import Path

import numpy as np
import rasterio
from PIL import Image
from rasterio.transform import from_origin

from sodzoo.data.synthetic import scene
from sodzoo.io.arrays import Bytes

SIDE = 720
SEEDS = {"ships.jpg": 2, "aircraft.jpg": 19, "both.jpg": 9, "scene.tif": 32}
PLACE = {"crs": "EPSG:32631", "transform": from_origin(500_000, 500_000, 0.25, 0.25)}


def example_pictures() -> dict[str, Bytes]:
    return {name: scene(np.random.default_rng(seed), SIDE)[0] for name, seed in SEEDS.items()}


def save_example(rgb: Bytes, path: Path) -> None:
    if path.suffix == ".tif":
        with rasterio.open(path, "w", "GTiff", SIDE, SIDE, 3, dtype="uint8", **PLACE) as file:
            file.write(np.moveaxis(rgb, 2, 0))
    else:
        Image.fromarray(rgb).save(path, quality=92)
