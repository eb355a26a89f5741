"""What an earlier release stored must keep opening. The samples here are never made again."""

import shutil
from pathlib import Path

import pytest

import sodzoo

V1 = Path(__file__).with_name("v1")


def test_a_version_1_model_predicts_what_it_did():
    model = sodzoo.load(V1 / "run/last", precision="fp32", engine="torch")
    assert model.predict(V1 / "data/train-images/0000.jpg").mean() == pytest.approx(
        0.07609, abs=1e-3
    )


def test_a_version_1_run_resumes_with_its_version_1_recipe(tmp_path):
    folder = shutil.copytree(V1 / "run", tmp_path / "run")
    run = sodzoo.train(V1 / "recipe.yaml", V1 / "data", folder, resume=True, device="cpu")
    assert [record["step"] for record in run.history if "loss" in record] == [1, 2, 3, 4]
