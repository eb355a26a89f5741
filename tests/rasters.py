from contextlib import closing

import numpy as np
import rasterio
from rasterio.enums import ColorInterp
from rasterio.transform import from_origin

from sodzoo.io.bands import AS_STORED
from sodzoo.io.preprocessing import Preprocessing, ScaledImage

UTM = {"crs": "EPSG:32633", "transform": from_origin(500_000, 5_000_000, 2, 2)}


def save_scene(path, pixels, *, roles=None, mask=None, driver="GTiff", **profile):
    """H×W×C pixels as a scene with 2 m pixels."""
    path.parent.mkdir(parents=True, exist_ok=True)
    bands = np.moveaxis(np.atleast_3d(pixels), 2, 0)
    count, height, width = bands.shape
    with rasterio.open(
        path, "w", driver, width, height, count, dtype=bands.dtype, **UTM | profile
    ) as scene:
        if roles:
            scene.colorinterp = [ColorInterp[role] for role in roles]
        scene.write(bands)
        if mask is not None:
            scene.write_mask(mask)
    return path


def read_scene(path):
    """The first band, and where it holds data."""
    with rasterio.open(path) as scene:
        return scene.read(1), scene.dataset_mask() > 0


def read_rgb(source):
    """A whole image as an RGB model sees it."""
    with closing(ScaledImage.open(source, Preprocessing(16), AS_STORED)) as image:
        return image.read_rgb()
