"""Each block against its equation, written out in other operations than the block uses."""

import itertools

import pytest
import torch
import torch.nn.functional as F
from sodzoo.plugins.ieam import EAFFM, EEM, LAM, SAG, SCAAP, ExtraStage, MaxPool
from support import randomised
from torch.testing import assert_close

from sodzoo import Spec, sobel


def noise(*shape):
    return torch.randn(*shape, generator=torch.Generator().manual_seed(sum(shape)))


def unit(layers, x, kernel):
    conv, norm, _ = layers
    assert conv.weight.shape[2:] == kernel
    x = F.conv2d(x, conv.weight, padding=(kernel[0] // 2, kernel[1] // 2))
    return F.batch_norm(x, norm.running_mean, norm.running_var, norm.weight, norm.bias).relu()


def spatial_attention(gate, x):
    summary = torch.stack([x.mean(1), x.max(1).values], 1)
    return F.conv2d(summary, gate.conv.weight, padding=3).sigmoid()


def perceptron(layers, vectors):
    first, _, second = layers
    hidden = F.linear(vectors, first.weight.flatten(1), first.bias).relu()
    return F.linear(hidden, second.weight.flatten(1), second.bias)


def plain_sobel(x):
    p = F.pad(x, (1, 1, 1, 1), mode="replicate")
    rows = p[..., :-2, :] + 2 * p[..., 1:-1, :] + p[..., 2:, :]
    columns = p[..., :-2] + 2 * p[..., 1:-1] + p[..., 2:]
    return torch.hypot(rows[..., 2:] - rows[..., :-2], columns[..., 2:, :] - columns[..., :-2, :])


def test_lam_is_equation_2():
    block, image = randomised(LAM(Spec(5), width=4, repeats=2)), noise(2, 5, 7, 6)
    x = unit(block.project, image, (1, 1))
    for lam in block.rounds:
        pooled = torch.empty_like(x)
        for i, j in itertools.product(range(7), range(6)):
            pooled[..., i, j] = x[..., max(i - 1, 0) : i + 2, max(j - 1, 0) : j + 2].mean((2, 3))
        branches = [
            unit(lam.directional[1], unit(lam.directional[0], x, (1, 3)), (3, 1)),
            unit(lam.local, x, (3, 3)),
            unit(lam.pooled[1], pooled, (1, 1)),
        ]
        x = x + unit(lam.merge, torch.cat(branches, 1), (3, 3))
        x = x * spatial_attention(lam.spatial, x)
    assert len(block.rounds) == 2
    assert_close(block(image), x)


def test_eem_is_equations_3_to_6():
    block, x = randomised(EEM(Spec(8))), noise(2, 8, 7, 6) / 2
    conv, w4, _, w3 = block.spatial
    em = plain_sobel(x) * x
    ca = perceptron(block.channel, x.mean((2, 3))).sigmoid()[..., None, None]
    sa = F.conv2d(F.conv2d(conv(x), w4.weight).relu(), w3.weight).sigmoid()
    assert_close(block(x), x * (1 + torch.sigmoid((ca * x + sa * x) * em)))


def test_sobel_has_a_finite_gradient_where_the_map_is_flat():
    x = torch.zeros(1, 2, 4, 4, requires_grad=True)
    sobel(x).sum().backward()
    assert x.grad.isfinite().all()


@pytest.mark.parametrize("above", ["max", "average"])
def test_scaap_is_equations_7_and_8(above):
    block, image = randomised(SCAAP(Spec(6), reduction=2, above=above)), noise(2, 6, 7, 9)
    x = image
    for _ in range(2):
        alpha = perceptron(block.caas, x.mean((2, 3))).sigmoid()
        x = x * alpha[..., None, None]
        beta = spatial_attention(block.saas, x)
        x = x * beta
    expected, sides = torch.empty(2, 6, 4, 5), set()
    for n, i, j in itertools.product(range(2), range(4), range(5)):
        region = n, slice(None), slice(2 * i, 2 * i + 2), slice(2 * j, 2 * j + 2)
        passes = bool(0.5 * alpha[n].mean() + 0.5 * beta[region].mean() > 0.5)
        pool = torch.amax if passes == (above == "max") else torch.mean
        expected[n, :, i, j] = pool(x[region], (1, 2))
        sides.add(passes)
    assert sides == {True, False}
    assert_close(block(image), expected)


def test_sag_is_equations_9_to_11():
    block = randomised(SAG([Spec(3), Spec(4), Spec(5)], width=6))
    levels = [noise(2, 3, 9, 8), noise(2, 4, 5, 4), noise(2, 5, 3, 2)]
    guided = [
        F.conv2d(alpha * F.interpolate(x, (9, 8), mode="bilinear"), conv.weight, conv.bias, 1, 1)
        for alpha, conv, x in zip(block.alpha, block.convs, levels, strict=True)
    ]
    merged = torch.einsum("oc,nchw->nohw", block.merge.weight[..., 0, 0], torch.cat(guided, 1))
    assert_close(block(levels), merged + block.merge.bias[:, None, None])


def test_eaffm_is_equations_12_to_15():
    block = randomised(EAFFM(Spec(3), Spec(5), width=4))
    maximal, adaptive = noise(2, 3, 6, 7), noise(2, 5, 6, 7)
    for n, result in enumerate(block(maximal, adaptive)):
        adapted = block.adapt(maximal[n])
        means = torch.cat([adapted.mean((1, 2)), adaptive[n].mean((1, 2))])
        omega = torch.sigmoid(block.balance.weight.flatten() @ means + block.balance.bias)
        assert_close(result, block.compress(omega * adapted + (1 - omega) * adaptive[n]))


def test_max_pool_merges_the_pooled_map_with_its_input():
    block, x = randomised(MaxPool(Spec(3), width=4)), noise(2, 3, 6, 8)
    pooled = x.view(2, 3, 3, 2, 4, 2).amax((3, 5))
    merged = x + F.interpolate(pooled, scale_factor=2, mode="bilinear")
    assert_close(block(x), unit(block.project, unit(block.refine, merged, (3, 3)), (1, 1)))


def test_extra_stage_rounds_up():
    levels = ExtraStage([Spec(3)], width=4).eval()([noise(1, 3, 5, 1)])
    assert [x.shape[1:] for x in levels] == [(3, 5, 1), (4, 3, 1)]
