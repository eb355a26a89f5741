"""One contract, over everything that is registered."""

import pytest
import torch
from torch import nn

import sodzoo
from sodzoo import testing
from sodzoo.config.loading import load_plan
from sodzoo.registry.plugins import registry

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


def names(kind):
    return [entry.name for entry in registry().of_kind(kind)]


CASES = [
    *((testing.check_block, name, {}) for name in names("block")),
    *((testing.check_loss, name, {}) for name in names("loss")),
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
