import pytest
import torch
from sodzoo_aspp import ASPP, Tversky

from sodzoo import Spec


def test_each_branch_reaches_as_far_as_its_rate():
    block, impulse = ASPP(Spec(1), rates=(3,)).eval(), torch.zeros(1, 1, 1, 9)
    impulse[..., 4] = 1
    assert block.branches[1](impulse).sum(1).flatten().nonzero().flatten().tolist() == [1, 4, 7]


def test_a_miss_costs_more_than_a_false_alarm():
    one, two = torch.tensor([[[[1.0, 0]]]]), torch.ones(1, 1, 1, 2)
    assert Tversky()(200 * one - 100, two) == pytest.approx(0.7 / 2.7)
    assert Tversky()(200 * two - 100, one) == pytest.approx(0.3 / 2.3)
