import cv2
import numpy as np
import pytest
from PIL import Image
from rasters import save_scene
from support import read_mask, save, shape

from sodzoo import Dataset, SodzooError
from sodzoo.io.masks import MaskEncoding


def coloured(mask, colour, background=0):
    return np.where(mask[..., None], colour, background).astype(np.uint8)


def paletted(indices, *colours, transparent=None):
    picture = Image.fromarray(indices.astype(np.uint8)).convert("P")
    picture.putpalette([channel for colour in colours for channel in colour])
    if transparent is not None:
        picture.info["transparency"] = transparent
    return picture


BLACK, WHITE, RED = (0, 0, 0), (255, 255, 255), (128, 0, 0)
PHOTO = np.random.default_rng(0).integers(0, 256, (40, 56, 3), np.uint8)
ENCODINGS = {
    "0-255.png": lambda m: m * np.uint8(255),
    "0-1.png": lambda m: m.astype(np.uint8),
    "1-bit.png": lambda m: m,
    "16-bit.png": lambda m: m * np.uint16(65535),
    "16-bit-0-1.png": lambda m: m.astype(np.uint16),
    "float.tif": lambda m: m.astype(np.float32),
    "rgb.bmp": lambda m: coloured(m, WHITE),
    "dark-red.png": lambda m: coloured(m, RED),
    "opaque.png": lambda m: coloured(m, (*WHITE, 255), (*BLACK, 255)),
    "black-alpha.png": lambda m: coloured(m, (*BLACK, 255)),
    "white-alpha.png": lambda m: coloured(m, (*WHITE, 255), (*WHITE, 0)),
    "translucent.png": lambda m: coloured(m, (*RED, 100)),
    "palette.png": lambda m: paletted(m, BLACK, RED),
    "palette-reordered.png": lambda m: paletted(~m, WHITE, BLACK),
    "palette-viridis.png": lambda m: paletted(m, (68, 1, 84), (253, 231, 37)),
    "palette-transparent.png": lambda m: paletted(m, WHITE, RED, transparent=0),
    "half-opaque.png": lambda m: coloured(m, (*WHITE, 128), (*BLACK, 128)),
    "cut-out.png": lambda m: np.dstack([PHOTO, m * np.uint8(255)]),
    "nan.tif": lambda m: np.where(m, 1, np.nan).astype(np.float32),
    "lossy.webp": lambda m: m * np.uint8(255),
    "half-grey.jpg": lambda m: m * np.uint8(128),
    "grey.jpg": lambda m: m * np.uint8(255),
}


@pytest.mark.parametrize("name", ENCODINGS)
@pytest.mark.parametrize("mask", [shape(), shape() & False], ids=["shape", "empty"])
def test_every_encoding_gives_the_same_mask(tmp_path, name, mask):
    assert np.array_equal(read_mask(save(tmp_path / name, ENCODINGS[name](mask))), mask)


@pytest.mark.parametrize("name", ["0-255.png", "0-1.png", "palette.png", "palette-reordered.png"])
def test_a_full_mask(tmp_path, name):
    assert read_mask(save(tmp_path / name, ENCODINGS[name](shape() | True))).all()


def test_a_dark_red_jpeg(tmp_path):
    mask = read_mask(save(tmp_path / "m.jpg", coloured(shape(), RED), quality=95))
    assert (mask != shape()).mean() < 0.01


def test_jpeg_noise_in_an_empty_mask_stays_background(tmp_path):
    noise = np.random.default_rng(0).integers(0, 2, (40, 56), dtype=np.uint8)
    assert not read_mask(save(tmp_path / "m.jpg", noise, quality=100)).any()


def test_soft_edges_are_cut_above_128(tmp_path):
    values = np.repeat(np.uint8([[0, 0, 0, 64, 128, 129, 255, 255, 255]]), 5, axis=0)
    assert np.array_equal(read_mask(save(tmp_path / "m.png", values)), values > 128)


CLASSES = np.repeat(np.repeat([[0, 1, 2]], 6, axis=0), 6, axis=1)


@pytest.mark.parametrize(
    ("picture", "listed", "choice"),
    [
        (CLASSES.astype(np.uint8), "1, 2", "2"),
        (CLASSES.astype(np.uint8) * 100, "100, 200", "200"),
        (np.uint8([BLACK, RED, (0, 128, 0)])[CLASSES], "#008000, #800000", "#008000"),
        (paletted(CLASSES, BLACK, RED, (0, 128, 0)), "1, 2", "2"),
    ],
)
def test_several_classes_need_a_choice(tmp_path, picture, listed, choice):
    path = save(tmp_path / "m.png", picture)
    with pytest.raises(
        SodzooError, match=rf"several classes beside 0 \({listed}\).*foreground=.*ignore="
    ):
        read_mask(path)
    assert np.array_equal(read_mask(path, [choice]), CLASSES == 2)


@pytest.mark.parametrize("value", [1, 255, 65535])
def test_sixteen_bit_colour(tmp_path, value):
    cv2.imwrite(tmp_path / "m.png", np.dstack([shape() * np.uint16(value)] * 3))
    assert np.array_equal(read_mask(tmp_path / "m.png"), shape())


def test_many_instances_are_classes_too(tmp_path):
    instances = np.arange(41, dtype=np.uint8).repeat(4)[None].repeat(4, 0)
    with pytest.raises(SodzooError, match="several classes"):
        read_mask(save(tmp_path / "m.png", instances))


def test_a_class_that_no_mask_holds_is_refused(scenes):
    assert Dataset(scenes, foreground="255").encoding.foreground == ("255",)
    with pytest.raises(SodzooError, match="no mask holds the class 1"):
        Dataset(scenes, foreground=1)


CORNER = np.add.outer(np.arange(40), np.arange(56)) > 75  # clear of the shape


def read_set(files, **classes):
    encoding = MaskEncoding.of(files, **classes)
    return [encoding.read(file) for file in files]


def test_a_nodata_value_of_255_in_masks_of_0_and_255_is_the_foreground(tmp_path):
    masks = shape(), shape() & False
    files = [
        save_scene(tmp_path / f"{n}.tif", m * np.uint8(255), nodata=255)
        for n, m in enumerate(masks)
    ]
    for truth, mask in zip(read_set(files), masks, strict=True):
        assert (truth.mask.tolist(), truth.valid) == (mask.tolist(), None)


@pytest.mark.parametrize(("dtype", "nodata"), [("uint8", 255), ("float32", np.nan), ("int16", -1)])
def test_nodata_is_unlabelled_also_in_a_chip_with_no_object(tmp_path, dtype, nodata):
    masks = shape() & False, shape()
    values = [np.where(CORNER, nodata, mask).astype(dtype) for mask in masks]
    files = [
        save_scene(tmp_path / f"{n}.tif", each, nodata=nodata) for n, each in enumerate(values)
    ]
    for truth, mask in zip(read_set(files), masks, strict=True):
        assert np.array_equal(truth.mask, mask)
        assert np.array_equal(truth.valid, ~CORNER)


@pytest.mark.parametrize("nodata", [0, 255])
def test_nodata_around_burnt_in_objects_is_background(tmp_path, nodata):
    file = save_scene(
        tmp_path / "a.tif", np.where(shape(), 1, nodata).astype("uint8"), nodata=nodata
    )
    (truth,) = read_set([file])
    assert (truth.mask.tolist(), truth.valid) == (shape().tolist(), None)


def test_jpegs_of_0_and_1(tmp_path):
    noise = np.random.default_rng(0).random((40, 56)) < 0.1
    masks = shape(), noise
    files = [
        save(tmp_path / f"{n}.jpg", m.astype("uint8"), quality=100) for n, m in enumerate(masks)
    ]
    found, empty = read_set(files)
    assert (found.mask != shape()).mean() < 0.01
    assert not empty.mask.any()


@pytest.mark.parametrize(("dtype", "marker"), [("uint8", 255), ("int16", -1)])
def test_an_undeclared_marker_in_a_chip_with_no_object_is_not_foreground(tmp_path, dtype, marker):
    chips = shape(), CORNER * marker
    files = [save_scene(tmp_path / f"{n}.tif", chip.astype(dtype)) for n, chip in enumerate(chips)]
    with pytest.raises(SodzooError, match=rf"\(1, {marker}\).*ignore="):
        read_set(files)
    labelled, marked = read_set(files, ignore=marker)
    assert np.array_equal(labelled.mask, shape())
    assert (marked.mask.any(), marked.valid.tolist()) == (False, (~CORNER).tolist())


def test_a_mask_that_the_survey_skipped_is_held_to_its_result(tmp_path):
    files = [save(tmp_path / f"{n}.png", shape().astype("uint8")) for n in range(100)]
    save(files[-1], CORNER * np.uint8(255))
    with pytest.raises(SodzooError, match=r"99.png and the other masks hold several classes"):
        read_set(files)


def test_a_colour_matches_in_palette_and_rgb_files_alike(tmp_path):
    files = [
        save(tmp_path / "rgb.png", np.uint8([WHITE, RED, (0, 128, 0)])[CLASSES]),
        save(tmp_path / "palette.png", paletted(CLASSES, WHITE, RED, (0, 128, 0))),
    ]
    assert all(np.array_equal(x.mask, CLASSES == 1) for x in read_set(files, foreground="#800000"))


def test_a_chip_inside_a_lake_does_not_make_the_others_background_unlabelled(tmp_path):
    chips = np.where(shape(), 1, 255), np.ones((40, 56))
    files = [
        save_scene(tmp_path / f"{n}.tif", x.astype("uint8"), nodata=255)
        for n, x in enumerate(chips)
    ]
    assert read_set(files)[0].valid is None


def test_white_that_a_png_calls_transparent_is_still_the_shape(tmp_path):
    file = save(tmp_path / "a.png", shape() * np.uint8(255), transparency=255)
    assert np.array_equal(read_mask(file), shape())


def test_a_band_for_each_class_is_not_read_as_its_first(tmp_path):
    with pytest.raises(SodzooError, match="has 2 bands"):
        read_mask(save_scene(tmp_path / "a.tif", np.dstack([~shape(), shape()]).astype("uint8")))
