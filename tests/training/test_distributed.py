import os
import signal
import subprocess
import sys
import time

import psutil
import pytest
from support import TINY, TINY_PLUGIN, same_weights

import sodzoo


def launch(scenes, out, *extra, **pipes):
    command = [sys.executable, "-m", "torch.distributed.run", "--nproc-per-node=2"]
    command += ["--rdzv-backend=c10d", "--rdzv-endpoint=127.0.0.1:0", "--local-addr=127.0.0.1"]
    command += [
        "-m",
        "sodzoo",
        "train",
        TINY,
        "--plugin",
        TINY_PLUGIN,
        "--data",
        scenes,
        "--out",
        out,
    ]
    command += [
        "--device",
        "cpu",
        "--set",
        "train.epochs=40",
        "--set",
        "train.accumulate=2",
        *extra,
    ]
    environment = os.environ | {"GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo"}
    return psutil.Popen(
        list(map(str, command)), stdout=subprocess.PIPE, text=True, env=environment, **pipes
    )


def test_two_processes_train_validate_exactly_and_resume(scenes, tmp_path):
    whole, cut = sodzoo.Run(tmp_path / "whole"), sodzoo.Run(tmp_path / "cut")
    assert launch(scenes, whole.folder).communicate()[0].count("The model is in") == 1
    losses = [record["loss"] for record in whole.history if "loss" in record]
    assert len(losses) == 40
    assert losses[-1] < 0.7 * losses[0]
    model = sodzoo.load(whole, device="cpu", engine="torch")
    assert "2 processes" in model.config.training.hardware
    assert sodzoo.evaluate(model, scenes, split="val") == pytest.approx(whole.scores, abs=1e-6)

    with launch(scenes, cut.folder) as process:
        while process.poll() is None and not cut.last.exists():
            time.sleep(0.01)
        process.children()[-1].send_signal(signal.SIGTERM)  # to one of them alone
    stopped = len(cut.history)
    assert stopped < len(whole.history)

    with launch(scenes, cut.folder, "--resume", stderr=subprocess.PIPE) as process:
        while process.poll() is None and len(cut.history) == stopped:
            time.sleep(0.01)
        for each in [*process.children(), process]:  # to all, as a scheduler does
            each.send_signal(signal.SIGTERM)
        assert "Saved at step" in process.communicate()[1]
    launch(scenes, cut.folder, "--resume").communicate()
    assert same_weights(whole.last, cut.last)


@pytest.mark.gpu
def test_a_compiled_run_saves_a_model_that_loads(scenes, tmp_path):
    run = sodzoo.train(TINY, scenes, tmp_path, compile=True)
    assert sodzoo.evaluate(run, scenes, split="val") == pytest.approx(run.scores, abs=0.02)
