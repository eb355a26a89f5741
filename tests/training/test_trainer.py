from copy import deepcopy

import pytest
import torch
import torch.nn.functional as F
from support import TINY
from torch import nn
from torch.testing import assert_close

import sodzoo
from sodzoo.config.loading import load_plan
from sodzoo.nn.devices import Runtime
from sodzoo.training.depthwise import Depthwise, speed_up_depthwise
from sodzoo.training.loss import LossModule, RecipeLoss, edges_of
from sodzoo.training.trainer import Trainer

SAMPLES = torch.randint(256, (4, 16, 16, 4), generator=torch.Generator().manual_seed(0)).byte()


def trainer(**settings):
    """Of a network with no BatchNorm or dropout, so that batches can be split freely."""
    torch.manual_seed(0)
    recipe = {"net": {"gate": {"block": "gate", "kernel": 3}}, "outputs": {"out": {"from": "gate"}}}
    network = sodzoo.build(recipe | {"train": {"lr": 0.1, **settings}, "input": {"size": 16}})
    return Trainer(network, Runtime.choose("cpu", "fp32"))


def first_moment(each):
    return each.optimizer.state[next(each.network.parameters())]["exp_avg"]


def test_accumulated_batches_are_one_large_batch():
    whole, parts = trainer(batch=4), trainer(batch=2, accumulate=2)
    assert_close(whole.step(SAMPLES, 1, 0), parts.step(SAMPLES, 1, 0))
    assert_close(first_moment(whole), first_moment(parts))


def test_gradient_values_are_clipped():
    (clipped := trainer(clip_value=1e-5)).step(SAMPLES, 1, 0)
    assert first_moment(clipped).abs().max() == pytest.approx(0.1 * 1e-5)


def test_the_average_trails_the_weights():
    averaged = trainer(average=0.75)
    before = deepcopy(averaged.network.state_dict())
    averaged.step(SAMPLES, 1, 1000)
    for name, now in averaged.network.state_dict().items():
        assert_close(averaged.result.state_dict()[name], 0.75 * before[name] + 0.25 * now)


def test_deep_supervision_is_ieam_equations_18_and_19():
    plan, mask = load_plan("ieam"), (torch.rand(1, 1, 8, 8) > 0.5).float()
    logits = {name: list(torch.randn(6, 1, 1, 8, 8)) for name in plan.outputs}
    for name, loss in RecipeLoss(plan)(logits, mask).items():
        target = edges_of(mask) if name == "edge" else mask
        terms = [F.binary_cross_entropy(x.sigmoid(), target) for x in logits[name]]
        assert_close(loss, terms[0] + sum(2**-i * terms[i] for i in range(1, 6)))


def test_the_edge_target_lies_on_the_boundary_alone():
    mask = torch.tensor([0.0, 0, 0, 1, 1, 1]).expand(1, 1, 4, 6)
    assert_close(
        edges_of(mask), torch.tensor([0.0, 0, 1, 1, 0, 0]).expand_as(mask), atol=1e-3, rtol=0
    )


@pytest.mark.parametrize("kernel", [(3, 3), (5, 5), (7, 1)])
@pytest.mark.parametrize(
    ("stride", "padding"), [((1, 1), (2, 1)), ((2, 2), (0, 0)), ((2, 3), (2, 2))]
)
def test_depthwise_gradients_are_torchs(kernel, stride, padding):
    x = torch.randn(3, 4, 10, 13).to(memory_format=torch.channels_last).requires_grad_()
    weight = torch.randn(4, 1, *kernel, requires_grad=True)
    results = (
        Depthwise.apply(x, weight, stride, padding),
        F.conv2d(x, weight, None, stride, padding, 1, 4),
    )
    grad = torch.randn_like(results[0])
    ours, theirs = (torch.autograd.grad(y, (x, weight), grad) for y in results)
    assert_close(ours, theirs, atol=1e-4, rtol=1e-4)


def test_a_sped_up_convolution_is_the_same_layer():
    plain = nn.Sequential(nn.Conv2d(4, 4, 5, 2, 2, groups=4))
    speed_up_depthwise(fast := deepcopy(plain))
    x = torch.randn(2, 4, 9, 9)
    with torch.autocast("cpu", torch.bfloat16):
        assert type(fast[0]) is not nn.Conv2d
        assert_close(fast(x), plain(x), atol=0.02, rtol=0.02)


@pytest.mark.parametrize("variant", ["scaap", "eem"])
def test_gates_do_not_split_a_compiled_step(variant):
    network = sodzoo.build("plain", {"net.backbone": {"block": "tiny"}}, variant=variant)
    loss_module = LossModule(network, Runtime.choose("cpu", "bf16"), None)
    compiled = torch.compile(loss_module, backend="eager", fullgraph=True)
    assert_close(compiled(SAMPLES), loss_module(SAMPLES), rtol=0.02, atol=0)  # it has dropout


def test_frozen_parameters_keep_their_place_in_a_stored_optimiser():
    network = sodzoo.build(TINY)
    network.nodes.backbone.requires_grad_(False)
    stored = Trainer(network, Runtime.choose("cpu")).state_dict()["optimizer"]
    assert sum(len(group["params"]) for group in stored["param_groups"]) == len(
        [*network.parameters()]
    )
