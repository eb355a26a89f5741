import json
import shutil

import numpy as np
import pytest
from huggingface_hub import ModelCard
from support import TINY, photo, same_weights

import sodzoo
from sodzoo import SodzooError
from sodzoo.store.folder import record_scores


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


@pytest.mark.parametrize("half", [False, True])
def test_half_zeroed_weights_are_refused_though_their_graph_is_cached(folder, tmp_path, half):
    sodzoo.push(folder, copy := tmp_path / "copy", half=half)
    sodzoo.load(copy, engine="openvino").predict(photo())
    content = (copy / "model.safetensors").read_bytes()
    (copy / "model.safetensors").write_bytes(
        content[: len(content) // 2].ljust(len(content), b"\0")
    )
    with pytest.raises(SodzooError, match="checksum does not match"):
        sodzoo.load(copy, engine="openvino")


def test_new_weights_load_beside_the_config_that_a_kill_left(folder):
    newer = sodzoo.Model(sodzoo.build(TINY)).save(folder.with_name("newer"))
    shutil.copy(newer / "model.safetensors", folder)
    assert same_weights(sodzoo.load(folder, engine="torch").save(folder.with_name("again")), newer)


@pytest.mark.parametrize(("name", "identifier"), [("船舶", "custom"), ("EORSSD(1)", "eorssd-1")])
def test_any_dataset_name_gives_valid_metadata(folder, tiny_run, name, identifier):
    record_scores(folder, f"{name} test", tiny_run.scores)
    result = ModelCard.load(folder / "README.md").data.eval_results[-1]
    assert (result.dataset_name, result.dataset_type) == (f"{name} test", identifier)
