import json
import shutil

import pytest
from support import photo

import sodzoo
from sodzoo.store.folder import record_scores


def test_a_model_needs_the_plugin_of_its_loss_only_to_train(pointwise, tmp_path, cli):
    folder = shutil.copytree(pointwise, tmp_path / "model")
    config = json.loads((folder / "config.json").read_text())
    config["recipe"]["outputs"]["saliency"]["loss"] = [{"block": "gone", "weight": 1.0, "k": 3}]
    (folder / "config.json").write_text(json.dumps(config))
    model = sodzoo.load(folder, engine="torch")
    assert model.predict(photo()).max() > 0.5
    assert sodzoo.Model(model.network).config.recipe["outputs"] == config["recipe"]["outputs"]
    assert "gone" in cli("show", folder).out
    with pytest.raises(sodzoo.SodzooError, match="unknown loss 'gone'"):
        sodzoo.loss_for(model.network)


def test_a_card_shows_every_recorded_measure(pointwise, scenes, tmp_path):
    folder, masks = shutil.copytree(pointwise, tmp_path / "model"), scenes / "test-labels"
    record_scores(folder, "plain", sodzoo.evaluate_maps(masks, masks))
    record_scores(folder, "more", sodzoo.evaluate_maps(masks, masks, metrics="boundary_iou"))
    lines = (folder / "README.md").read_text().splitlines()
    headings, _, plain, more = (line for line in lines if line.startswith("|"))
    assert headings.replace("\\", "").endswith("| pooled IoU | precision | recall | boundary_iou |")
    assert "1.0000" not in plain.split("|")[-2]
    assert more.endswith("| 1.0000 |")
