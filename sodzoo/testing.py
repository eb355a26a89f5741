"""The contract that every block, backbone, loss and recipe keeps. Plugins can run it too."""

import math
from collections.abc import Mapping
from tempfile import TemporaryDirectory
from typing import Any

import torch

from sodzoo.core.builder import build
from sodzoo.core.errors import SodzooError
from sodzoo.core.factory import Factory
from sodzoo.core.loading import RecipeLike
from sodzoo.core.network import Network
from sodzoo.core.recipe import Use
from sodzoo.core.registry import Kind, registry
from sodzoo.core.runtime import Runtime
from sodzoo.core.signature import signature_of
from sodzoo.inference.model import Model, load
from sodzoo.training.objective import Objective

SIZE = 64
ODD_SIZES = [(65, 65), (49, 83)]


def check_block(name: str, /, **options: Any) -> None:
    check_recipe(recipe_around(name, **options))


def recipe_around(name: str, /, **options: Any) -> dict[str, Any]:
    """A small network that feeds a block a pyramid of unequal widths."""
    inputs = signature_of(registry().find(name, "block").value).inputs
    one_map = "backbone[0]" if any(each.whole for each in inputs) else "backbone"
    sources = ["backbone" if each.whole else one_map for each in inputs if each.required]
    checked = {"block": name, "from": sources or "backbone"} | _examples(name, "block") | options
    return {
        "net": {"backbone": {"block": "timm", "name": "test_resnet"}, "checked": checked},
        "outputs": {"saliency": {"from": ["checked", "backbone"]}},
        "input": {"size": SIZE},
    }


def check_backbone(name: str, /, *, input_size: int = SIZE, **options: Any) -> None:
    net = {"backbone": {"block": name} | _examples(name, "backbone") | options}
    outputs = {"saliency": {"from": "backbone"}}
    check_recipe({"net": net, "outputs": outputs, "input": {"size": 224}}, size=input_size)


def check_loss(name: str, /, **options: Any) -> None:
    """A loss is a finite scalar with a finite gradient, and is lower for the right answer."""
    loss = Factory.of(Use(block=name, **_examples(name, "loss") | options), (name,), "loss").make()
    square = torch.zeros(2, 1, 33, 47)
    square[..., 8:20, 10:30] = 1
    for kind, target in {
        "an empty": 0 * square,
        "a full": 0 * square + 1,
        "a mixed": square,
    }.items():
        right = (200 * target - 100).requires_grad_()
        best, worst = loss(right, target), loss(-right, target)
        (gradient,) = torch.autograd.grad(best + worst, right)
        _require(best.dim() == 0, "the loss is not a scalar")
        _require(
            _finite(best, worst, gradient), f"the loss or gradient is not finite on {kind} mask"
        )
        _require(best < worst, f"the wrong answer is no worse than the right one on {kind} mask")


def check_recipe(
    recipe: RecipeLike,
    overrides: Mapping[str, Any] | None = None,
    *,
    variant: str | None = None,
    size: int = SIZE,
) -> None:
    """Forward, gradients, odd sizes, bfloat16, and saving and loading. Nothing is downloaded."""
    torch.manual_seed(0)
    try:
        network = build(recipe, {**(overrides or {}), "input.size": size}, variant=variant)
    except SodzooError:  # some backbones will not take a small size
        network = build(recipe, overrides, variant=variant)
    size = network.plan.recipe.input.size
    for precision in ("fp32", "bf16"):
        _check_training(network, Runtime.choose("cpu", precision), size)
    _check_sizes(network.eval(), size)
    _check_round_trip(network, size)


def _examples(name: str, kind: Kind) -> dict[str, Any]:
    options = signature_of(registry().find(name, kind).value).options
    return {key: option.examples[0] for key, option in options.items() if option.examples}


def _check_training(network: Network, runtime: Runtime, size: int) -> None:
    runtime.place(network).train().zero_grad()
    with runtime.autocast():
        logits = network(runtime.send(torch.randint(256, (2, size, size, 3), dtype=torch.uint8)))
    mask = (torch.rand(2, 1, size, size) > 0.5).float()
    torch.stack([*Objective(network.plan)(logits, mask).values()]).sum().backward()
    for name, parameter in network.named_parameters():
        if parameter.requires_grad:
            sound = parameter.grad is not None and _finite(parameter.grad)
            _require(sound, f"{name} has no finite gradient in {runtime.precision}")


@torch.no_grad()
def _check_sizes(network: Network, size: int) -> None:
    backbones = network.backbones().values()
    multiple = math.lcm(*(backbone.size_multiple for backbone in backbones))
    odd = [] if any(backbone.fixed_size for backbone in backbones) else ODD_SIZES
    for sides in [(size, size), *odd]:
        height, width = (multiple * math.ceil(side / multiple) for side in sides)
        logits = network(torch.rand(1, 3, height, width))
        fits = logits.shape == (1, 1, height, width) and _finite(logits)
        _require(fits, f"a {height}×{width} image gives no finite map of its size")


def _check_round_trip(network: Network, size: int) -> None:
    image = torch.rand(size, size, 3).numpy()
    model = Model(network, device="cpu", precision="fp32")
    with TemporaryDirectory() as folder:
        loaded = load(model.save(folder), device="cpu", precision="fp32", engine="torch")
        same = (model.predict(image) == loaded.predict(image)).all()
    _require(same, "the prediction changes when the model is saved and loaded")


def _finite(*tensors: torch.Tensor) -> bool:
    return all(x.isfinite().all() for x in tensors)


def _require(holds: object, fault: str) -> None:
    if not holds:
        raise AssertionError(fault)
