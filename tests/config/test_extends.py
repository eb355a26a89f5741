import json
import re

import pytest
from support import ROOT, TINY

import sodzoo
from sodzoo import SodzooError
from sodzoo.config.loading import load_plan
from sodzoo.config.yaml_io import parse_yaml


@pytest.fixture
def child(tmp_path):
    """Writes a recipe that extends tiny.yaml in another folder."""
    (tmp_path / "base").mkdir()
    (tmp_path / "base/tiny.yaml").write_text("description: Small\n" + TINY.read_text())

    def write(text, name="child", parent="base/tiny.yaml"):
        (tmp_path / f"{name}.yaml").write_text(f"extends: {parent}\n{text}\n")
        return tmp_path / f"{name}.yaml"

    return write


@pytest.mark.parametrize(
    ("text", "overrides"),
    [
        ("train:", {}),
        ("net: {narrow: {width: 4}}", {"net.narrow.width": 4}),
        ("net: {narrow: {block: conv}}", {"net.narrow": "conv"}),
        ("net: {narrow: null}", {"net.narrow": None}),
        ("net: {narrow: {kernel: null, width: null}}", {"net.narrow": "conv"}),
        ("outputs: {saliency: {loss: [ssim]}}", {"outputs.saliency.loss": "ssim"}),
        ("outputs: {side: {from: narrow}}", {"outputs.side.from": "narrow"}),
        ("train: {augment: {crop: 0.5}, max_steps: null}", {"train.augment.crop": 0.5}),
        (
            "net: {g: {block: gate, after: 'backbone[0]'}, decoded: {convs: 2}}",
            {"net.g": {"block": "gate", "after": "backbone[0]"}, "net.decoded.convs": 2},
        ),
    ],
)
def test_a_child_is_its_parent_with_overrides(child, text, overrides):
    assert load_plan(child(text)).dump() == load_plan(TINY, overrides | {"name": "child"}).dump()


def test_a_new_kind_of_schedule_drops_the_parents_options():
    plan = load_plan({"extends": "lite", "train": {"schedule": {"kind": "linear"}}})
    assert (plan.recipe.train.schedule.warmup, plan.recipe.train.lr) == (0, 2e-3)


def test_a_chain_applies_in_order_and_keeps_only_the_last_variants(child):
    child("train: {epochs: 7, batch: 2}", "middle")
    last = child("train: {epochs: 9}\nvariants: {slow: {train.lr: 1e-5}}", parent="middle.yaml")
    recipe = load_plan(last, variant="slow").recipe
    assert (recipe.train.epochs, recipe.train.batch, recipe.train.lr) == (9, 2, 1e-5)
    assert (recipe.name, [*recipe.variants]) == ("child-slow", ["slow"])


@pytest.mark.parametrize(
    ("parent", "text", "message"),
    [
        ("gsant", "", r":1: extends: .*did you mean 'gsanet'"),
        ("gone.yaml", "", r":1: extends: cannot read .*gone.yaml"),
        ("[lite, large]", "", r":1: extends: .*one recipe's name or file"),
        ("base/../child.yaml", "", r":1: extends: .*cycle: child.yaml extends child.yaml"),
        ("lite", "net:\n  narrow:\n    widht: 4", r":4: net.narrow.widht: .*'width'"),
        ("lite", "net:\n  g:\n    block: gate\n    after: narow", r":3: net.g: .*'narrow'"),
        ("lite", "net:\n  g:\n    block: gat\n    after: narrow", r":4: net.g.block: .*'gate'"),
        ("lite", "net:\n  g: gate", r":3: net.g: no output needs 'g'"),
        ("lite", "net:\n  narow: null", r":3: net.narow: nothing to delete"),
        ("lite", "train:\n  lr: 1\n  epoch: 2", r":4: train.epoch: .*'epochs'"),
    ],
)
def test_a_mistake_in_the_child_names_its_line(child, parent, text, message):
    with pytest.raises(SodzooError, match=r"child\.yaml" + message):
        load_plan(child(text, parent=parent))


def test_a_mistake_in_the_parent_names_the_parents_line(child, tmp_path):
    (tmp_path / "base/tiny.yaml").write_text(TINY.read_text().replace("kernel: 1", "kernel: 2"))
    with pytest.raises(SodzooError, match=r"tiny\.yaml:3: net.narrow.kernel"):
        load_plan(child("net: {narrow: {width: 4}}"))


def test_a_run_and_its_model_stand_without_the_parent(child, scenes, tmp_path, cli):
    recipe = child("net: {g: {block: gate, after: 'narrow[0]'}}\ntrain: {epochs: 1}")
    run = sodzoo.train(recipe, scenes, tmp_path / "run")
    (tmp_path / "base/tiny.yaml").unlink()
    recipe.write_text(cli("show", run.folder, "--yaml").out)
    assert sodzoo.train(recipe, scenes, run.folder, resume=True).history == run.history
    assert "g" in sodzoo.load(run, engine="torch").network.nodes


def test_a_model_folder_cannot_extend_a_file(tmp_path):
    file = sodzoo.Model(sodzoo.build(TINY)).save(tmp_path) / "config.json"
    config = json.loads(file.read_text())
    config["recipe"]["extends"] = str(TINY)
    file.write_text(json.dumps(config))
    with pytest.raises(SodzooError, match=r"config.json: extends: .* will not do"):
        sodzoo.load(tmp_path, engine="torch")


def test_every_whole_recipe_in_the_manual_loads():
    examples = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/recipes.md").read_text("utf-8"), re.S)
    recipes = [parse_yaml(text, "example").data for text in examples if "net:" in text]
    assert recipes
    assert [load_plan(recipe).unused for recipe in recipes] == [[]] * len(recipes)
