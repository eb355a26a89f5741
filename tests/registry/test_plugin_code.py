"""What recipes and runs know of a plugin's code."""

from types import ModuleType

import pytest
from support import TINY, TINY_PLUGIN

import sodzoo
from sodzoo import SodzooError
from sodzoo.config.loading import load_plan
from sodzoo.nn.builder import build_plan
from sodzoo.registry.plugins import added_files, registry

SOURCE = """
import torch
import sodzoo
from torch.nn import ReLU as Act

GAIN = 2.0
CALLS = []

@torch.no_grad()
def gate(x):
    return x.clamp(min=0)

class Base(torch.nn.Module):
    def scale(self, x):
        return GAIN * x

class Mine(Base):
    'A block.'
    def __init__(self, x: sodzoo.Spec, *, shift: int = 1):
        super().__init__()
        self.act = Act()

    def forward(self, x):
        CALLS.append(1)
        return self.act(self.scale(x)) + gate(x)

class Loss(torch.nn.Module):
    def __init__(self, *, power: int = 2):
        super().__init__()

    def forward(self, logits, target):
        return (logits.sigmoid() - target).square().mean()

@sodzoo.hookimpl
def sodzoo_blocks():
    return {"mine": Mine}

@sodzoo.hookimpl
def sodzoo_losses():
    return {"own": Loss}
"""
USES = {"net.decoded.refine": "mine", "outputs.saliency.loss": "own", "train.epochs": 1}


@pytest.fixture
def start(fresh_registry):
    """Loads the plugin as a new process would, after an edit. It has no file, as in a notebook."""

    def load(old="", new=""):
        assert old in SOURCE
        registry.cache_clear()
        added_files.clear()
        sodzoo.add_plugin(TINY_PLUGIN)
        exec(SOURCE.replace(old, new), vars(module := ModuleType("mine")))
        sodzoo.add_plugin(module)
        return load_plan(TINY, USES).code

    return load


@pytest.mark.parametrize(
    ("old", "new", "changed"),
    [
        ("+ gate", "* gate", ["block mine"]),
        ("min=0", "max=0", ["block mine"]),
        ("GAIN = 2.0", "GAIN = 3.0", ["block mine"]),
        ("GAIN * x", "GAIN + x", ["block mine"]),
        ("ReLU as", "GELU as", ["block mine"]),
        (".square()", ".abs()", ["loss own"]),
        ("'A block.'", "'Other words.'  # and a comment\n", []),
        ("class Base", "def unused(): ...\n\nclass Base", []),
    ],
)
def test_only_an_edit_that_a_block_would_run_changes_it(start, old, new, changed):
    before, after = start(), start(old, new)
    assert [name for name in before if before[name] != after[name]] == changed


def test_libraries_are_no_part_of_a_blocks_code(start, monkeypatch):
    before = start()
    monkeypatch.setattr("torch.nn.ReLU.forward", lambda _, x: x)
    assert start() == before
    assert sorted(before) == ["backbone tiny", "block mine", "loss own"]


def test_weights_are_never_resumed_or_scored_with_other_code(start, scenes, tmp_path):
    def ablate():
        return sodzoo.ablate(TINY, scenes, tmp_path, variants=[], overrides=USES, seeds=1)

    start()
    first = ablate().summary()
    start("+ gate", "* gate")
    with pytest.raises(SodzooError, match=r"tiny was trained with other code for the block mine"):
        ablate()
    with pytest.raises(SodzooError, match=r"other code for the block mine\. Undo"):
        sodzoo.train(TINY, scenes, tmp_path / "tiny/seed-0", overrides=USES, resume=True)
    start()
    assert ablate().summary() == first


@pytest.mark.parametrize(
    ("old", "new"),
    [("power", "weight"), ("power", "block"), ("shift", "after"), ("shift", "block")],
)
def test_options_may_not_take_a_recipes_own_keys(start, old, new):
    start(old, new)
    with pytest.raises(SodzooError, match=f"option named '{new}'.*plugin 'mine'"):
        sodzoo.build(TINY, USES)


def test_a_stored_model_whose_loss_has_such_an_option_still_loads(start, tmp_path):
    start("power", "weight")
    stored = sodzoo.Model(build_plan(load_plan(TINY, USES))).save(tmp_path)
    assert sodzoo.load(stored).name == "tiny"


def test_an_own_loss_hides_a_built_in_one_of_its_name(start):
    start('{"own": Loss}', '{"own": Loss, "dice": Loss}')
    assert registry().find("dice", "loss").plugin == "mine"
