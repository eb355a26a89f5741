"""How fast a recipe or model is on this machine, beside the plain baseline."""

import os
import sys
from collections.abc import Mapping, Sequence
from copy import deepcopy
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, overload

import numpy as np
import torch
from PIL import Image
from torch import nn

from sodzoo.config.loading import RecipeLike, load_plan
from sodzoo.config.training_plan import StoredRecipe
from sodzoo.config.validation import as_list
from sodzoo.engines.base import Engine
from sodzoo.engines.selection import EngineSelector
from sodzoo.inference.model import Model, as_model, load
from sodzoo.io.arrays import Bytes, Values
from sodzoo.io.gdal_files import open_dataset
from sodzoo.io.preprocessing import Preprocessing
from sodzoo.nn.builder import build
from sodzoo.nn.devices import Runtime
from sodzoo.nn.network import Network, run_step
from sodzoo.registry.plugins import Entry, added_files
from sodzoo.tools.bench.baseline import Baseline
from sodzoo.tools.bench.int8 import calibrate_on_noise
from sodzoo.tools.bench.timing import run_process
from sodzoo.tools.introspection.lookup import look_up
from sodzoo.training.trainer import Trainer
from sodzoo.utils import limits
from sodzoo.utils.choices import EngineName, Precision
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.spelling import option
from sodzoo.utils.timing import LONG_JOB, take_turns

Report = dict[str, Any]


@overload
def benchmark(
    what: list[Any] | tuple[Any, ...],
    overrides: Mapping[str, Any] | None = None,
    *,
    variant: str | None = None,
    batches: Sequence[int] = (1, 8),
    seconds: float = 2.0,
    training: bool = True,
    device: str = "auto",
    precision: Precision = "auto",
    engine: EngineName = "auto",
) -> list[Report]: ...
@overload
def benchmark(
    what: RecipeLike | Model | nn.Module,
    overrides: Mapping[str, Any] | None = None,
    *,
    variant: str | None = None,
    batches: Sequence[int] = (1, 8),
    seconds: float = 2.0,
    training: bool = True,
    device: str = "auto",
    precision: Precision = "auto",
    engine: EngineName = "auto",
) -> Report: ...
def benchmark(
    what: Any,
    overrides: Mapping[str, Any] | None = None,
    *,
    variant: str | None = None,
    batches: Sequence[int] = (1, 8),
    seconds: float = 2.0,
    training: bool = True,
    device: str = "auto",
    precision: Precision = "auto",
    engine: EngineName = "auto",
) -> Report | list[Report]:
    """Time a network beside itself in plain float32, with random weights. Nothing is downloaded.

    Args:
        what: A recipe, or a model whose recipe to use; or a list of them to time in turn. A
            plain torch module, or a `Model` of one, is timed as it is, and only at predicting.
        overrides: Changes to the recipe by dotted path, as in `{"train.lr": 3e-4}`.
        variant: One of the recipe's named sets of changes, applied before `overrides`.
        batches: The batch sizes at which to measure throughput.
        seconds: The least time for each measurement.
        training: Time a training step too.
        device: `auto`, `cpu`, `cuda`, `cuda:1` or `mps`.
        precision: `fp32`, `bf16`, `fp16` or `int8`. `auto` is the fastest that keeps the score.
        engine: What runs the network. `auto` is the fastest for the device.

    Returns:
        Figures by name, such as `latency_ms`, `images_per_s` and `speedup`; or a list of
        them for a list.

    Example:
        >>> report = sodzoo.benchmark("small.yaml", seconds=0.1, training=False)
    """
    if not (batches and all(1 <= batch <= limits.BATCH for batch in batches) and seconds > 0):
        raise SodzooError(
            f"{option('batches')} must be from 1 to {limits.BATCH:,}, "
            f"and {option('seconds')} above 0"
        )
    # A mistake in the last should show before the first is timed.
    recipes = [_recipe_of(each) for each in as_list(what)]
    for recipe in recipes:
        if not isinstance(recipe, Model):
            load_plan(recipe, overrides, variant)
        elif overrides or variant:
            raise SodzooError(f"{recipe.name} is a plain torch module, with no recipe to change")
    reports = []
    for given, recipe in zip(as_list(what), recipes, strict=True):
        if isinstance(recipe, Model):
            reports.append(_measure_module(recipe, batches, seconds, device, precision, engine))
            continue
        torch.manual_seed(0)
        network = build(recipe, overrides, variant=variant)
        hardware = device, precision, engine
        reports.append(_measure(network, given, batches, seconds, training, *hardware))
    return reports if isinstance(what, list | tuple) else reports[0]


def _recipe_of(what: RecipeLike | Model | nn.Module) -> RecipeLike | Model:
    """Or the model of a plain module, which has none."""
    if isinstance(what, Model | nn.Module):
        model = as_model(what)
        return StoredRecipe(model.config.recipe) if model.has_recipe else model
    recipe = what if isinstance(what, Mapping) else look_up(os.fspath(what))
    if isinstance(recipe, Entry):
        raise SodzooError(f"{what} is a {recipe.kind}; give a recipe or a model")
    return recipe


def _measure_module(
    model: Model,
    batches: Sequence[int],
    seconds: float,
    device: str,
    precision: Precision,
    engine: EngineName,
) -> Report:
    network = deepcopy(model.engines.network())
    engines = EngineSelector(lambda: network, model.config, None, device, precision, engine)
    engines.is_saved = True  # nobody edits the copy, so it may run on any engine, as a recipe does
    baseline = Baseline(network, torch.device(engines.device))
    return _predicting(engines, baseline, batches, seconds)


def _predicting(
    engines: EngineSelector, baseline: Baseline, batches: Sequence[int], seconds: float
) -> Report:
    engines.images = LONG_JOB
    config, single = engines.config, engines.for_job(1)
    noise = config.preprocessing.noise
    return {
        "name": config.recipe["name"],
        "hardware": Runtime.choose(engines.device).hardware,
        "engine": single.name,
        "precision": single.precision,
        "size": config.preprocessing.size,
        "parameters": config.parameters,
        "macs": config.macs,
        **_latency(_race(single, baseline, noise(1), seconds)),
        **_throughput({n: _race(engines.for_job(n), baseline, noise(n), seconds) for n in batches}),
    }


def _measure(
    network: Network,
    given: object,
    batches: Sequence[int],
    seconds: float,
    training: bool,
    device: str,
    precision: Precision,
    engine: EngineName,
) -> Report:
    with TemporaryDirectory() as scratch:
        folder = Model(network, device="cpu").save(Path(scratch, "model"))
        if precision == "int8":
            calibrate_on_noise(folder, like=given)
        model = load(folder, device=device, precision=precision, engine=engine)
        runtime = Runtime.choose(model.engines.device, "auto" if precision == "int8" else precision)
        if runtime.is_cuda:  # the peak of the network before this one is not its own
            torch.cuda.reset_peak_memory_stats(runtime.device)
        baseline, noise = Baseline(network, runtime.device), model.preprocessing.noise(1)
        report = _predicting(model.engines, baseline, batches, seconds)
        report |= _start_up(folder, model.engine_for(1), runtime, noise[0])
        report["node_ms"] = _node_times(deepcopy(network), runtime, noise, seconds)
    if runtime.is_cuda:  # of both sides together, which share the process
        report["peak_gpu_memory_mb"] = torch.cuda.max_memory_allocated(runtime.device) / 1e6
    return report | (_training(network, baseline, runtime, seconds) if training else {})


def _floats(pixels: Bytes) -> torch.Tensor:
    return (torch.from_numpy(pixels).permute(0, 3, 1, 2) / 255).contiguous()


def _race(engine: Engine, baseline: Baseline, images: Values, seconds: float) -> list[list[float]]:
    ours, plain = partial(engine, images), partial(baseline.predict, _floats(images))
    return list(take_turns({"ours": ours, "plain": plain}, seconds).values())


def _latency(race: list[list[float]]) -> Report:
    ours, plain = race
    return {
        "latency_ms": 1000 * median(ours),
        "latency_p95_ms": 1000 * float(np.percentile(ours, 95)),
        "baseline_latency_ms": 1000 * median(plain),
        "speedup": median(plain) / median(ours),
    }


def _throughput(races: Mapping[int, list[list[float]]]) -> Report:
    rows = []
    for batch, race in races.items():
        ours, plain = (batch / median(each) for each in race)
        rows.append({"batch": batch, "images_per_s": ours, "baseline_images_per_s": plain})
    return {"images_per_s": max(row["images_per_s"] for row in rows), "throughput": rows}


def _start_up(folder: Path, engine: Engine, runtime: Runtime, pixels: Values) -> Report:
    """A whole process that predicts one image, with the cache that the timings above warmed."""
    if pixels.shape[2] == 3:
        Image.fromarray(pixels).save(image := folder / "noise.jpg")
    else:
        shape = *pixels.shape, None, None, "uint8"
        with open_dataset(image := folder / "noise.tif", "w", "GTiff", *shape) as file:
            file.write(pixels.transpose(2, 0, 1))
    command = [sys.executable, "-m", "sodzoo", "predict", image, "--out", folder / "maps"]
    command += ["--model", folder, "--device", runtime.device, "--precision", engine.precision]
    command += ["--engine", engine.name if engine.name in ("torch", "openvino") else "auto"]
    seconds, megabytes = run_process([*command, *(f"--plugin={file}" for file in added_files)])
    return {"startup_s": seconds, "peak_memory_mb": megabytes}


@torch.inference_mode()
def _node_times(
    network: Network, runtime: Runtime, pixels: Values, seconds: float
) -> dict[str, float]:
    """On torch, since the other engines fuse the nodes together."""
    runtime.place(network).eval()
    image = runtime.send(torch.from_numpy(pixels))

    def run(name: str) -> None:
        run_step(network.plan.steps[name], network.nodes[name].children(), pyramids)
        runtime.wait()

    with runtime.autocast():
        pyramids = network.pyramids(image, network.prediction_needs)
        calls = {name: partial(run, name) for name in network.prediction_needs}
        durations = take_turns(calls, seconds / (4 * len(calls)))
    return {name: 1000 * median(each) for name, each in durations.items()}


def _training(network: Network, baseline: Baseline, runtime: Runtime, seconds: float) -> Report:
    recipe, trainer = network.plan.recipe, Trainer(network, runtime)
    samples = Preprocessing(recipe.input.size, recipe.input.channels + 1).noise(recipe.train.batch)

    def learn() -> None:
        trainer.step(torch.from_numpy(samples), 0.01, 0)
        runtime.wait()

    images, masks = _floats(samples[..., :-1]), _floats(samples[..., -1:])
    durations = take_turns(
        {"ours": learn, "plain": partial(baseline.learn, images, masks)}, seconds, 2
    )
    ours, plain = (recipe.train.batch / median(each) for each in durations.values())
    return {
        "train_images_per_s": ours,
        "baseline_train_images_per_s": plain,
        "train_speedup": ours / plain,
    }
