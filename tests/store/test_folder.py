import json
import shutil

import numpy as np
import pytest
from support import TINY, photo

import sodzoo
from sodzoo import SodzooError


@pytest.fixture
def folder(tiny_run, tmp_path):
    return shutil.copytree(tiny_run.best, tmp_path / "model")


def edit_config(folder, change):
    config = json.loads((folder / "config.json").read_text())
    change(config)
    (folder / "config.json").write_text(json.dumps(config))


def test_the_config_holds_every_default_and_the_plugins(folder):
    config = json.loads((folder / "config.json").read_text())
    assert sorted(path.name for path in folder.iterdir()) == [
        "README.md",
        "config.json",
        "model.safetensors",
    ]
    assert config["recipe"]["net"]["decoded"]["convs"] == 1
    assert (config["format_version"], config["plugins"]) == (2, ["common", "tiny_plugin"])
    assert not sodzoo.load(folder).network.training


def test_no_local_path_is_saved(tmp_path):
    backbone = {"block": "timm", "name": "test_resnet", "pretrained": "/home/private/in1k.pth"}
    folder = sodzoo.Model(sodzoo.build(TINY, {"net.backbone": backbone})).save(tmp_path)
    assert sodzoo.load(folder).config.recipe["net"]["backbone"]["pretrained"] == "in1k.pth"
    assert not any(b"private" in path.read_bytes() for path in folder.iterdir())


def test_half_precision_storage_keeps_the_prediction(folder, tmp_path):
    full = sodzoo.load(folder, precision="fp32")
    half = full.save(tmp_path / "half", half=True)
    assert (half / "model.safetensors").stat().st_size < 0.7 * (
        folder / "model.safetensors"
    ).stat().st_size
    gap = sodzoo.load(half, precision="fp32").predict(photo()) - full.predict(photo())
    assert np.abs(gap).max() < 0.01


def test_saving_replaces_nothing(folder, tmp_path):
    (tmp_path / "README.md").write_text("mine")
    with pytest.raises(SodzooError, match="already exists"):
        sodzoo.load(folder).save(tmp_path)
    assert (tmp_path / "README.md").read_text() == "mine"


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda content: content[:-100], "cut short"),
        (lambda _: b"", "cut short"),
        (lambda _: b"\n<!DOCTYPE html><title>Sign in</title>", "an HTML page"),
        (lambda _: b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
    ],
)
def test_damaged_weights_are_named(folder, damage, message):
    weights = folder / "model.safetensors"
    weights.write_bytes(damage(weights.read_bytes()))
    with pytest.raises(SodzooError, match=message):
        sodzoo.load(folder)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda config: config.update(format_version=3), "format version 3.*upgrade"),
        (lambda config: config.pop("format_version"), "not written by sodzoo"),
        (lambda config: config.pop("recipe"), "recipe: this is required"),
        (
            lambda config: config["recipe"]["net"]["narrow"].update(width=4),
            "do not fit.*of another shape",
        ),
    ],
)
def test_a_config_that_will_not_do(folder, change, message):
    edit_config(folder, change)
    with pytest.raises(SodzooError, match=message):
        sodzoo.load(folder)


def test_a_missing_plugin_is_named(folder, fresh_registry):
    with pytest.raises(SodzooError, match="needs the plugin tiny_plugin"):
        sodzoo.load(folder)


def test_names_stay_text_in_the_card(tmp_path):
    network = sodzoo.build(TINY, {"name": "<script>_x_", "description": "[a](b)\n# c"})
    card = (sodzoo.Model(network).save(tmp_path) / "README.md").read_text()
    assert "# \\<script\\>\\_x\\_\n\n\\[a\\](b) \\# c" in card
