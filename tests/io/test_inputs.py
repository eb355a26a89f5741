"""The same pixels give the same result, however they are held."""

import numpy as np
import pytest
import rasterio
import torch
from PIL import Image
from rasters import read_rgb, save_scene
from support import save

import sodzoo
from sodzoo.data.synthetic import scene

RGB = np.ascontiguousarray(scene(np.random.default_rng(1), 60)[0][:44])
PLANES = RGB.transpose(2, 0, 1)
GAP = np.arange(60) > 45 + np.zeros((44, 1))
FORMS = {
    "PIL": Image.fromarray(RGB),
    "bands first": PLANES,
    "a batch of one": PLANES[None],
    "int64": RGB.astype(np.int64),
    "uint16": RGB.astype(np.uint16) * 257,
    "big-endian": (RGB.astype(np.uint16) * 257).astype(">u2"),
    "float to 255": RGB.astype(np.float32),
    "float to 1": RGB / 255,
    "float16": (RGB / 255).astype(np.float16),
    "RGBA floats": np.dstack([RGB / 255, np.ones(GAP.shape)]),
    "tensor": torch.tensor(PLANES),
    "tensor, bands last": torch.tensor(RGB),
    "tensor with a gradient": torch.tensor(PLANES / 255, requires_grad=True).float(),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_of_a_picture_is_that_picture(form):
    assert np.array_equal(read_rgb(FORMS[form]), RGB)


def test_a_dark_picture_in_floats_stays_dark():
    assert np.array_equal(read_rgb(RGB // 8 / 255), RGB // 8)


@pytest.mark.parametrize("dtype", ["uint8", "uint16", "int16", "float32"])
@pytest.mark.parametrize("options", [{}, {"bands": (3, 1, 2)}, {"value_range": (10, 200)}])
def test_files_datasets_arrays_and_tensors_agree(tiny_run, tmp_path, dtype, options):
    pixels = np.where(GAP[..., None], 0, RGB * (1 if dtype == "uint8" else 11.3)).astype(dtype)
    model, file = sodzoo.load(tiny_run), save_scene(tmp_path / "a.tif", pixels, nodata=0)
    with rasterio.open(file) as dataset:
        maps = model.predict([file, dataset, dataset.read(masked=True)], **options)
        assert not dataset.closed
    assert not maps[0][GAP].any()
    assert all(np.array_equal(each, maps[0]) for each in maps)
    forms = [save_scene(tmp_path / "b.tif", pixels), pixels, torch.tensor(pixels).permute(2, 0, 1)]
    forms += [save(tmp_path / "b.png", pixels)] if dtype == "uint8" else []
    maps = model.predict(forms, **options)
    assert all(np.array_equal(each, maps[0]) for each in maps)


def test_transparent_pixels_are_nodata_in_any_container(tiny_run, tmp_path):
    rgba = np.dstack([RGB, ~GAP * np.uint8(255)])
    files = save(tmp_path / "a.png", rgba), save_scene(tmp_path / "a.tif", rgba)
    maps = sodzoo.load(tiny_run).predict([*files, rgba, Image.fromarray(rgba)])
    assert not maps[0][GAP].any()
    assert all(np.array_equal(each, maps[0]) for each in maps)


def test_near_infrared_that_gdal_calls_alpha_hides_no_water(tiny_run, tmp_path):
    model, file = sodzoo.load(tiny_run), tmp_path / "a.tif"
    save_scene(file, np.dstack([RGB, RGB[..., 1] * ~GAP]))
    assert np.array_equal(model.predict(file), model.predict(RGB))


@pytest.mark.parametrize("name", ["a.jpg", "a.tif"])
def test_predict_opens_an_input_once(pointwise, tmp_path, monkeypatch, name):
    file = (save_scene if name == "a.tif" else save)(tmp_path / "in" / name, RGB)
    library, opened = rasterio if name == "a.tif" else Image, []
    real = library.open
    monkeypatch.setattr(library, "open", lambda x, *a, **k: opened.append(x) or real(x, *a, **k))
    assert sodzoo.predict_files(pointwise, file, tmp_path / "out", save=["map", "overlay"]).written
    assert sum(str(file) in str(each) for each in opened) == 1


def test_postscript_under_a_pictures_name_is_not_opened(tmp_path):
    with pytest.raises(sodzoo.SodzooError, match="not a picture we know"):
        read_rgb(save(tmp_path / "a.jpg", RGB, format="EPS"))
