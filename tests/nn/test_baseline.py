"""Whole networks, in the forms in which papers publish them."""

from types import ModuleType

import pytest
import torch
import torch.nn.functional as F
from torch import nn
from torch.testing import assert_close

import sodzoo
from sodzoo import SodzooError

IMAGE = torch.rand(2, 3, 32, 32)
RECIPE = {
    "net": {"network": "theirs"},
    "outputs": {"saliency": {"from": "network", "head": False}},
    "input": {"size": 32},
    "train": {"epochs": 2, "batch": 4},
}


class Paper(nn.Module):
    def __init__(self, returning):
        super().__init__()
        self.fine, self.coarse, self.returning = (
            nn.Conv2d(3, 1, 1),
            nn.Conv2d(3, 1, 4, 4),
            returning,
        )

    def forward(self, x):
        return self.returning(self.fine(x), self.coarse(x), self.training)


@pytest.fixture
def wrap(fresh_registry):
    def build(returning, **options):
        class Theirs(sodzoo.Baseline):
            def __init__(self, image: sodzoo.Spec):
                super().__init__(Paper(returning), mean=[0], std=[1], **options)

        plugin = ModuleType("theirs")
        plugin.sodzoo_backbones = sodzoo.hookimpl(lambda: {"theirs": Theirs})
        sodzoo.add_plugin(plugin)
        return sodzoo.build(RECIPE)

    return build


@pytest.mark.parametrize(
    ("returning", "options"),
    [
        (lambda a, b, _: (a, b), {}),
        (lambda a, b, _: [b[:, 0], a[:, 0]], {"maps": [1, 0]}),
        (lambda a, b, _: (a, b, a.sigmoid(), None), {"maps": [0, 1]}),
        (lambda a, b, training: (b, a) if training else a, {"maps": [1, 0]}),
        (lambda a, b, t: {"aux": b, "out": a} if t else {"out": a}, {"maps": ["out", "aux"]}),
        (lambda a, b, _: (a.sigmoid(), b.sigmoid()), {"probabilities": True}),
    ],
    ids=range(6),
)
def test_every_form_gives_the_networks_own_logits(wrap, returning, options):
    network = wrap(returning, **options)
    paper = network.backbones()["network"].network
    logits = [paper.fine(IMAGE), sodzoo.resize_like(paper.coarse(IMAGE), IMAGE)]
    assert_close(network(IMAGE), {"saliency": logits})
    assert_close(network.eval()(IMAGE), logits[0])


@pytest.mark.parametrize(
    ("returning", "options", "message"),
    [
        (lambda a, b, _: (a, F.interpolate(b.sigmoid(), 32)), {}, "pass probabilities=True"),
        (lambda a, *_: a - 5, {"probabilities": True}, r"outside \[0, 1\]"),
        (lambda a, b, _: (a, b), {"maps": [0, 2]}, r"no map at 2; choose maps= from \[0, 1\]"),
    ],
)
def test_a_wrong_declaration_stops_training(wrap, returning, options, message):
    with pytest.raises(SodzooError, match=message):
        wrap(returning, **options)(IMAGE)


def test_a_confident_mistake_keeps_its_gradient_in_bfloat16(wrap):
    network = wrap(lambda a, *_: (a + 9).sigmoid(), probabilities=True)
    with torch.autocast("cpu", torch.bfloat16):
        sodzoo.loss_for(network)(network(IMAGE), torch.zeros(2, 32, 32)).backward()
    assert network.backbones()["network"].network.fine.bias.grad == pytest.approx(1, abs=0.01)


def test_it_trains_and_loads(wrap, scenes, tmp_path):
    wrap(lambda a, b, _: (a.sigmoid(), b.sigmoid()), probabilities=True)
    run = sodzoo.train(RECIPE, scenes, tmp_path, overrides={"train.lr": 0.05})
    losses = [record["loss"] for record in run.history if "loss" in record]
    assert losses[-1] < losses[0]
    assert sodzoo.load(run, engine="torch").predict(IMAGE[0]).shape == (32, 32)
