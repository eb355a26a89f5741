"""How fast a recipe or model is on this machine, beside the plain baseline."""

import os
import sys
from collections.abc import Mapping, Sequence
from copy import deepcopy
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch
from PIL import Image

from sodzoo.bench.baseline import Baseline
from sodzoo.bench.timing import run_process, take_turns
from sodzoo.core import limits
from sodzoo.core.builder import build
from sodzoo.core.choices import EngineName, Precision
from sodzoo.core.errors import SodzooError
from sodzoo.core.loading import RecipeLike
from sodzoo.core.network import Network, run_step
from sodzoo.core.registry import Entry, added_files
from sodzoo.core.runtime import Runtime
from sodzoo.data.images import Bytes
from sodzoo.inference.logits import Engine
from sodzoo.inference.model import Model, load
from sodzoo.survey.lookup import look_up
from sodzoo.training.learner import Learner

LONG_JOB = 10_000  # images, for `auto` to choose by
Report = dict[str, Any]


def benchmark(
    what: RecipeLike,
    overrides: Mapping[str, Any] | None = None,
    *,
    variant: str | None = None,
    batches: Sequence[int] = (1, 8),
    seconds: float = 2.0,
    training: bool = True,
    device: str = "auto",
    precision: Precision = "auto",
    engine: EngineName = "auto",
) -> Report:
    """Time a recipe, or a model's recipe, with random weights and inputs. Nothing is downloaded."""
    recipe = what if isinstance(what, Mapping) else look_up(os.fspath(what))
    if isinstance(recipe, Entry):
        raise SodzooError(f"{what} is a {recipe.kind}; give a recipe or a model")
    if not (batches and all(1 <= batch <= limits.BATCH for batch in batches) and seconds > 0):
        raise SodzooError(f"--batch must be from 1 to {limits.BATCH:,}, and --seconds above 0")
    torch.manual_seed(0)
    network = build(recipe, overrides, variant=variant)
    with TemporaryDirectory() as scratch:
        folder = Model(network, device="cpu").save(Path(scratch, "model"))
        model = load(folder, device=device, precision=precision, engine=engine)
        runtime = Runtime.choose(model.engines.device, precision)
        model.engines.images = LONG_JOB
        single = model.engine_for(1)
        baseline = Baseline(network, runtime.device)
        report = {
            "name": model.name,
            "hardware": runtime.hardware,
            "engine": single.name,
            "precision": single.precision,
            "size": single.size,
            "parameters": model.config.parameters,
            "macs": model.config.macs,
            **_latency(single, baseline, seconds),
            **_throughput({n: model.engine_for(n) for n in batches}, baseline, seconds),
            **_start_up(folder, single, runtime),
            "node_ms": _node_times(deepcopy(network), runtime, seconds),
        }
    if runtime.is_cuda:  # of both sides together, which share the process
        report["peak_gpu_memory_mb"] = torch.cuda.max_memory_allocated(runtime.device) / 1e6
    return report | (_training(network, baseline, runtime, seconds) if training else {})


def _noise(count: int, size: int, channels: int = 3) -> Bytes:
    return np.random.default_rng(0).integers(0, 256, (count, size, size, channels), np.uint8)


def _floats(pixels: Bytes) -> torch.Tensor:
    return (torch.from_numpy(pixels).permute(0, 3, 1, 2) / 255).contiguous()


def _race(engine: Engine, baseline: Baseline, batch: int, seconds: float) -> list[list[float]]:
    images = _noise(batch, engine.size)
    ours, plain = partial(engine, images), partial(baseline.predict, _floats(images))
    return list(take_turns({"ours": ours, "plain": plain}, seconds).values())


def _latency(engine: Engine, baseline: Baseline, seconds: float) -> Report:
    ours, plain = _race(engine, baseline, 1, seconds)
    return {
        "latency_ms": 1000 * median(ours),
        "latency_p95_ms": 1000 * float(np.percentile(ours, 95)),
        "baseline_latency_ms": 1000 * median(plain),
        "speedup": median(plain) / median(ours),
    }


def _throughput(engines: Mapping[int, Engine], baseline: Baseline, seconds: float) -> Report:
    rows = []
    for batch, engine in engines.items():
        ours, plain = (batch / median(each) for each in _race(engine, baseline, batch, seconds))
        rows.append({"batch": batch, "images_per_s": ours, "baseline_images_per_s": plain})
    return {"images_per_s": max(row["images_per_s"] for row in rows), "throughput": rows}


def _start_up(folder: Path, engine: Engine, runtime: Runtime) -> Report:
    """A whole process that predicts one image, with the cache that the timings above warmed."""
    Image.fromarray(_noise(1, engine.size)[0]).save(image := folder / "noise.jpg")
    command = [sys.executable, "-m", "sodzoo", "predict", image, "--out", folder / "maps"]
    command += ["--model", folder, "--device", runtime.device, "--precision", engine.precision]
    command += ["--engine", engine.name if engine.name in ("torch", "openvino") else "auto"]
    seconds, megabytes = run_process([*command, *(f"--plugin={file}" for file in added_files)])
    return {"startup_s": seconds, "peak_memory_mb": megabytes}


@torch.inference_mode()
def _node_times(network: Network, runtime: Runtime, seconds: float) -> dict[str, float]:
    """On torch, since the other engines fuse the nodes together."""
    runtime.place(network).eval()
    image = runtime.send(torch.from_numpy(_noise(1, network.plan.recipe.input.size)))

    def run(name: str) -> None:
        run_step(network.plan.steps[name], network.nodes[name].children(), pyramids)
        runtime.wait()

    with runtime.autocast():
        pyramids = network.pyramids(image, network.prediction_needs)
        calls = {name: partial(run, name) for name in network.prediction_needs}
        durations = take_turns(calls, seconds / (4 * len(calls)))
    return {name: 1000 * median(each) for name, each in durations.items()}


def _training(network: Network, baseline: Baseline, runtime: Runtime, seconds: float) -> Report:
    recipe, learner = network.plan.recipe, Learner(network, runtime)
    samples = _noise(recipe.train.batch, recipe.input.size, 4)

    def learn() -> None:
        learner.step(torch.from_numpy(samples), 0.01, 0)
        runtime.wait()

    images, masks = _floats(samples[..., :3]), _floats(samples[..., 3:])
    durations = take_turns(
        {"ours": learn, "plain": partial(baseline.learn, images, masks)}, seconds, 2
    )
    ours, plain = (recipe.train.batch / median(each) for each in durations.values())
    return {
        "train_images_per_s": ours,
        "baseline_train_images_per_s": plain,
        "train_speedup": ours / plain,
    }
