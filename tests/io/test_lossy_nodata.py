from contextlib import closing

import numpy as np
import pytest
from rasters import save_scene
from scipy import ndimage

from sodzoo.io.inputs import open_image


@pytest.mark.parametrize("options", [{"photometric": "YCBCR"}, {"jpeg_quality": 60}])
@pytest.mark.parametrize("nodata", [0, 255])
def test_a_jpegs_noisy_collar_is_a_gap_and_dark_water_or_snow_is_not(tmp_path, nodata, options):
    rng, (rows, columns) = np.random.default_rng(0), np.indices((200, 240))
    collar, water = columns + 0.4 * rows < 110, rows > 120
    land, sea = (
        rng.normal(*each, (200, 240, 3)) for each in [((120, 140, 90), 20), ((4, 9, 14), 4)]
    )
    pixels = (np.where(water[..., None], sea, land).clip(0, 255) * ~collar[..., None]).astype(
        "uint8"
    )
    pixels[40:60, 150:170] = 1 + 5 * rng.integers(0, 3, (20, 20, 1))  # a deep shadow
    file = save_scene(
        tmp_path / "a.tif", pixels ^ nodata, nodata=nodata, compress="JPEG", **options
    )
    with closing(open_image(file)) as image:
        valid = image.read(np.s_[0:200, 0:240], (1, 2, 3)).valid
        part = image.read(np.s_[33:150, 85:200], (2,)).valid
    assert not valid[ndimage.binary_erosion(collar, iterations=2, border_value=1)].any()
    assert valid[~ndimage.binary_dilation(collar, iterations=3)].mean() > 0.998
    assert valid[40:60, 150:170].all()
    assert (valid == collar).mean() < 0.004
    assert np.array_equal(part, valid[33:150, 85:200])
