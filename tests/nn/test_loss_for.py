"""The loss in a user's own loop, and losses between nodes."""

import pytest
import torch
import torch.nn.functional as F
from support import TINY
from torch.testing import assert_close

import sodzoo
from sodzoo import SodzooError
from sodzoo.nn.devices import Runtime
from sodzoo.training.loss import LossModule

IMAGE = torch.rand(2, 3, 32, 32)
MASK = IMAGE[:, :1] > 0.5
ALIGNED = {
    "net.apart": {"block": "distance", "from": ["narrow[0]", "narrow[1]"]},
    "outputs.alignment": {"from": "apart", "target": "none", "weight": 0.5},
    "net.backbone.freeze": True,  # so that no dropout tells two passes apart
}


@pytest.mark.parametrize(
    ("metric", "reference"),
    [
        ("mse", F.mse_loss),
        ("l1", F.l1_loss),
        ("cosine", lambda a, b: 1 - F.cosine_similarity(a, b, eps=1e-4).mean()),
    ],
)
def test_a_loss_between_nodes_is_added_with_its_weight(metric, reference):
    network = sodzoo.build(TINY, ALIGNED | {"net.apart.metric": metric})
    outputs = network(IMAGE)
    both, alone = (sodzoo.loss_for(each)(outputs, MASK) for each in (network, sodzoo.build(TINY)))
    fine, coarse, _ = network.pyramids(IMAGE, ["backbone", "narrow"])["narrow"]
    assert_close(both - alone, 0.5 * reference(fine, sodzoo.resize_like(coarse, fine)))
    assert "apart" not in network.prediction_needs


@pytest.mark.parametrize("detach", [True, False])
def test_a_detached_map_is_a_fixed_target(detach):
    network = sodzoo.build(TINY, ALIGNED | {"net.apart.detach": detach})
    network(IMAGE)["alignment"][0].mean().backward()
    reached = [next(copy.parameters()).grad is not None for copy in network.nodes.narrow]
    assert reached == [True, not detach, False]


def test_it_is_the_trainers_loss_and_ignores_invalid_pixels():
    network, valid = sodzoo.build(TINY, ALIGNED), torch.rand(2, 1, 32, 32) > 0.3
    samples = torch.cat([IMAGE, MASK, valid], 1).permute(0, 2, 3, 1)
    parts = LossModule(network, Runtime.choose("cpu", "fp32"), None)(samples)
    outputs = {name: [x.where(valid, 99) for x in maps] for name, maps in network(IMAGE).items()}
    assert_close(sodzoo.loss_for(network)(outputs, MASK[:, 0], valid), sum(parts.values()))


@pytest.mark.parametrize(
    ("training", "mask", "message"),
    [
        (False, MASK, r"call network.train\(\)"),
        (True, MASK * 255, "runs from 0 to 255"),
        (True, MASK[..., :16], r"the prediction's, \(2, 1, 32, 32\)"),
    ],
)
def test_a_wrong_call_is_named(training, mask, message):
    network = sodzoo.build(TINY).train(training)
    with pytest.raises(SodzooError, match=message):
        sodzoo.loss_for(network)(network(IMAGE), mask)
