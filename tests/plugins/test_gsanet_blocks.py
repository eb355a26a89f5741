import pytest
import torch
import torch.nn.functional as F
from sodzoo.plugins.common import CBAM, TopDown
from sodzoo.plugins.gsanet import SDEM, SPFM
from support import randomised
from torch.nn.attention import SDPBackend, sdpa_kernel
from torch.testing import assert_close

from sodzoo import Spec


def enlarge(x, side):
    return F.interpolate(x, side, mode="bilinear", align_corners=True)


def test_cbam_is_equation_1():
    block, x = randomised(CBAM(Spec(8), width=3, reduction=2)), torch.randn(2, 8, 5, 6)
    w1, w2 = (block.channel[i].weight.flatten(1) for i in (0, 2))
    pooled = [x.flatten(2).mean(2), x.flatten(2).max(2).values]
    ca = x * sum((each @ w1.T).relu() @ w2.T for each in pooled).sigmoid()[..., None, None]
    summary = torch.stack([ca.mean(1), ca.max(1).values], 1)
    sa = ca * F.conv2d(summary, block.spatial.conv.weight, padding=3).sigmoid()
    assert_close(block(x), block.project(sa))


@pytest.mark.parametrize("shared", [True, False])
def test_sdem_is_equations_2_and_3(shared):
    block = randomised(SDEM([Spec(3)] * 3, shared=shared))
    a, b, c = levels = [torch.randn(2, 3, side, side) for side in (8, 4, 2)]
    resampled = [
        [a, enlarge(b, 8), enlarge(c, 8)],
        [F.avg_pool2d(a, 2), b, enlarge(c, 4)],
        [F.avg_pool2d(a, 4), F.avg_pool2d(b, 2), c],
    ]
    for i, result in enumerate(block(levels)):
        theta = [block.convs[i]] * 3 if shared else block.convs[3 * i : 3 * i + 3]
        factors = [conv(x) for conv, x in zip(theta, resampled[i], strict=True)]
        assert_close(result, factors[0] * factors[1] * factors[2])


@pytest.mark.parametrize("as_equation", [True, False])
def test_spfm_is_equations_4_to_6(as_equation):
    block = randomised(SPFM(Spec(20), Spec(1), scaled=as_equation, gain=not as_equation))
    x, guide = torch.randn(2, 20, 3, 5) / 2, torch.randn(2, 1, 6, 10)
    weight = enlarge(guide, (3, 5)).sigmoid() + 1
    q, k, v = ((weight * conv(x)).flatten(2) for conv in (block.query, block.key, block.value))
    assert q.shape[1] == 2
    attention = (q.mT @ k / (2**0.5 if as_equation else 1)).softmax(-1)
    gain = 1 if as_equation else block.gain
    assert_close(block(x, guide), gain * (v @ attention.mT).view_as(x) + x, atol=1e-4, rtol=1e-4)


@pytest.mark.parametrize("channels", [32, 20])
@pytest.mark.parametrize("layout", [torch.contiguous_format, torch.channels_last])
def test_spfm_holds_no_attention_matrix(channels, layout):
    block = SPFM(Spec(channels), Spec(1))
    x = torch.randn(1, channels, 9, 7).to(memory_format=layout).requires_grad_()
    with sdpa_kernel(SDPBackend.FLASH_ATTENTION):  # raises where torch would fall back
        block(x, x[:, :1]).sum().backward()
    assert x.grad.isfinite().all()


def test_top_down_takes_a_plain_callable_that_changes_the_width():
    block = TopDown([Spec(4), Spec(6)], refine=lambda x: torch.nn.Conv2d(x.channels, 2, 1))
    fine, coarse = torch.randn(2, 4, 7, 7), torch.randn(2, 6, 4, 4)
    enlarged = F.interpolate(block.eval().refine[0](coarse), 7, mode="bilinear")
    assert_close(block([fine, coarse]), [block.merge[0](torch.cat([enlarged, fine], 1)), coarse])
