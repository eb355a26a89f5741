"""Each command once, and the same work as a call in a running process, small and ten times that."""

import shutil
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from pathlib import Path

from common import SODZOO, Setting, once, process

import sodzoo

MODEL, OUT = "lite-eorssd", object()
QUICK = {"net.backbone.pretrained": False, "input.size": 64, "train.epochs": 1}
SETS = [f"--set={path}={value}" for path, value in QUICK.items()]
Work = dict[str, tuple[list[object], Callable[[Path], object] | None]]


def every_command(setting: Setting) -> Iterator[str]:
    outs = (setting.scratch / str(number) for number in count())
    models = [
        sodzoo.load().save(setting.scratch / "lite"),
        sodzoo.Model(sodzoo.build("gsanet")).save(setting.scratch / "gsanet"),
    ]
    datasets = [_a_tenth(setting.data, setting.scratch / "tenth"), setting.data]
    sizes = [
        _on_data(data, models[0], next(outs)) | _on_model(model, setting.images[0])
        for data, model in zip(datasets, models, strict=True)
    ]
    yield "| Seconds | Command, small | Large | Python, small | Large |\n|---|--:|--:|--:|--:|"
    for name in sizes[0]:
        commands, calls = zip(*(work[name] for work in sizes), strict=True)
        runs = [process(*SODZOO, *(next(outs) if x is OUT else x for x in c)) for c in commands]
        runs += [call and partial(call, next(outs)) for call in calls]
        yield f"| {name} | {' | '.join(f'{once(run):.1f}' if run else '' for run in runs)} |"


def _a_tenth(data: Path, out: Path) -> Path:
    for folder in filter(Path.is_dir, data.iterdir()):
        (out / folder.name).mkdir(parents=True)
        for file in sorted(folder.iterdir())[::10]:
            shutil.copy(file, out / folder.name)
    return out


def _on_data(data: Path, model: Path, maps: Path) -> Work:
    images = data / "test-images"
    sodzoo.predict_files(MODEL, images, maps)
    return {
        "predict --vector": (
            ["predict", images, "--vector=geojson", "--out", OUT],
            partial(sodzoo.predict_files, MODEL, images, vector="geojson"),
        ),
        "vectorize": (["vectorize", maps, "--out", OUT], partial(sodzoo.vectorize, maps)),
        "eval": (["eval", "--data", data], lambda _: sodzoo.evaluate(MODEL, data)),
        "eval --objects": (
            ["eval", "--data", data, "--objects"],
            lambda _: sodzoo.evaluate(MODEL, data, objects=True),
        ),
        "eval --corruptions, validation": (
            ["eval", "--data", data, "--split=val", "--corruptions"],
            lambda _: sodzoo.evaluate_corruptions(MODEL, data, split="val"),
        ),
        "compare": (
            ["compare", MODEL, "--data", data, "--out", OUT],
            partial(sodzoo.compare, [MODEL], data),
        ),
        "train, one pass at 64": (
            ["train", "lite", *SETS, "--data", data, "--out", OUT],
            partial(sodzoo.train, "lite", data, overrides=QUICK),
        ),
        "ablate, the same": (
            ["ablate", "lite", *SETS, "--seeds=1", "--data", data, "--out", OUT],
            partial(sodzoo.ablate, "lite", data, overrides=QUICK, seeds=1),
        ),
        "finetune, for 6 s": (
            ["finetune", "--data", data, "--max-minutes=0.1", "--out", OUT],
            partial(sodzoo.finetune, data, max_minutes=0.1),
        ),
        "calibrate": (
            ["calibrate", model, "--data", data],
            lambda _: sodzoo.calibrate(model, data),
        ),
        "data check": (["data", "check", data], None),
    }


def _on_model(model: Path, image: Path) -> Work:
    return {
        "show": (["show", model.name], lambda _: sodzoo.build(model.name)),
        "inspect": (
            ["inspect", image, "--model", model, "--out", OUT],
            partial(sodzoo.inspect, model, image),
        ),
        "push to a folder": (["push", model, OUT], partial(sodzoo.push, model)),
        "pull from a folder": (["pull", model, "--out", OUT], partial(sodzoo.pull, model)),
        "export to ONNX": (["export", model, "--out", OUT], partial(sodzoo.export, model)),
    }
