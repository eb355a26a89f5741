"""Whole commands and Python calls, as users make them."""

import shutil
import sys
from collections.abc import Iterator
from functools import partial

import torch
from common import SODZOO, Setting, medians, once, process, row, script

import sodzoo
from sodzoo.tools.bench.baseline import Baseline
from sodzoo.tools.bench.timing import run_process


def predicting(setting: Setting) -> Iterator[str]:
    images, out = setting.images, ["--out", setting.scratch / "maps"]
    yield row("one image, cold cache", once(process(*SODZOO, "predict", images[0], *out)))
    times = medians(
        {
            "help": process(*SODZOO, "--help"),
            "one": process(*SODZOO, "predict", images[0], *out),
            "timm": process(sys.executable, "-c", "import timm"),
        }
    )
    yield row("--help", times["help"])
    yield row("one image, warm cache", times["one"], times["timm"], "import timm")

    gsanet, model = Baseline(sodzoo.build("gsanet"), torch.device("cpu")), sodzoo.load()
    folder = images[0].parent
    times = medians(
        {
            "command": process(*SODZOO, "predict", folder, *out),
            "gsanet": partial(gsanet.predict, torch.rand(1, 3, 352, 352)),
            "list": partial(model.predict, images),
            "single": partial(model.predict, images[0]),
        }
    )
    work, peer = (
        f"predict on {len(images)} images",
        script("peer_predict.py", folder, setting.scratch / "peer"),
    )
    yield row(work, times["command"], len(images) * times["gsanet"], "as many plain gsanet passes")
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


def features(setting: Setting) -> Iterator[str]:
    """Each of the other commands once, and the same work as a call in a running process."""
    data, image, model = setting.data, setting.images[0], "lite-eorssd"
    large = sodzoo.Model(sodzoo.build("gsanet")).save(setting.scratch / "gsanet")
    quick = {"net.backbone.pretrained": False, "input.size": 64, "train.epochs": 1}
    sets = [f"--set={path}={value}" for path, value in quick.items()]
    work = {
        "show lite": (["show", "lite"], lambda _: sodzoo.build("lite")),
        "eval, validation": (
            ["eval", "--data", data, "--split=val"],
            lambda _: sodzoo.evaluate(model, data, split="val"),
        ),
        "eval, test": (["eval", "--data", data], lambda _: sodzoo.evaluate(model, data)),
        "eval, validation, corruptions": (
            ["eval", "--data", data, "--split=val", "--corruptions"],
            lambda _: sodzoo.evaluate_corruptions(model, data, split="val"),
        ),
        "compare": (
            ["compare", model, "--data", data, "--out"],
            partial(sodzoo.compare, [model], data),
        ),
        "train, one pass at 64": (
            ["train", "lite", *sets, "--data", data, "--out"],
            partial(sodzoo.train, "lite", data, overrides=quick),
        ),
        "ablate, the same": (
            ["ablate", "lite", *sets, "--seeds=1", "--data", data, "--out"],
            partial(sodzoo.ablate, "lite", data, overrides=quick, seeds=1),
        ),
        "data check": (["data", "check", data], None),
        "demo": (["demo", "--out"], None),
    }
    for name, each in {"lite": model, "gsanet": large}.items():
        work |= {
            f"inspect {name}": (
                ["inspect", image, "--model", each, "--out"],
                partial(sodzoo.inspect, each, image),
            ),
            f"push {name} to a folder": (["push", each], partial(sodzoo.push, each)),
            f"export {name} to ONNX": (["export", each, "--out"], partial(sodzoo.export, each)),
        }
    for index, (name, (arguments, call)) in enumerate(work.items()):
        out = (
            [setting.scratch / str(index)]
            if arguments[-1] == "--out" or arguments[0] == "push"
            else []
        )
        yield row(f"{name}, as a command", once(process(*SODZOO, *arguments, *out)))
        if call:
            yield row(
                f"{name}, in Python", once(partial(call, setting.scratch / f"{index}-python"))
            )
