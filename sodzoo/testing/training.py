"""The contract of optimisers, schedules, augmentations, metrics and callbacks."""

import io
import math
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch

from sodzoo.config.factory import Factory
from sodzoo.config.loading import load_plan
from sodzoo.data.augment import Augmenter
from sodzoo.data.synthetic import write_dataset
from sodzoo.io.arrays import Values, to_floats
from sodzoo.metrics.plugins import lower_is_better, metric_functions
from sodzoo.nn.builder import build
from sodzoo.nn.devices import Runtime
from sodzoo.registry.plugins import Kind, registry
from sodzoo.store.config import weights_digest
from sodzoo.testing.common import example_options, require
from sodzoo.training.callbacks import Callbacks
from sodzoo.training.resume import load_checkpoint
from sodzoo.training.schedule import RateSchedule
from sodzoo.training.train import train
from sodzoo.training.trainer import Trainer
from sodzoo.utils.console import console

SIZE = 32
RECIPE = {
    "net": {"first": {"block": "conv", "width": 4}, "second": {"block": "conv", "width": 4}},
    "outputs": {"saliency": {"from": "second"}},
    "input": {"size": SIZE},
    "train": {"epochs": 10, "batch": 2, "lr": 0.01, "weight_decay": 0.01},
}
STEPS = 6
VIEWS = 16


def check_optimizer(name: str, /, **options: Any) -> None:
    """Assert that an optimiser lowers a loss, leaves frozen weights alone and resumes exactly.

    Args:
        name: The optimiser's name.
        **options: Its options. Required ones default to their first `Field(examples=...)`.

    Example:
        >>> check_optimizer("sgd", momentum=0.5)
    """
    chosen = {"name": name} | example_options(name, "optimizer") | options
    batch = torch.from_numpy(np.stack([_planes(3, corner, nodata=False) for corner in (4, 12)]))

    def start() -> Trainer:
        torch.manual_seed(0)
        network = build(RECIPE, {"train.optimizer": chosen})
        next(network.parameters()).requires_grad_(False)
        return Trainer(network, Runtime.choose("cpu", "fp32"))

    def learn(trainer: Trainer) -> Iterator[float]:
        for step in range(STEPS):
            torch.manual_seed(step)
            yield float(trainer.step(batch, 1.0, step)["saliency"])

    whole, resumed = start(), start()
    losses = [*learn(whole)]
    require(whole.is_finite() and min(losses) < losses[0], "the loss does not fall")
    frozen = (next(each.network.parameters()) for each in (whole, resumed))
    require(torch.equal(*frozen), "it changes a frozen parameter")
    torch.save(whole.state_dict(), stored := io.BytesIO())
    resumed.load_state_dict(torch.load(io.BytesIO(stored.getvalue()), weights_only=True))
    require([*learn(whole)] == [*learn(resumed)], "its state_dict does not resume it exactly")


def check_schedule(name: str, /, **options: Any) -> None:
    """Assert that a schedule is finite, never negative, and a function of its arguments alone.

    Args:
        name: The schedule's name.
        **options: Its options. Required ones default to their first `Field(examples=...)`.

    Example:
        >>> check_schedule("poly", power=2)
    """
    chosen = {"kind": name} | example_options(name, "schedule") | options
    schedule = RateSchedule(load_plan(RECIPE, {"train.schedule": chosen}).training)
    points = np.linspace(0, 1, 100, endpoint=False).tolist()
    rates = [schedule(point, point) for point in points]
    require(all(0 <= rate < math.inf for rate in rates), "a rate is negative or not finite")
    require(any(rates), "the rate is always 0")
    backwards = [schedule(point, point) for point in reversed(points)]
    require(backwards == rates[::-1], "it depends on earlier calls, so a run would not resume")


def check_augmentation(name: str, /, **options: Any) -> None:
    """Assert that an augmentation takes any bands, depth and nodata, and that a seed repeats it.

    Args:
        name: The augmentation's name.
        **options: Its options. Required ones default to their first `Field(examples=...)`.

    Example:
        >>> check_augmentation("blur", chance=1)
    """
    factory = _factory(name, "augmentation", options)
    for bands, is_deep, nodata in product((3, 1, 7), (False, True), (False, True)):
        pair = np.stack([_planes(bands, corner, nodata=nodata) for corner in (4, 12)])
        planes, other = to_floats(pair) if is_deep else pair
        case = f"{bands} band(s) of {planes.dtype}" + (" with nodata" if nodata else "")
        augment = Augmenter([factory], bands)
        try:
            forwards, backwards = (
                [augment(planes, SIZE, np.random.default_rng(seed), other.copy) for seed in seeds]
                for seeds in (range(VIEWS), reversed(range(VIEWS)))
            )
        except Exception as error:
            raise AssertionError(f"it fails on {case}: {error}") from error
        views = to_floats(np.stack(forwards))
        require(((views >= 0) & (views < 1.001)).all(), f"values leave [0, 1] on {case}")
        require(
            np.array_equal(forwards, backwards[::-1]),
            "a seed does not repeat it; draw only from `random`, and keep nothing between calls",
        )


def check_metric(name: str, /, **options: Any) -> None:
    """Assert that a metric is finite, prefers the right answer and ignores invalid pixels.

    Args:
        name: The metric's name.
        **options: Its options. Required ones default to their first `Field(examples=...)`.

    Example:
        >>> check_metric("boundary_iou", width=0.05)
    """
    metric = metric_functions({"name": name} | example_options(name, "metric") | options)[name]
    mask, valid = np.moveaxis(_planes(0, 4, nodata=True) > 0, 2, 0)
    for truth, found in product([mask, mask & False, mask | True], repeat=2):
        metric(found.astype(np.float32), truth, None)  # which refuses a value that is not finite
    right, wrong = (metric(found.astype(np.float32), mask, None) for found in (mask, ~mask))
    require(
        right < wrong if lower_is_better(name) else right > wrong,
        "the wrong answer is no worse than the right one; is its lower_is_better right?",
    )
    clean, stained = (metric(x.astype(np.float32), mask, valid) for x in (mask, mask | ~valid))
    require(math.isclose(clean, stained), "it counts pixels that are not valid")


def check_callback(name: str, /, **options: Any) -> None:
    """Train a tiny network with a callback, and assert that its state is saved and comes back.

    Args:
        name: The callback's name.
        **options: Its options. Required ones default to their first `Field(examples=...)`.

    Example:
        >>> check_callback("early_stopping", patience=1)
    """
    factory = _factory(name, "callback", options)
    with TemporaryDirectory() as scratch, console.capture():
        data = write_dataset(Path(scratch, "data"), train=6, test=0, size=SIZE)
        plain, watched = (
            train(
                RECIPE,
                data,
                Path(scratch, f"check-{len(callbacks)}"),
                overrides={"train.epochs": 2, "train.callbacks": callbacks},
                device="cpu",
                precision="fp32",
            )
            for callbacks in ([], [factory.dump("name")])
        )
        is_idle = weights_digest(plain.last).digest() == weights_digest(watched.last).digest()
        checkpoint = load_checkpoint(watched)
    assert checkpoint
    resumed, states = Callbacks([factory]), checkpoint["state"]["callbacks"]
    resumed.load_states(states)
    require(resumed.states() == states, "load_state_dict does not restore what state_dict gave")
    require(is_idle or resumed[0].affects_weights, "it changes the run; set affects_weights = True")


def _factory(name: str, kind: Kind, options: dict[str, Any]) -> Factory:
    options = example_options(name, kind) | options
    return Factory.configured(registry().find(name, kind), options, (name,))


def _planes(bands: int, corner: int, *, nodata: bool) -> Values:
    """A bright square on noise, its mask, and perhaps valid pixels that lack the last columns."""
    mask, valid = np.zeros((2, SIZE, SIZE, 1), np.uint8)
    mask[corner : corner + 12, corner : corner + 12], valid[:, :-6] = 255, 255
    image = mask // 2 + np.random.default_rng(0).integers(128, size=(SIZE, SIZE, bands))
    return np.dstack([image.astype(np.uint8), mask, valid][: 3 if nodata else 2])
