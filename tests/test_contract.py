"""One contract, over everything that is registered."""

import numpy as np
import pytest
import torch
from torch import nn

import sodzoo
from sodzoo import testing
from sodzoo.config.loading import load_plan
from sodzoo.registry.plugins import TRAINING_KINDS, registry

TIMM_FAMILIES = {
    "vgg11": 64,
    "resnet18": 64,
    "efficientnet_b0": 64,
    "mobilenetv3_small_050": 64,
    "convnext_atto": 64,
    "pvt_v2_b0": 64,
    "swin_tiny_patch4_window7_224": 64,
    "vit_tiny_patch16_224": 64,
    "vit_small_patch14_dinov2": 56,
}
BACKBONE_OPTIONS = {
    "timm": [{"name": name, "input_size": size} for name, size in TIMM_FAMILIES.items()],
    "uniformer": [{"size": "small"}, {"size": "base"}],
}
TRAINING_OPTIONS = {
    "timm_optim": [{"algorithm": name} for name in ("lamb", "lion", "muon")],
    "window": [{"scale": [0.5, 2], "crop": 0.7, "rotate": 0.5}],
}


def names(kind):
    return [entry.name for entry in registry().of_kind(kind)]


CASES = [
    *((testing.check_block, name, {}) for name in names("block")),
    *((testing.check_loss, name, {}) for name in names("loss")),
    *(
        (getattr(testing, f"check_{kind}"), name, options)
        for kind in TRAINING_KINDS
        for name in names(kind)
        for options in TRAINING_OPTIONS.get(name, [{}])
    ),
    *(
        (testing.check_backbone, name, options)
        for name in names("backbone")
        for options in BACKBONE_OPTIONS.get(name, [{}])
    ),
    *(
        (testing.check_recipe, name, {"variant": variant, "size": 32} if variant else {})
        for name in names("recipe")
        for variant in [None, *load_plan(name).recipe.variants]
    ),
]


@pytest.mark.parametrize(
    ("check", "name", "options"),
    CASES,
    ids=[" ".join([name, *map(str, options.values())]) for _, name, options in CASES],
)
def test_contract(check, name, options):
    check(name, **options)


class Idle(nn.Module):
    def __init__(self, x: sodzoo.Spec):
        super().__init__()
        self.unused = nn.Parameter(torch.ones(1))

    def forward(self, x):
        return x


class Forgetful(nn.Module):
    def __init__(self, x: sodzoo.Spec):
        super().__init__()
        self.unsaved = torch.randn(x.channels, 1, 1)

    def forward(self, x):
        return x + self.unsaved


@pytest.mark.parametrize(
    ("block", "fault"), [(Idle, "unused has no finite gradient"), (Forgetful, "saved and loaded")]
)
def test_the_contract_catches_faults(fresh_registry, block, fault):
    plugin = type("Plugin", (), {"sodzoo_blocks": sodzoo.hookimpl(lambda self: {"faulty": block})})
    registry().add("faulty", "a test", plugin)
    with pytest.raises(AssertionError, match=fault):
        testing.check_block("faulty")


class Amnesiac(torch.optim.Adam):
    def load_state_dict(self, state):
        pass


class Counter(sodzoo.Callback):
    steps = 0

    def on_step(self, progress):
        self.steps += 1

    def state_dict(self):
        return {"steps": self.steps}


class Impatient(sodzoo.Callback):
    def on_step(self, progress):
        progress.stop()


@pytest.mark.parametrize(
    ("kind", "faulty", "fault"),
    [
        ("optimizer", lambda groups: Amnesiac(groups), "does not resume"),
        ("optimizer", lambda groups: torch.optim.SGD(groups, maximize=True), "does not fall"),
        ("schedule", lambda progress, epoch: 0.5 - progress, "negative"),
        ("schedule", lambda *_: torch.rand(1).item(), "earlier calls"),
        ("augmentation", lambda x, _: x.replace(image=x.image * [1, 0, 1]), r"fails on 1 band"),
        ("augmentation", lambda x, _: x.replace(image=x.image * torch.rand(1).item()), "a seed"),
        ("augmentation", lambda x, _: x.image, "must return a Sample"),
        ("metric", lambda x, mask, valid: np.abs(x - mask)[valid].mean(), "lower_is_better"),
        ("metric", lambda x, mask, valid: (x == mask).mean(), "not valid"),
        ("callback", Counter, "does not restore"),
        ("callback", Impatient, "set affects_weights"),
    ],
)
def test_the_contract_catches_faults_in_training(fresh_registry, kind, faulty, fault):
    plugin = type("Plugin", (), {f"sodzoo_{kind}s": sodzoo.hookimpl(lambda self: {"it": faulty})})
    registry().add("faulty", "a test", plugin)
    with pytest.raises(AssertionError, match=fault):
        getattr(testing, f"check_{kind}")("it")
