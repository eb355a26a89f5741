"""Pixels without data or without a label teach nothing."""

import shutil

import numpy as np
import pytest
import torch
from support import TINY, pixels_of, same_weights, save

import sodzoo
from sodzoo import SodzooError
from sodzoo.config.loading import load_plan
from sodzoo.training.loss import RecipeLoss


@pytest.mark.parametrize("target", ["mask", "edge"])
@pytest.mark.parametrize("name", sodzoo.list_losses())
def test_no_loss_looks_at_an_invalid_pixel(name, target):
    output = {"from": "decoded[0]", "loss": name, "target": target}
    loss = RecipeLoss(load_plan(TINY, {"outputs.extra": output}))
    valid, logits = (
        torch.arange(24).expand(1, 1, 24, 24) < 15,
        torch.randn(1, 1, 24, 24).requires_grad_(),
    )
    mask = (torch.rand(1, 1, 24, 24) > 0.5).float()
    first, second = (
        loss({"saliency": [logits], "extra": [logits]}, each, valid)["extra"]
        for each in (mask, mask.where(valid, 1 - mask))
    )
    (gradient,) = torch.autograd.grad(first, logits)
    assert first.item() == pytest.approx(second.item())
    assert (gradient[valid].any(), gradient[~valid].any()) == (True, False)


def test_what_a_mask_says_under_nodata_changes_no_weight(scenes, tmp_path):
    runs = []
    for label in (0, 255):
        data = shutil.copytree(scenes, tmp_path / f"data{label}")
        for file in sorted(data.glob("train-images/*"))[::2]:
            alpha, mask = np.full((48, 48), 255, np.uint8), data / f"train-labels/{file.stem}.png"
            alpha[:, :20] = 0
            save(file.with_suffix(".png"), np.dstack([pixels_of(file), alpha]))
            save(mask, np.where(np.arange(48) < 16, np.uint8(label), pixels_of(mask)))
            file.unlink()
        runs.append(sodzoo.train(TINY, data, tmp_path / f"run{label}", device="cpu").last)
    assert same_weights(*runs)


def test_a_training_set_with_no_foreground_is_an_error(cli, scenes, tmp_path):
    data = shutil.copytree(scenes, tmp_path / "data")
    for mask in data.glob("train-labels/*"):
        save(mask, np.zeros((48, 48), np.uint8))
    with pytest.raises(SodzooError, match="no training mask has any foreground"):
        sodzoo.train(TINY, data, tmp_path / "run")
    assert cli("data", "check", data).status == 1
