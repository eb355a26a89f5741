"""Whole commands and Python calls, as users make them."""

import shutil
import sys
from collections.abc import Iterator
from functools import partial
from tempfile import mkdtemp

import torch
from common import SODZOO, Setting, medians, once, process, row, script

import sodzoo
from sodzoo.engines.openvino import native_precision
from sodzoo.tools.bench.baseline import Baseline
from sodzoo.tools.bench.timing import run_process


def predicting(setting: Setting) -> Iterator[str]:
    images, out = setting.images, ["--out", setting.scratch / "maps", "--overwrite"]
    one = [*SODZOO, "predict", images[0], *out]
    times = medians(
        {
            "help": process(*SODZOO, "--help"),
            "first": lambda: process(*one, SODZOO_CACHE=mkdtemp(dir=setting.scratch))(),
            "one": process(*one),
            "timm": process(sys.executable, "-c", "import timm"),
        }
    )
    yield row("--help", times["help"])
    yield row("one image", times["one"], times["timm"], "import timm")
    yield row("one image", times["one"], times["first"], "with an empty cache")

    gsanet, model = Baseline(sodzoo.build("gsanet"), torch.device("cpu")), sodzoo.load()
    folder = images[0].parent
    calls = {
        "command": process(*SODZOO, "predict", folder, *out),
        "gsanet": partial(gsanet.predict, torch.rand(1, 3, 352, 352)),
        "list": partial(model.predict, images),
        "single": partial(model.predict, images[0]),
    }
    if setting.release:
        # -P keeps the working directory, which may be a clone, off the path.
        earlier = [sys.executable, "-P", "-m", "sodzoo", "predict", folder, "--precision"]
        calls["release"] = process(
            *earlier,
            native_precision(),
            "--out",
            setting.scratch / "release",
            PYTHONPATH=setting.release,
        )
    times = medians(calls)
    work = f"predict on {len(images)} images in {model.engine_for(len(images)).precision}"
    peer = script("peer_predict.py", folder, setting.scratch / "peer")
    yield row(work, times["command"], len(images) * times["gsanet"], "as many plain gsanet passes")
    if setting.release:
        yield row(work, times["command"], times["release"], "the earlier release")
    yield row(work, times["command"], once(peer), "smp's FPN")
    yield row(f"Model.predict on {len(images)} paths", times["list"])
    yield row("Model.predict on one path", times["single"])


def scoring(setting: Setting) -> Iterator[str]:
    masks, maps = setting.data / "test-labels", setting.maps or setting.scratch / "maps"
    if not setting.maps:
        sodzoo.predict_files(None, setting.data / "test-images", maps)
    for copies in (1, 10):
        for name, source in {"pred": maps, "gt": masks}.items():
            for copy in range(copies):
                shutil.copytree(source, setting.scratch / f"{name}{copies}" / str(copy))
        folders = [f"--{name}={setting.scratch}/{name}{copies}" for name in ("pred", "gt")]
        seconds, megabytes = run_process([*SODZOO, "eval", *folders])
        yield row(f"eval on {copies * len(setting.images)} maps, in {megabytes:.0f} MB", seconds)
    times = medians(
        {
            "ours": process(*SODZOO, "eval", "--pred", maps, "--gt", masks),
            "peer": script("peer_scoring.py", maps, masks),
            "python": partial(sodzoo.evaluate_maps, maps, masks),
        },
        seconds=35,
    )
    yield row("eval, whole process", times["ours"], times["peer"], "PySODMetrics")
    yield row("evaluate_maps", times["python"])


def updating(setting: Setting) -> Iterator[str]:
    """One map in memory, as a validation loop gives it. The aim is a fifth of the peer's time."""
    from py_sod_metrics import MAE, Emeasure, Fmeasure, Smeasure

    sample = sodzoo.Dataset(setting.data).samples("test", size=352)[0]
    saliency = sodzoo.load().predict((255 * sample["image"]).byte())
    mask = sample["mask"][0].numpy()
    in_bytes = [(255 * each).round().astype("uint8") for each in (saliency, mask)]
    measures = [Smeasure(), MAE(), Fmeasure(), Emeasure()]
    times = medians(
        {
            "ours": partial(sodzoo.Metrics().update, saliency, mask),
            "peer": lambda: [measure.step(*in_bytes) for measure in measures],
        }
    )
    yield row("Metrics.update on a 352×352 map", times["ours"], times["peer"], "PySODMetrics")
