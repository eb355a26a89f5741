"""What an earlier release stored must keep opening. The samples here are never made again."""

import shutil
from pathlib import Path

import pytest

import sodzoo

V1, V2 = (Path(__file__).with_name(version) for version in ("v1", "v2"))


def test_a_version_1_model_predicts_what_it_did():
    model = sodzoo.load(V1 / "run/last", precision="fp32", engine="torch")
    assert model.predict(V1 / "data/train-images/0000.jpg").mean() == pytest.approx(
        0.07609, abs=1e-3
    )


def test_a_version_1_run_resumes_with_its_version_1_recipe(tmp_path):
    folder = shutil.copytree(V1 / "run", tmp_path / "run")
    run = sodzoo.train(V1 / "recipe.yaml", V1 / "data", folder, resume=True, device="cpu")
    assert [record["step"] for record in run.history if "loss" in record] == [1, 2, 3, 4]


def test_a_version_1_model_of_deep_bands_keeps_its_bands_and_range():
    model = sodzoo.load(V1 / "deep/run/last", precision="fp32", engine="torch")
    assert (model.preprocessing.bands, len(set(model.preprocessing.value_ranges))) == ((4, 2, 1), 1)
    assert model.predict(V1 / "deep/data/images/0.tif").mean() == pytest.approx(0.094826, abs=1e-4)


def test_a_version_1_run_of_deep_bands_resumes_with_its_teacher(tmp_path):
    folder = shutil.copytree(V1 / "deep/run", tmp_path / "run")
    run = sodzoo.train(
        V1 / "recipe.yaml",
        sodzoo.Dataset(V1 / "deep/data", bands=(4, 2, 1)),
        folder,
        overrides={"train.distil.from": "narrow"},
        teacher=V1 / "run/last",
        resume=True,
        device="cpu",
        precision="fp32",
    )
    assert [record["loss"] for record in run.history if "loss" in record] == pytest.approx(
        [2.196, 1.3636, 1.28, 1.252], abs=1e-3
    )


def test_a_version_2_model_predicts_what_it_did():
    model = sodzoo.load(V2 / "run/last", precision="fp32", engine="torch")
    assert (model.preprocessing.channels, model.preprocessing.chip_pixels) == (4, 16)
    assert model.predict(V1 / "deep/data/images/0.tif").mean() == pytest.approx(0.15793, abs=1e-4)


def test_a_version_2_run_resumes_with_its_version_2_recipe(tmp_path):
    folder = shutil.copytree(V2 / "run", tmp_path / "run")
    run = sodzoo.train(V2 / "recipe.yaml", V1 / "deep/data", folder, resume=True, device="cpu")
    assert [record["step"] for record in run.history if "loss" in record] == [1, 2, 3]


def test_a_version_2_calibration_predicts_what_it_did():
    model = sodzoo.load(V2 / "calibrated", precision="int8")
    assert model.predict(V1 / "deep/data/images/0.tif").mean() == pytest.approx(0.15825, abs=1e-4)
