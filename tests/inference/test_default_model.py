import socket

import numpy as np
import pytest
from support import pixels_of, save

import sodzoo
from sodzoo.data.synthetic import scene
from sodzoo.store.locate import bundled_models


@pytest.mark.parametrize("model", [[], *(["--model", name] for name in bundled_models())])
def test_a_bundled_model_finds_the_objects_offline(model, cli, tmp_path, monkeypatch):
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: pytest.fail("went online"))
    image, mask = scene(np.random.default_rng(1), 400)
    assert (
        cli("predict", save(tmp_path / "a.jpg", image), "--out", tmp_path / "maps", *model).status
        == 0
    )
    found, wanted = pixels_of(tmp_path / "maps/a.png") > 128, mask > 0
    assert (found & wanted).sum() / (found | wanted).sum() > 0.8


def test_the_default_model_scores_what_its_card_says(assets):
    model = sodzoo.load()
    scores = sodzoo.evaluate(model, assets / "data/EORSSD")
    assert scores["s_measure"] >= 0.9308
    assert scores["s_measure"] == pytest.approx(
        model.config.scores["EORSSD test"]["s_measure"], abs=0.002
    )
