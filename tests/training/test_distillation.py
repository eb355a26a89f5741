import shutil
from functools import partial

import pytest
import torch
from support import TINY

import sodzoo
from sodzoo import SodzooError
from sodzoo.nn.devices import Runtime
from sodzoo.training.distillation import FEATURES, Distillation
from sodzoo.training.trainer import Trainer

HINTED = {"train.distil.from": "decoded[1:]"}


def test_the_target_is_a_blend_of_the_mask_and_the_teachers_map(pointwise):
    student = sodzoo.build(TINY, {"train.distil.share": 0.25})
    distillation = Distillation(sodzoo.load(pointwise).network, student)
    white_and_black = torch.tensor([1.0, 0, 1, 0]).view(4, 1, 1, 1).expand(4, 3, 32, 32)
    mask = torch.tensor([1.0, 1, 0, 0]).view(4, 1, 1, 1).expand(4, 1, 32, 32)
    target, losses = distillation({"image": [white_and_black]}, mask)
    assert target.mean((1, 2, 3)).tolist() == pytest.approx([1, 0.75, 0.25, 0], abs=1e-3)
    assert losses == {}


def test_the_teacher_learns_nothing(tiny_run):
    teacher = sodzoo.load(tiny_run).network
    trainer = Trainer(sodzoo.build(TINY, HINTED), Runtime.choose("cpu"), teacher=teacher)
    trainer.step(torch.randint(256, (4, 32, 32, 4)).byte(), 1, 0)
    torch.testing.assert_close(teacher.state_dict(), sodzoo.load(tiny_run).network.state_dict())


def test_a_pupil_of_another_size_learns_the_features_and_keeps_no_trace(
    cli, tiny_run, scenes, tmp_path
):
    settings = ["train.distil.from=decoded[1:]", "input.size=48", "train.epochs=20"]
    arguments = [each for setting in settings for each in ("--set", setting)]
    out = tmp_path / "run"
    result = cli(
        "train", TINY, "--data", scenes, "--out", out, "--teacher", tiny_run.folder, *arguments
    )
    assert result.status == 0
    run = sodzoo.Run(out)
    first, *_, last = (r[f"loss/{FEATURES}"] for r in run.history if "loss" in r)
    assert last < 0.7 * first
    assert sodzoo.load(run).config.parameters == sodzoo.load(tiny_run).config.parameters
    assert "--teacher tiny" in (run.last / "README.md").read_text()


@pytest.mark.parametrize(("hint", "cause"), [("decodd", "decoded"), ("decoded[7]", "is empty")])
def test_a_bad_hint_is_named(tiny_run, scenes, tmp_path, hint, cause):
    with pytest.raises(SodzooError, match=rf"train\.distil\.from.*{cause}"):
        sodzoo.train(
            TINY, scenes, tmp_path, teacher=tiny_run, overrides={"train.distil.from": hint}
        )


def test_a_teacher_may_move_but_not_change(tiny_run, pointwise, scenes, tmp_path):
    train = partial(sodzoo.train, TINY, scenes, tmp_path / "run", resume=True)
    teacher = shutil.copytree(tiny_run.last, tmp_path / "teacher")
    train(teacher=teacher)
    train(teacher=tiny_run.last)
    shutil.copytree(pointwise, teacher, dirs_exist_ok=True)
    with pytest.raises(SodzooError, match="teacher_digest was"):
        train(teacher=teacher)


def test_hints_bind_only_a_run_with_a_teacher():
    assert "wide" not in sodzoo.build("lite", {"net.wide": None}).nodes
