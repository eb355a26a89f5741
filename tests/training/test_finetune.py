import pytest
from drawn import save_polygons, village
from PIL import Image
from sodzoo.plugins.backbones.timm_adapter import Timm


def test_offline_it_starts_from_the_bundled_model_and_learns_the_houses(cli, tmp_path, monkeypatch):
    def offline(self):
        raise ConnectionError

    monkeypatch.setattr(Timm, "load_pretrained", offline)
    short = tmp_path / "short.yaml"
    short.write_text("extends: finetune-offline\ninput: {size: 96}\ntrain: {max_steps: 25}")
    monkeypatch.setattr("sodzoo.training.finetune.OFFLINE_RECIPE", short)
    scene, out = tmp_path / "scene.tif", tmp_path / "run"
    houses = save_polygons(tmp_path / "houses.gpkg", village(scene, house=20, step=50)[0])
    result = cli("finetune", "--images", scene, "--masks", houses, "--out", out, "--json")
    assert result.json["pooled_iou"] > 0.7
    assert "starts from lite-eorssd" in result.err
    assert Image.open(result.json["picture"]).width > 500

    assert (
        cli(
            "predict",
            scene,
            "--model",
            out,
            "--out",
            tmp_path / "maps",
            "--vector",
            "gpkg",
            "--json",
        ).json["objects"]
        == 25
    )
    scores = cli(
        "eval", "--pred", tmp_path / "maps/scene.tif", "--gt", houses, "--objects", "--json"
    ).json
    assert (scores["found"], scores["false"]) == (25, 0)

    again = cli("finetune", "--images", scene, "--masks", houses, "--out", out)
    assert "holds a run" in again.err
    resumed = cli(
        "finetune", "--images", scene, "--masks", houses, "--out", out, "--resume", "--json"
    )
    assert resumed.json["pooled_iou"] == pytest.approx(result.json["pooled_iou"])
