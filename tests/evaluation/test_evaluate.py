import csv
import shutil

import numpy as np
import pytest
from rasterio.transform import from_origin
from rasters import save_scene
from support import photo, save, shape

import sodzoo
from sodzoo import SodzooError

PERFECT = shape() * np.uint8(255)


@pytest.fixture
def folders(tmp_path):
    for name in ("a", "=SUM(1)"):
        save(tmp_path / f"gt/{name}.png", shape())
        save(tmp_path / f"pred/{name}_Method.png", PERFECT if name == "a" else ~PERFECT)
    return tmp_path / "pred", tmp_path / "gt"


def rows_of(path):
    return list(csv.DictReader(path.read_text().splitlines()))


def test_per_image_scores_and_curves_as_csv(cli, folders, tmp_path):
    pred, gt = folders
    each, curves = tmp_path / "each.csv", tmp_path / "curves.csv"
    arguments = "eval", "--pred", pred, "--gt", gt, "--csv", each, "--curves", curves
    scores = cli(*arguments, "--weighted-f", "--json").json
    assert (scores["mae"], scores["iou"], scores["images"]) == (0.5, 0.5, 2)
    assert scores["f_weighted"] == pytest.approx(0.5)
    assert {row["image"]: float(row["mae"]) for row in rows_of(each)} == {"'=SUM(1)": 1, "a": 0}
    assert max(float(row["f"]) for row in rows_of(curves)) == scores["f_max"]
    assert "f_weighted" not in cli(*arguments, "--json").json


def test_a_csv_replaces_no_other_file(cli, folders):
    pred, gt = folders
    before = (gt / "a.png").read_bytes()
    assert cli("eval", "--pred", pred, "--gt", gt, "--csv", gt / "a.png").status == 2
    assert (gt / "a.png").read_bytes() == before


def test_a_missing_map_is_named(folders):
    (folders[0] / "a_Method.png").unlink()
    with pytest.raises(SodzooError, match=r"no map in .* for .*a\.png"):
        sodzoo.evaluate_maps(*folders)


def test_a_map_of_another_size_is_resized_in_memory_and_counted(folders):
    path = save(folders[0] / "a_Method.png", PERFECT.repeat(2, 0).repeat(2, 1))
    before, scores = path.read_bytes(), sodzoo.evaluate_maps(*folders)
    assert (scores["resized"], scores.per_image["a"]["mae"]) == (1, 0)
    assert path.read_bytes() == before


def test_scoring_the_training_images_is_pointed_out(tiny_run, scenes, capsys):
    seen = sodzoo.Dataset(images=scenes / "train-images", masks=scenes / "train-labels")
    sodzoo.evaluate(tiny_run, seen, split="val")
    assert capsys.readouterr().err == ""
    sodzoo.evaluate(tiny_run, seen)
    assert "was trained on images of" in capsys.readouterr().err


def test_a_missing_mask_is_named(folders):
    (folders[1] / "a.png").unlink()
    with pytest.raises(SodzooError, match=r"no mask in .* for .*a_Method\.png"):
        sodzoo.evaluate_maps(*folders)


@pytest.mark.parametrize("one", [np.uint16(255), np.uint16(65535), np.float32(1)])
def test_maps_deeper_than_eight_bits(folders, one):
    (folders[0] / "a_Method.png").unlink()
    save(folders[0] / "a_Method.tif", shape() * one)
    assert sodzoo.evaluate_maps(*folders).per_image["a"]["mae"] == 0


def test_a_mask_that_cannot_line_up_is_not_scored(pointwise, tmp_path):
    save(tmp_path / "images/a.png", PERFECT)
    save(tmp_path / "masks/a.png", PERFECT.T)
    with pytest.raises(SodzooError, match="cannot line up"):
        sodzoo.evaluate(pointwise, tmp_path)


GAP = np.arange(56) > 24 + np.zeros((40, 1))  # across the shape's foot


def test_a_faint_map_has_no_iou_but_keeps_its_published_scores(folders):
    save(folders[0] / "a_Method.png", shape() * np.uint8(10))
    scores = sodzoo.evaluate_maps(*folders).per_image["a"]
    assert (scores["iou"], scores["mae"]) == (0, 0)


def test_maps_zipped_inside_one_folder_are_found(folders, tmp_path):
    archive = shutil.make_archive(tmp_path / "maps", "zip", tmp_path, "pred")
    assert sodzoo.evaluate_maps(archive, folders[1]) == sodzoo.evaluate_maps(*folders)


def test_unlabelled_pixels_count_as_if_they_were_cut_off(tmp_path):
    saliency = np.random.default_rng(0).integers(0, 256, (40, 56), np.uint8)
    save(tmp_path / "pred/a.png", saliency)
    save(tmp_path / "gt/a.png", np.where(GAP, 9, shape()).astype(np.uint8))
    save(tmp_path / "pred/b.png", saliency)
    save(tmp_path / "gt/b.png", np.full((40, 56), 9, np.uint8))
    save(tmp_path / "cut/pred/a.png", saliency[:, :25])
    save(tmp_path / "cut/gt/a.png", shape()[:, :25])
    scores = sodzoo.evaluate_maps(tmp_path / "pred", tmp_path / "gt", ignore=9)
    expected = sodzoo.evaluate_maps(tmp_path / "cut/pred", tmp_path / "cut/gt")
    assert scores == pytest.approx(expected | {"unlabelled": 1})


def test_a_perfect_map_of_a_chip_with_nodata_scores_perfectly(pointwise, tmp_path):
    mask, gap = shape(112, 112), np.arange(112) > 40 + np.zeros((112, 1))
    save_scene(tmp_path / "data/images/a.tif", photo(112, 112), mask=~gap)
    save(tmp_path / "data/masks/a.png", mask)
    sodzoo.predict_files(pointwise, tmp_path / "data/images", tmp_path / "maps")
    compared = sodzoo.compare(
        [pointwise, tmp_path / "maps"], tmp_path / "data", tmp_path / "report"
    )
    for scores in [
        sodzoo.evaluate(pointwise, tmp_path / "data", weighted_f=True),
        sodzoo.evaluate_maps(tmp_path / "maps", tmp_path / "data/masks"),
        *compared["data"].values(),
    ]:
        assert (scores["iou"], scores["mae"], scores.get("f_weighted", 1)) == (1, 0, 1)


@pytest.mark.parametrize(
    ("place", "cause"),
    [
        ({"crs": "EPSG:32634"}, "different coordinate systems"),
        ({"transform": from_origin(501_500, 5_000_000, 2, 2)}, "different places"),
    ],
)
def test_a_mask_that_lies_elsewhere_is_not_scored(pointwise, tmp_path, place, cause):
    save_scene(tmp_path / "images/a.tif", PERFECT)
    save_scene(tmp_path / "masks/a.tif", PERFECT, **place)
    with pytest.raises(SodzooError, match=cause):
        sodzoo.evaluate(pointwise, tmp_path)
    with pytest.raises(SodzooError, match=cause):
        sodzoo.evaluate_maps(tmp_path / "images", tmp_path / "masks")


def test_a_repeated_data_option_scores_both(cli, pointwise, scenes, tmp_path):
    other = shutil.copytree(scenes, tmp_path / "other")
    assert (
        cli("eval", "--model", pointwise, "--data", scenes, "--data", other, "--json").json[
            "images"
        ]
        == 8
    )


def test_a_black_border_counts_as_it_does_in_the_published_tables(pointwise, tmp_path):
    pixels = np.random.default_rng(0).integers(100, 220, (112, 112, 3), np.uint8)
    save(tmp_path / "images/a.png", np.pad(pixels, ((20, 20), (20, 20), (0, 0))))
    save(tmp_path / "masks/a.png", np.pad(shape(112, 112), 20))
    sodzoo.predict_files(pointwise, tmp_path / "images", tmp_path / "maps")
    saved = sodzoo.evaluate_maps(tmp_path / "maps", tmp_path / "masks")
    assert sodzoo.evaluate(pointwise, tmp_path) == saved


def test_a_model_counts_the_objects_in_plain_pictures_as_its_saved_maps_do(
    tiny_run, scenes, tmp_path
):
    sodzoo.predict_files(tiny_run, scenes / "test-images", tmp_path)
    saved = sodzoo.evaluate_maps(tmp_path, scenes / "test-labels", objects=True)
    direct = sodzoo.evaluate(tiny_run, scenes, objects=True)
    assert direct["found"] > 0
    assert [direct[key] for key in ("found", "missed", "false")] == [
        saved[key] for key in ("found", "missed", "false")
    ]
