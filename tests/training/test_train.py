import errno
import json
import math
import os
import shutil
import signal
import subprocess
import time
from functools import partial

import numpy as np
import pytest
import torch
from support import SODZOO, TINY, TINY_PLUGIN, same_weights, save
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

import sodzoo
from sodzoo import SodzooError
from sodzoo.training.trainer import Trainer


@pytest.fixture
def train(scenes, tmp_path):
    def run(name="run", data=scenes, **options):
        return sodzoo.train(TINY, data, tmp_path / name, **{"device": "cpu", **options})

    return run


@pytest.fixture
def data(scenes, tmp_path):
    return shutil.copytree(scenes, tmp_path / "data")


@pytest.fixture
def after_step(monkeypatch):
    """Has something happen once, just after a step."""

    def arrange(when, action):
        real, waiting = Trainer.step, [action]

        def step(trainer, samples, factor, number):
            losses = real(trainer, samples, factor, number)
            if number == when and waiting:
                waiting.pop()(trainer)
            return losses

        monkeypatch.setattr(Trainer, "step", step)

    return arrange


def curve(run, key="loss"):
    return [(record["step"], record[key]) for record in run.history if key in record]


def test_a_run_learns_and_keeps_its_best_model(tiny_run, scenes):
    losses, scores = curve(tiny_run), curve(tiny_run, "val/s_measure")
    assert losses[-1][1] < 0.7 * losses[0][1]
    assert tiny_run.scores["s_measure"] == max(score for _, score in scores)
    assert (
        sodzoo.evaluate(sodzoo.load(tiny_run, device="cpu", engine="torch"), scenes, split="val")
        == tiny_run.scores
    )
    assert sodzoo.load(tiny_run.last).config.training.epochs == 30


def test_tensorboard_reads_the_same_curves(tiny_run):
    events = EventAccumulator(str(tiny_run.folder / "tensorboard")).Reload().Scalars("loss")
    assert np.allclose([(event.step, event.value) for event in events], curve(tiny_run))


def test_a_seed_repeats_a_run_whatever_is_cached(train):
    first = train("first", seed=3)
    assert same_weights(first.last, train("again", seed=3, cache_gb=0).last)
    assert not same_weights(first.last, train("other", seed=4).last)


@pytest.mark.parametrize("precision", ["fp32", "bf16", "fp16"])
def test_ctrl_c_saves_and_the_run_resumes_to_the_same_weights(train, after_step, precision):
    whole = train("whole", precision=precision, seed=5)
    after_step(4, lambda _: signal.raise_signal(signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        train(precision=precision, seed=5)
    assert torch.load(whole.folder.parent / "run/checkpoint.pt")["state"]["step"] == 5
    resumed = train(precision=precision, resume=True)
    assert same_weights(whole.last, resumed.last)
    assert same_weights(whole.best, resumed.best)
    assert curve(whole) == curve(resumed)


def test_a_taught_run_resumes_with_its_teacher(train, after_step, tiny_run):
    overrides = {"train.distil.from": "decoded", "train.augment.mosaic": 0.5}
    whole = train("whole", teacher=tiny_run, overrides=overrides)
    after_step(4, lambda _: signal.raise_signal(signal.SIGINT))
    with pytest.raises(KeyboardInterrupt):
        train(teacher=tiny_run, overrides=overrides)
    assert same_weights(whole.last, train(resume=True, overrides=overrides).last)


def test_a_killed_process_resumes_to_the_same_weights(train, scenes, tmp_path):
    command = [*SODZOO, "train", TINY, "--data", scenes, "--out", tmp_path / "run"]
    command += ["--plugin", TINY_PLUGIN, "--set", "train.epochs=40", "--device", "cpu"]
    with subprocess.Popen(command) as process:
        while process.poll() is None and not (tmp_path / "run/last").exists():
            time.sleep(0.01)
        process.kill()
    assert process.returncode == -signal.SIGKILL
    overrides = {"train.epochs": 40}
    assert same_weights(
        train(overrides=overrides, resume=True).last, train("whole", overrides=overrides).last
    )


def test_nan_stops_the_run_and_spares_the_checkpoint(train, after_step):
    after_step(4, lambda trainer: next(trainer.network.parameters()).data.fill_(math.nan))
    with pytest.raises(SodzooError, match="NaN or infinite by step 6"):
        train()
    assert same_weights(train(resume=True).last, train("whole").last)


def test_a_full_disk_stops_the_run_and_spares_the_checkpoint(train, after_step, tmp_path):
    def full(_):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    with pytest.MonkeyPatch.context() as patch:
        after_step(4, lambda _: patch.setattr(os, "fsync", full))
        with pytest.raises(SodzooError, match=r"cannot write .*No space left"):
            train()
    assert not list(tmp_path.rglob("*.partial"))
    assert same_weights(train(resume=True).last, train("whole").last)


def test_another_run_is_never_overwritten(train, tmp_path):
    run = train()
    before = (run.folder / "checkpoint.pt").read_bytes()
    with pytest.raises(SodzooError, match="holds a run; add resume=True"):
        train()
    with pytest.raises(SodzooError, match=r"recipe.train.lr was 0.01 and is now 0.5"):
        train(resume=True, overrides={"train.lr": 0.5})
    with pytest.raises(SodzooError, match="is not an empty folder"):
        train("run/best", resume=True)
    train(resume=True)
    assert (run.folder / "checkpoint.pt").read_bytes() == before


def test_two_processes_cannot_train_in_one_folder(train, after_step):
    after_step(1, lambda _: train(resume=True))
    with pytest.raises(SodzooError, match="another process is training"):
        train()


def test_a_newer_run_format_is_refused(train):
    (train().folder / "run.json").write_text(json.dumps({"format_version": 3}))
    with pytest.raises(SodzooError, match="format version 3"):
        train(resume=True)


def test_max_minutes_fits_the_whole_schedule(train, monkeypatch):
    clock = iter(np.arange(0, 1e4, 0.25).tolist())
    monkeypatch.setattr("sodzoo.training.loop.monotonic", lambda: next(clock))
    monkeypatch.setattr("sodzoo.training.train.monotonic", lambda: next(clock))
    run = train(max_minutes=1, overrides={"train.epochs": 10_000, "train.validate_every": 5})
    assert curve(run, "lr")[-1][1] < 1e-4 < 9e-3 < curve(run, "lr")[0][1]
    assert 55 < next(clock) - 0.5 < 62  # two readings time the download, which does not count


@pytest.mark.parametrize(
    ("overrides", "precision", "fill"),
    [
        (
            {
                "train.batch": 1,
                "net.deep": {"block": "extra_stage", "after": "narrow"},
                "input.size": 16,
            },
            "auto",
            None,
        ),
        ({"train.batch": 64}, "auto", None),
        ({"train.accumulate": 2, "train.clip_norm": 1, "train.optimizer": "adamw"}, "auto", None),
        ({"outputs.saliency.loss": ["edge_weighted", "ssim", "f_measure"]}, "auto", 0),
        ({"input.size": 288, "train.epochs": 1}, "fp16", 255),
    ],
)
def test_awkward_batches_train_with_a_finite_loss(train, data, overrides, precision, fill):
    if fill is not None:
        for mask in sorted((data / "train-labels").iterdir())[2:]:
            save(mask, np.full((48, 48), fill, np.uint8))
    losses = curve(train(data=data, overrides=overrides, precision=precision))
    assert losses
    assert np.isfinite(losses).all()


def test_bad_files_stop_a_run_before_it_starts(train, data, tmp_path):
    (data / "train-images/0003.jpg").write_bytes(b"")
    save(data / "train-labels/0005.png", np.zeros((48, 20), np.uint8))
    with pytest.raises(SodzooError, match=r"(?s)2 pair.*0003.jpg.*0005.png is 20×48"):
        train(data=data)
    assert not (tmp_path / "run").exists()


def test_init_starts_from_the_nodes_that_fit(train, tiny_run, capsys):
    overrides = {"net.gate": {"block": "gate", "after": "narrow"}, "train.backbone_lr": 0}
    run = train(init=tiny_run, overrides=overrides)
    before, after = (sodzoo.load(each).network.nodes for each in (tiny_run, run))
    assert torch.equal(
        before.backbone[0].stages[0][0].weight, after.backbone[0].stages[0][0].weight
    )
    assert not torch.equal(next(before.decoded.parameters()), next(after.decoded.parameters()))
    assert "starting afresh: gate" in capsys.readouterr().err


def test_init_refuses_a_model_with_nothing_in_common(train, pointwise):
    with pytest.raises(SodzooError, match="none of its nodes fits"):
        train(init=pointwise)


@pytest.mark.gpu
@pytest.mark.parametrize("precision", ["auto", "fp16", "fp32"])
def test_a_gpu_run_learns_and_loads_on_a_cpu(train, scenes, precision):
    run = train(device="cuda", precision=precision, overrides={"train.epochs": 30})
    assert curve(run)[-1][1] < 0.7 * curve(run)[0][1]
    scores = sodzoo.evaluate(sodzoo.load(run, device="cpu"), scenes, split="val")
    assert scores["s_measure"] == pytest.approx(run.scores["s_measure"], abs=0.02)


def test_other_images_with_the_same_names_cannot_resume_a_run(train, data):
    train()
    shutil.copy(data / "test-images/0010.jpg", data / "train-images/0001.jpg")
    with pytest.raises(SodzooError, match=r"data\.fingerprint was"):
        train(data=data, resume=True)


def test_a_compiled_run_saves_a_model_that_loads_the_same(train, scenes, monkeypatch):
    # The wrapper is what could rename weights. Generating code for it would only take long.
    monkeypatch.setattr(torch, "compile", partial(torch.compile, backend="eager"))
    run = train(compile=True, precision="fp32")
    model = sodzoo.load(run, device="cpu", precision="fp32", engine="torch")
    assert sodzoo.evaluate(model, scenes, split="val") == run.scores


def test_a_repeated_sigterm_still_saves(train, after_step, tmp_path):
    after_step(4, lambda _: [signal.raise_signal(signal.SIGTERM) for _ in range(2)])
    with pytest.raises(KeyboardInterrupt):
        train()
    assert torch.load(tmp_path / "run/checkpoint.pt")["state"]["step"] == 5


def test_a_backbone_with_no_rate_is_frozen_whole(train, tiny_run):
    run = train(init=tiny_run, overrides={"train.backbone_lr": 0})
    before, after = (sodzoo.load(x, engine="torch").network.nodes.backbone for x in (tiny_run, run))
    before, after = (
        {k: x for k, x in each.state_dict().items() if x.dim()} for each in (before, after)
    )
    torch.testing.assert_close(after, before, atol=0, rtol=0)


def test_an_open_tensorboard_follows_a_resumed_run(train, after_step, tmp_path):
    def stop(_):
        raise KeyboardInterrupt

    # One checkpoint at step 15, so step 20 is logged, lost and taken again.
    overrides = {"train.epochs": 10, "train.validate_every": 5}
    after_step(22, stop)
    with pytest.raises(KeyboardInterrupt):
        train(overrides=overrides)
    board = EventAccumulator(str(tmp_path / "run/tensorboard")).Reload()
    run = train(overrides=overrides, resume=True)
    assert [event.step for event in board.Reload().Scalars("loss")] == [10, 15, 20, 30]
    assert [step for step, _ in curve(run)] == [10, 15, 20, 30]
