import math

import pytest
import torch
import torch.nn.functional as F
from sodzoo.plugins.losses import BCE, SSIM, Dice, EdgeWeighted, FMeasure, Focal, IoU
from torch.testing import assert_close
from torchvision.ops import sigmoid_focal_loss


@pytest.fixture
def pair():
    torch.manual_seed(0)
    return torch.randn(2, 1, 14, 19), (torch.rand(2, 1, 14, 19) > 0.7).float()


@pytest.mark.parametrize(
    ("loss", "expected"),
    [
        (BCE(), math.log(2)),
        (IoU(), 1 - ((2 + 1) / (10 + 1) + 1 / (8 + 1)) / 2),
        (Dice(), 1 - ((2 * 2 + 1) / (4 + 8 + 1) + 1 / (8 + 1)) / 2),
        (Focal(), (4 * 0.25 + 28 * 0.75) / 32 * 0.5**2 * math.log(2)),
        (FMeasure(), 1 - ((1.3 * 2 + 1) / (0.3 * 4 + 8 + 1) + 1 / (8 + 1)) / 2),
    ],
)
def test_an_undecided_map_against_a_row_and_an_empty_mask(loss, expected):
    target = torch.zeros(2, 1, 4, 4)
    target[0, 0, 0] = 1
    assert loss(torch.zeros_like(target), target).item() == pytest.approx(expected)


def test_edge_weighted(pair):
    logits, target = pair
    p, pixels = logits.sigmoid(), (1, 2, 3)
    weight = 1 + 5 * (F.avg_pool2d(target, 7, 1, 3) - target).abs()
    errors = -(target * p.log() + (1 - target) * (1 - p).log())
    bce = (weight * errors).sum(pixels) / weight.sum(pixels)
    both, either = (
        (weight * p * target).sum(pixels),
        (weight * (p + target - p * target)).sum(pixels),
    )
    assert_close(EdgeWeighted(window=7)(*pair), (bce + 1 - (both + 1) / (either + 1)).mean())


def test_focal_is_torchvisions(pair):
    assert_close(Focal(gamma=1.5, alpha=0.4)(*pair), sigmoid_focal_loss(*pair, 0.4, 1.5, "mean"))


def test_ssim(pair):
    x, y = (F.unfold(each, 11, padding=5) for each in (pair[0].sigmoid(), pair[1]))
    bell = torch.exp(-((torch.arange(11.0) - 5) ** 2) / 4.5)
    window = (torch.outer(bell, bell) / bell.sum() ** 2).view(1, -1, 1)

    def mean(values):
        return (window * values).sum(1, keepdim=True)

    mx, my = mean(x), mean(y)
    top = (2 * mx * my + 1e-4) * (2 * mean((x - mx) * (y - my)) + 9e-4)
    bottom = (mx**2 + my**2 + 1e-4) * (mean((x - mx) ** 2) + mean((y - my) ** 2) + 9e-4)
    assert_close(SSIM()(*pair), 1 - (top / bottom).mean())
