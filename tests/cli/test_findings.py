"""What `predict` says last."""

import numpy as np
import pytest
from rasters import read_scene, save_scene
from support import photo, pixels_of, save


@pytest.fixture
def predict(cli, pointwise, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    save(tmp_path / "photos/shape.png", photo(112, 112))
    save(tmp_path / "photos/dark.png", np.full((112, 112, 3), 20, np.uint8))
    return lambda *arguments, model=pointwise: cli(
        "predict", *arguments, "--out", "maps", "--model", model, "--engine", "torch"
    )


def test_it_says_what_the_masks_hold(predict):
    result = predict("photos", "--save", "mask", "--json").json
    share = (pixels_of("maps/shape.png") > 0).mean()
    assert result["coverage_by_input"] == {"dark": 0, "shape": pytest.approx(share)}
    assert predict("photos").out.endswith(
        f"Found objects in 1 of 2 images. The map marks {share / 2:.1%} of the area.\n"
    )
    assert "\nFound 1 object(s) in 1 of 2 images." in predict("photos", "--vector", "gpkg").out


def test_a_scene_is_tallied_over_its_tiles_without_its_nodata(predict, tmp_path):
    valid = np.ones((300, 420), bool)
    valid[:, :100] = False
    save_scene(tmp_path / "scene.tif", photo(300, 420), mask=valid)
    result = predict("scene.tif", "--tile", 112, "--threshold", 0.7, "--json").json
    saliency, kept = read_scene("maps/scene.tif")
    assert 0 < result["coverage"] == pytest.approx((saliency[kept] > 0.7 * 255).mean())
    assert result["highest"] == saliency[kept].max() / 255


@pytest.mark.parametrize("vector", [[], ["--vector", "gpkg"]])
def test_only_the_default_model_points_to_finetune_when_it_finds_nothing(predict, vector):
    own = predict("photos/dark.png", *vector)
    default = predict("photos/dark.png", *vector, model="lite-eorssd")
    for result in (own, default):
        assert result.status == 0
        assert "\nFound nothing: the highest probability is 0." in result.out
    assert "finetune" not in own.out
    assert default.out.endswith("sodzoo finetune --help\n")


def test_objects_that_were_too_small_are_not_called_nothing(predict):
    assert "too small" in predict("photos", "--vector", "gpkg", "--min-area", 9999).out


def test_it_claims_nothing_of_inputs_that_failed(predict, tmp_path):
    (tmp_path / "broken.jpg").write_bytes(b"not a picture")
    result = predict("broken.jpg")
    assert (result.status, result.out) == (1, "Wrote 0 file(s) to maps; 1 input(s) failed\n")
