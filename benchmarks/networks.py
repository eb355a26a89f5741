"""The networks alone, beside plain float32 and beside segmentation-models-pytorch."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np
import torch
import torch.nn.functional as F
from common import Setting, medians, row, script
from PIL import Image

import sodzoo
from sodzoo.config.loading import load_plan
from sodzoo.data.frames import Frames
from sodzoo.io.arrays import to_square
from sodzoo.nn.devices import Runtime
from sodzoo.store.locate import bundled_models
from sodzoo.tools.bench.baseline import Baseline
from sodzoo.training.batches import BatchLoader
from sodzoo.training.distributed import SINGLE_PROCESS
from sodzoo.training.trainer import Trainer

RECIPES = ["lite", "gsanet", "ieam"]
BACKBONES = ["mobilenetv3_large_100", "resnet18"]
PLAIN = "plain float32"


def recipes(_: Setting) -> Iterator[str]:
    for name in RECIPES:
        report = sodzoo.benchmark(name, seconds=3)
        ours, plain = report["latency_ms"] / 1000, report["baseline_latency_ms"] / 1000
        yield row(f"{name}, one image on {report['engine']}", ours, plain, PLAIN)
        batch = report["throughput"][-1]
        ours, plain = 1 / batch["images_per_s"], 1 / batch["baseline_images_per_s"]
        yield row(f"{name}, an image in a batch of 8", ours, plain, PLAIN)
        ours, plain = 1 / report["train_images_per_s"], 1 / report["baseline_train_images_per_s"]
        yield row(f"{name}, an image in training", ours, plain, PLAIN)
        alone = float(script("plain_training.py", name)().stdout)
        yield row(f"{name}, an image in training", ours, alone, f"{PLAIN} in its own process")
        yield row(
            f"{name}, a whole process ({report['peak_memory_mb']:.0f} MB)", report["startup_s"]
        )
        yield row(f"{name}, the matrix-product limit", report["macs"] / _macs_per_second())


def integers(_: Setting) -> Iterator[str]:
    """With every layer in int8 that can be. A calibration may keep some in float."""
    for name in RECIPES:
        for precision in ("auto", "int8"):
            report = sodzoo.benchmark(name, batches=[1], training=False, precision=precision)
            ours, plain = report["latency_ms"] / 1000, report["baseline_latency_ms"] / 1000
            yield row(f"{name}, one image in {report['precision']}", ours, plain, PLAIN)


def _macs_per_second(side: int = 2048) -> float:
    runtime = Runtime.choose()
    matrix = torch.randn(side, side, device=runtime.device)
    with runtime.autocast():
        matrix = matrix @ matrix
    return side**3 / medians({"product": lambda: (matrix @ matrix, runtime.wait())})["product"]


def peers(setting: Setting) -> Iterator[str]:
    import segmentation_models_pytorch as smp

    def their_step(network: torch.nn.Module, optimizer: torch.optim.Optimizer) -> None:
        F.binary_cross_entropy_with_logits(network.train()(images), images[:, :1]).backward()
        optimizer.step()
        optimizer.zero_grad()

    size = sodzoo.load().config.preprocessing.size
    samples = np.random.default_rng(0).integers(0, 256, (8, size, size, 4), np.uint8)
    images = torch.rand(8, 3, size, size)
    for backbone in BACKBONES:
        network = sodzoo.build("lite", {"net.backbone.name": backbone})
        folder = sodzoo.Model(network).save(setting.scratch / backbone)
        trainer = Trainer(network, Runtime.choose("cpu"))
        predict = {"ours": _one_image(folder)}
        learn = {"ours": partial(trainer.step, torch.from_numpy(samples), 0.01, 0)}
        for name, kind in {"U-Net": smp.Unet, "FPN": smp.FPN}.items():
            peer = kind(f"tu-{backbone}", encoder_weights=None)
            predict[name] = partial(peer.predict, images[:1])
            learn[name] = partial(their_step, peer, torch.optim.Adam(peer.parameters()))
        for work, calls in {"one image": predict, "a training step": learn}.items():
            ours = (times := medians(calls, 2)).pop("ours")
            for name, theirs in times.items():
                yield row(f"lite on {backbone}, {work}", ours, theirs, f"smp's {name}")


def models(_: Setting) -> Iterator[str]:
    calls = {name: _one_image(name) for name in bundled_models()}
    for name, seconds in medians(calls, 6).items():
        yield row(f"{name}, one image", seconds)


def blocks(setting: Setting) -> Iterator[str]:
    """What each block of the papers adds to the time of `plain`."""
    predict, learn = {}, {}
    for variant in [None, *load_plan("plain").recipe.variants]:
        network = sodzoo.build("plain", variant=variant)
        name, size = network.plan.recipe.name, network.plan.recipe.input.size
        predict[name] = _one_image(sodzoo.Model(network).save(setting.scratch / name))
        samples = torch.randint(256, (network.plan.recipe.train.batch, size, size, 4)).byte()
        learn[name] = partial(Trainer(network, Runtime.choose("cpu")).step, samples, 0.01, 0)
    for work, calls in {"one image": predict, "a training step": learn}.items():
        for name, seconds in medians(calls, 12).items():
            yield row(f"{name}, {work}", seconds)


def _one_image(model: str | Path) -> Callable[[], object]:
    loaded = sodzoo.load(model, engine="openvino")
    return partial(loaded.engine_for(1), loaded.preprocessing.noise(1))


def gpu(setting: Setting) -> Iterator[str]:
    for name in RECIPES:
        report = sodzoo.benchmark(
            name,
            batches=[1],
            seconds=1,
            training=False,
            engine="compile" if name == "gsanet" else "cuda-graph",
        )
        ours, plain = report["latency_ms"] / 1000, report["baseline_latency_ms"] / 1000
        yield row(f"{name}, one image on {report['engine']}", ours, plain, PLAIN)
        yield from fed_from_files(name, setting)


def fed_from_files(name: str, setting: Setting, steps: int = 8) -> Iterator[str]:
    """Both sides decode every file, with no cache. The plain one does so between its steps."""
    network, runtime = sodzoo.build(name), Runtime.choose()
    recipe, baseline = network.plan.recipe, Baseline(network, runtime.device)
    batch, size = recipe.train.batch, recipe.input.size
    pairs = sodzoo.Dataset(setting.data).training_pairs()[0][: steps * batch]
    model = sodzoo.load(sodzoo.Model(network).save(setting.scratch / name))
    trainer, loader = (
        Trainer(network, runtime),
        BatchLoader(Frames(pairs, model.preprocessing), network.plan.training, 0, SINGLE_PROCESS),
    )

    def plain_batches() -> Iterator[tuple[torch.Tensor, torch.Tensor]]:
        for start in range(0, len(pairs), batch):
            squares = [
                to_square(np.asarray(Image.open(pair.image).convert("RGB")), size)
                for pair in pairs[start : start + batch]
            ]
            images = (torch.from_numpy(np.stack(squares)).permute(0, 3, 1, 2) / 255).contiguous()
            yield images, images[:, :1]

    def learn() -> None:
        for number, samples in zip(
            range(steps), loader.steps(0, pinned=runtime.is_cuda), strict=False
        ):
            trainer.step(samples, 0.01, number)
        runtime.wait()

    races = {
        "predicting": (
            partial(model.predict, [pair.image for pair in pairs]),
            lambda: [baseline.predict(images) for images, _ in plain_batches()],
        ),
        "training": (learn, lambda: [baseline.learn(*each) for each in plain_batches()]),
    }
    for work, (ours, plain) in races.items():
        times = medians({"ours": ours, "plain": plain})
        yield row(f"{name}, {work} on {len(pairs)} files", *times.values(), PLAIN)
