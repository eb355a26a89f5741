"""The scale at which an image is seen: no cliff as it grows, and a model's own where it has one."""

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rasterio.transform import from_origin
from rasters import save_scene
from support import TINY, overlap, save

import sodzoo
from sodzoo.data.synthetic import scene
from sodzoo.inference.predictor import Prediction, PredictOptions, Predictor
from sodzoo.io.preprocessing import Preprocessing

RGB, MASK = scene(np.random.default_rng(1), 400)


@pytest.fixture(scope="module")
def model():
    return sodzoo.load()


@pytest.mark.parametrize("side", [2500, 2501, 4000])
def test_a_photo_is_one_frame_at_any_size(model, side):
    saliency = model.predict(cv2.resize(RGB, (side, side * 3 // 4)))
    assert (
        overlap(cv2.resize(saliency, (400, 400)), MASK) > overlap(model.predict(RGB), MASK) - 0.03
    )


@settings(max_examples=12)
@given(width=st.sampled_from([2500, 2750, 2816, 3000, 3071, 3200, 4096]), placed=st.booleans())
def test_one_more_pixel_never_changes_the_map_much(tiny_run, tmp_path_factory, width, placed):
    # Untold of its chips, so that it follows the rule for general models.
    model = sodzoo.Model(sodzoo.load(tiny_run).network)
    strip, folder = np.hstack([cv2.resize(RGB, (600, 600))] * 7), tmp_path_factory.mktemp("strips")
    images = [strip[:, : width + extra] for extra in (0, 1)]
    before, after = model.predict(
        [save_scene(folder / f"{len(x[0])}.tif", x) for x in images] if placed else images
    )
    assert before.max() > 0.5
    assert (np.abs(before - after[:, :width]) > 0.25).mean() < 0.005


def test_a_long_strip_keeps_its_small_objects(pointwise):
    pixels = np.zeros((600, 3200, 3), np.uint8)
    pixels[300:312, 2000:2012] = 255
    model = sodzoo.load(pointwise)
    assert model.predict(pixels)[306, 2006] > 0.99
    assert model.predict(pixels, tile="whole").max() < 0.5


def test_an_object_larger_than_a_tile_has_no_hole(model, tmp_path):
    random = np.random.default_rng(0)
    sea = random.normal((25, 60, 95), 3, (140, 300, 3))
    island = cv2.ellipse(np.zeros((140, 300)), (150, 70), (70, 48), 10, 0, 360, 1, -1) > 0
    pixels = np.where(island[..., None], random.normal((190, 170, 120), 4, sea.shape), sea)
    file = save_scene(tmp_path / "a.tif", cv2.resize(pixels.astype(np.uint8), (3000, 1400)))
    assert overlap(model.predict(file)[5::10, 5::10], island) > 0.95


def write_chips(root, placed):
    random = np.random.default_rng(0)
    for number in range(12):
        rgb, mask = scene(random, 48)
        (save_scene if placed else save)(root / f"images/{number}.tif", rgb)
        save(root / f"masks/{number}.png", mask)
    return root


@pytest.mark.parametrize("placed", [True, False])
def test_a_model_of_chips_uses_their_scale_unasked(tmp_path, capsys, placed):
    data = write_chips(tmp_path / "data", placed)
    model = sodzoo.load(sodzoo.train(TINY, data, tmp_path / "run", overrides={"train.epochs": 30}))
    assert model.preprocessing.chip_pixels == 48
    assert model.preprocessing.chip_metres == (pytest.approx(96, rel=0.01) if placed else None)
    chips = [scene(np.random.default_rng(seed), 48) for seed in range(25)]
    rgb, mask = (
        np.vstack([np.hstack(x[i : i + 5]) for i in range(0, 25, 5)])
        for x in zip(*chips, strict=True)
    )
    zoom = 2 if placed else 1  # a finer resolution, which only metres can follow
    place = {"transform": from_origin(500_000, 5_000_000, 2 / zoom, 2 / zoom)}
    file = save_scene(tmp_path / "a.tif", cv2.resize(rgb, None, fx=zoom, fy=zoom), **place)
    own, whole = (model.predict(file, tile=tile)[::zoom, ::zoom] for tile in (None, "whole"))
    assert overlap(own, mask) > overlap(whole, mask) + 0.15
    assert f"tiles of {48 * zoom} pixels (the model learnt from chips" in capsys.readouterr().err
    corner = model.predict(rgb[:24, :24])
    assert (
        np.abs(
            corner
            - model.predict(np.pad(rgb[:24, :24], ((0, 24), (0, 24), (0, 0)), "symmetric"))[
                :24, :24
            ]
        ).max()
        < 0.1
    )


@pytest.mark.parametrize("sides", [(20, 90), (90, 20), (30, 12), (62, 60), (90, 70)])
def test_a_model_of_windows_never_sees_an_image_stretched(sides):
    class Echo:
        batch, seen = 1, []

        def __call__(self, images):
            self.seen.extend(images[..., 0])
            return images[..., 0].astype(np.float32) - 128

    pixels = np.zeros((*sides[::-1], 3), np.uint8)
    pixels[2:8, 4:10] = 255
    predictor = Predictor(lambda _: Echo(), Preprocessing(32, chip_pixels=64, tiled=True))
    (saliency,) = predictor.map(Prediction.saliency, [pixels], PredictOptions())
    assert overlap(saliency, pixels[..., 0]) > 0.85
    assert np.array_equal(Echo.seen[0][:6, :8] > 128, pixels[:12:2, :16:2, 0] > 0)
    if sides == (30, 12):
        assert np.array_equal(Echo.seen[0][6:12], Echo.seen[0][5::-1])


def test_large_images_that_were_learnt_whole_are_predicted_whole(tmp_path, capsys):
    for number, side in enumerate([3100, 3600, 2700]):
        save_scene(tmp_path / f"data/images/{number}.tif", cv2.resize(RGB, (side, 300)))
        save(tmp_path / f"data/masks/{number}.png", cv2.resize(MASK, (side, 300)) > 128)
    data, overrides = tmp_path / "data", {"train.epochs": 1, "input.tile": "whole"}
    model = sodzoo.load(sodzoo.train(TINY, data, tmp_path / "run", overrides=overrides))
    assert sodzoo.load(
        sodzoo.train(TINY, data, tmp_path / "auto", overrides={"train.max_steps": 1})
    ).preprocessing.tiled
    for file in data.glob("images/*"):
        assert np.array_equal(model.predict(file), model.predict(file, tile="whole"))
