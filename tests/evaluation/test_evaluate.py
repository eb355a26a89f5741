import csv

import numpy as np
import pytest
from support import save, shape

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
