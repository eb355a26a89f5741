"""Frozen nodes and low-rank adapters."""

from copy import deepcopy

import pytest
import timm
import torch
import torch.nn.functional as F
from support import TINY
from torch import nn
from torch.testing import assert_close

import sodzoo
from sodzoo import SodzooError
from sodzoo.config.loading import load_plan
from sodzoo.config.node_settings import LoRA
from sodzoo.engines.conversion import check_graph, to_openvino
from sodzoo.nn.cost import prediction_macs
from sodzoo.nn.lora import Adapters
from sodzoo.training.init_weights import copy_nodes

IMAGE = torch.rand(2, 3, 32, 32)
ADAPTED = {"net.backbone.lora": {"rank": 2, "alpha": 6}}


def learn(network):
    """A few steps of a user's own loop. Returns the nodes and adapters that changed."""
    before, loss = deepcopy(network.state_dict()), sodzoo.loss_for(network)
    optimizer = torch.optim.AdamW(network.parameters(), 0.03)
    for _ in range(3):
        loss(network.train()(IMAGE), IMAGE[:, :1] > 0.5).backward()
        optimizer.step()
    changed = [name for name, x in network.state_dict().items() if not x.equal(before[name])]
    return {".".join(name.split(".")[:2]) for name in changed} - {"heads.saliency"}


@pytest.fixture(scope="module")
def adapted(tmp_path_factory):
    network = sodzoo.build(TINY, ADAPTED)
    learn(network)
    return network.eval(), sodzoo.Model(network).save(tmp_path_factory.mktemp("adapted"))


@pytest.mark.parametrize(
    ("overrides", "frozen", "learning"),
    [
        ({"net.narrow.freeze": True}, ["narrow"], {"nodes.backbone"}),
        ({"train.backbone_lr": 0}, ["backbone"], {"nodes.narrow"}),
        (ADAPTED | {"train.backbone_lr": 0}, [], {"adapters.backbone", "nodes.narrow"}),
    ],
)
def test_a_frozen_node_keeps_its_weights_and_statistics(overrides, frozen, learning):
    network = sodzoo.build(TINY, overrides)
    assert load_plan(network.plan.dump()).frozen == frozen
    assert learn(network) == learning | {"nodes.decoded"}


def test_a_blocks_own_option_named_freeze_stays_its_own(fresh_registry):
    class Stages(nn.Identity):
        def __init__(self, x: sodzoo.Spec, *, freeze: int = 0):
            super().__init__()

    plugin = type(sodzoo)("stages")
    plugin.sodzoo_blocks = sodzoo.hookimpl(lambda: {"stages": Stages})
    sodzoo.add_plugin(plugin)
    plan = load_plan("lite", {"net.narrow": {"block": "stages", "freeze": 2}})
    assert (plan.frozen, plan.dump()["net"]["narrow"]["freeze"]) == ([], 2)


def test_adapters_start_as_the_identity_on_pretrained_weights(tmp_path):
    torch.save(timm.create_model("test_vit").state_dict(), file := tmp_path / "vit.pth")
    node = {"block": "timm", "name": "test_vit", "pretrained": str(file)}
    plain, network = (
        sodzoo.build(TINY, {"net.backbone": node | more}, pretrained=True).eval()
        for more in ({}, {"lora": {"layers": ["attn.qkv", "blocks.0.*"]}})
    )
    maps = (each.pyramids(IMAGE, ["backbone"]) for each in (plain, network))
    assert_close(*maps, rtol=0, atol=0)
    assert len(network.adapters.backbone[0]) == 6 + 3  # each qkv, and the rest of the first block


def test_an_adapter_reaches_a_layer_that_is_read_and_never_called():
    class Reader(nn.Module):
        def __init__(self):
            super().__init__()
            self.qkv = nn.Linear(4, 6)

        def forward(self, x):
            return F.linear(x, self.qkv.weight)

    block, x = Reader(), torch.rand(3, 4)
    adapters = Adapters(block, LoRA(rank=2, alpha=6))
    (adapter,) = adapters.values()
    nn.init.normal_(adapter.up)
    assert_close(adapters(block, x), block(x) + 3 * x @ adapter.down.T @ adapter.up.T)


def test_adapters_survive_saving_and_are_merged_for_prediction(adapted):
    network, folder = adapted
    loaded = sodzoo.load(folder, engine="torch", device="cpu").network
    assert_close(loaded(IMAGE), network(IMAGE))
    graph = to_openvino(loaded)
    assert check_graph(graph, network) < 1e-3
    assert "MatMul" not in {op.get_type_name() for op in graph.get_ops()}
    assert prediction_macs(loaded) == prediction_macs(sodzoo.build(TINY))


@pytest.mark.parametrize("overrides", [{}, ADAPTED, {"net.backbone.lora": 4}])
def test_init_starts_where_an_adapted_model_ended(adapted, overrides):
    network = sodzoo.build(TINY, overrides).eval()
    assert "backbone" in copy_nodes(adapted[1], network)
    assert_close(network(IMAGE), adapted[0](IMAGE))


def test_init_refuses_to_leave_a_frozen_node_random(adapted):
    network = sodzoo.build(TINY, {"net.decoded.convs": 2, "net.decoded.freeze": True})
    with pytest.raises(SodzooError, match=r"net.decoded, which is frozen and would stay random"):
        copy_nodes(adapted[1], network)


def test_the_trainer_moves_the_adapters_and_not_the_backbone(adapted, scenes, tmp_path):
    overrides = ADAPTED | {"train.epochs": 1, "train.backbone_lr": 0}
    start = sodzoo.build(TINY, overrides)
    copy_nodes(adapted[1], start)
    run = sodzoo.train(TINY, scenes, tmp_path, overrides=overrides, init=adapted[1], device="cpu")
    network = sodzoo.load(run, engine="torch", device="cpu").network
    assert_close(network.nodes.backbone.state_dict(), start.nodes.backbone.state_dict())
    assert all(adapter.up.any() for adapter in network.adapters.backbone[0].values())


def test_show_counts_what_is_trained(cli):
    shown = cli("show", TINY, "--set", "net.backbone.lora=2", "--json").json
    backbone = shown["nodes"][0]
    assert backbone["trainable"] == 2 * sum([27, 8, 72, 16, 144, 24])
    frozen = backbone["parameters"] - backbone["trainable"]
    assert shown["parameters"] - shown["trainable"] == frozen > 0
