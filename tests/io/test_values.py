"""Values in any range, and the pixels that hold none."""

from contextlib import closing

import cv2
import numpy as np
import pytest
import rasterio
from hypothesis import given, settings
from hypothesis import strategies as st
from rasters import read_rgb, save_scene
from support import overlap, save

import sodzoo
from sodzoo import SodzooError
from sodzoo.data.statistics import measure_preprocessing
from sodzoo.data.synthetic import scene
from sodzoo.io.bands import AS_STORED, BandOptions
from sodzoo.io.preprocessing import Preprocessing, ScaledImage
from sodzoo.io.value_ranges import hull

RGB, MASK = scene(np.random.default_rng(3), 200)
ROWS, COLUMNS = np.indices(MASK.shape)
CORNER = ROWS + COLUMNS < 80


@pytest.fixture(scope="module")
def model():
    return sodzoo.load()


def valid_of(source):
    with closing(ScaledImage.open(source, Preprocessing(16), AS_STORED)) as image:
        valid = image.read().valid
    return np.ones(MASK.shape, bool) if valid is None else valid


@settings(max_examples=20)
@given(
    seed=st.integers(0, 99),
    kind=st.sampled_from(
        [
            ("uint16", 0, 4000),
            ("uint16", 1000, 11_000),
            ("uint16", 0, 65_535),
            ("int16", -2000, 2000),
            ("int32", 0, 10**6),
            ("float32", 0, 0.3),
            ("float32", 285, 305),
            ("float64", -30, -5),
        ]
    ),
    container=st.sampled_from(["GeoTIFF", "TIFF", "array", "bands first"]),
)
def test_any_container_depth_or_linear_range_gives_the_same_objects(
    model, tmp_path_factory, seed, kind, container
):
    rgb, (dtype, black, white) = scene(np.random.default_rng(seed), 200)[0], kind
    source = (black + rgb / 255 * (white - black)).astype(dtype)
    if "TIFF" in container:
        place = {"crs": None, "transform": None} if container == "TIFF" else {}
        source = save_scene(tmp_path_factory.mktemp("values") / "a.tif", source, **place)
    elif container == "bands first":
        source = source.transpose(2, 0, 1)
    assert overlap(*model.predict([source, rgb])) > 0.9


def test_four_bits_are_scaled_to_eight(tmp_path):
    assert np.array_equal(
        read_rgb(save_scene(tmp_path / "a.tif", RGB >> 4, nbits=4)), (RGB >> 4) * 17
    )


def test_black_is_where_a_scale_and_offset_put_it(tmp_path):
    file = save_scene(
        tmp_path / "a.tif", ((0.3 * RGB / RGB.max() + 0.2) / 2.75e-5).astype("uint16")
    )
    with rasterio.open(file, "r+") as dataset:
        dataset.scales, dataset.offsets = [2.75e-5] * 3, [-0.2] * 3
    assert np.abs(read_rgb(file) - RGB * (255 / RGB.max())).max() < 2


def test_a_glint_does_not_darken_the_rest():
    counts = RGB.astype(np.uint16) * 12
    clean, counts[:9, :9] = read_rgb(counts), 15_000
    assert read_rgb(counts)[9:].mean() > 0.7 * clean[9:].mean()


def test_a_small_ship_on_flat_sea_is_not_taken_for_a_glint():
    sea = np.random.default_rng(0).normal(500, 20, (200, 200, 3)).astype(np.uint16)
    sea[100:104, 100:112] = 4000
    seen = read_rgb(sea)
    assert (seen[101, 101, 0], seen[:90].max() < 110) == (255, True)


@pytest.mark.parametrize(
    ("pixels", "fill"),
    [
        (RGB, 0),
        (RGB, 255),
        (RGB.astype(np.uint16) * 12, 0),
        (RGB.astype(np.uint16) * 12, 65_535),
        (RGB / np.float32(700), -9999),
        (RGB / np.float32(700), np.finfo(np.float32).min),
    ],
)
def test_undeclared_fill_is_nodata_and_has_no_say_in_the_range(tmp_path, pixels, fill):
    filled = np.where(CORNER[..., None], fill, pixels).astype(pixels.dtype)
    declared = save_scene(tmp_path / "b.tif", filled, mask=~CORNER)
    for source in filled, save_scene(tmp_path / "a.tif", filled):
        assert np.array_equal(valid_of(source), ~CORNER)
        assert np.array_equal(read_rgb(source)[~CORNER], read_rgb(declared)[~CORNER])


def test_a_collar_is_found_through_jpeg_and_a_shadow_inside_it_is_kept(tmp_path):
    pixels = RGB * ~CORNER[..., None]
    pixels[120:140, 120:140] = 0
    valid = valid_of(save(tmp_path / "a.jpg", pixels, quality=90))
    assert (valid == CORNER).mean() < 0.01
    assert valid[120:140, 120:140].all()


@pytest.mark.parametrize("level", [0, 255])
@pytest.mark.parametrize("shore", ["winding", "gradual"])
def test_dark_water_and_snow_are_not_a_collar(level, shore):
    land = (
        np.clip((ROWS - 60) / 40, 0, 1)
        if shore == "gradual"
        else 70 + 14 * np.sin(COLUMNS / 9) < ROWS
    )
    assert valid_of((level + land[..., None] * (RGB - float(level))).astype(np.uint8)).all()


@pytest.mark.parametrize("channels", [2, 3])
def test_linear_power_is_refused_by_a_model_of_decibels(channels):
    model = Preprocessing(16, channels, "float32", (1, 2, 1)[:channels], 2, ((-30, 4),) * channels)
    decibels = cv2.merge([RGB[..., band] / np.float32(10) - 28 for band in (0, 1)])
    assert ScaledImage.open(decibels, model, AS_STORED).bands == model.bands
    with pytest.raises(SodzooError, match=r"holds float32 values from 0 to 0\..*from -30 to 4"):
        ScaledImage.open(10 ** (decibels / 10), model, AS_STORED)


@pytest.mark.parametrize("count", [2, 3])
def test_a_model_of_repeated_bands_gets_its_own(count):
    model = Preprocessing(16, 3, "float32", (1, 2, 1), 2, ((0, 4000),) * 3)
    assert ScaledImage.open(RGB[..., :count].astype(np.uint16) * 12, model, AS_STORED).bands == (
        1,
        2,
        1,
    )


@pytest.mark.parametrize("channels", [1, 2, 3])
@pytest.mark.parametrize("trained", [(-0.6, 0.9), (0, 40)], ids=["an index", "heights"])
def test_one_flat_chip_of_a_models_own_data_keeps_its_range(trained, channels):
    model = Preprocessing(16, channels, "float32", value_ranges=(trained,) * channels)
    chip = np.random.default_rng(0).uniform(0.2, 0.5, (20, 20, channels))
    assert ScaledImage.open(chip, model, AS_STORED).ranges == model.value_ranges


def test_a_chip_of_nothing_but_fill_has_no_say_in_a_datasets_range(tmp_path):
    chips = RGB.astype(np.uint16) * 12, np.full(RGB.shape, 65_535, np.uint16)
    files = [save_scene(tmp_path / f"{n}.tif", chip) for n, chip in enumerate(chips)]
    assert hull(measure_preprocessing(files, AS_STORED, 16).value_ranges) == (
        0,
        12 * int(RGB.max()),
    )


def test_bands_given_against_the_marks_of_training_files_are_kept_for_such_files(tmp_path):
    file = save_scene(tmp_path / "blue-first.tif", RGB[..., ::-1])
    model = measure_preprocessing([file], BandOptions(bands=(3, 2, 1)), 16)
    assert np.array_equal(ScaledImage.open(file, model, AS_STORED).read_rgb(), RGB)


@pytest.mark.parametrize("interleave", ["band", "pixel"])
def test_three_unmarked_bands_of_a_plain_tiff_are_taken_in_order(tmp_path, interleave):
    plain = {"crs": None, "transform": None, "photometric": "MINISBLACK", "interleave": interleave}
    assert np.array_equal(read_rgb(save_scene(tmp_path / "a.tif", RGB, **plain)), RGB)
