"""The contract of blocks, backbones, losses and recipes."""

import math
from collections.abc import Mapping
from contextlib import suppress
from tempfile import TemporaryDirectory
from typing import Any

import torch

from sodzoo.config.factory import Factory
from sodzoo.config.loading import RecipeLike
from sodzoo.config.validation import Use
from sodzoo.inference.model import Model, load
from sodzoo.nn.builder import build
from sodzoo.nn.devices import Runtime
from sodzoo.nn.network import Network
from sodzoo.registry.plugins import registry
from sodzoo.registry.signature import signature_of
from sodzoo.testing.common import example_options, require
from sodzoo.training.loss import RecipeLoss
from sodzoo.utils.errors import SodzooError

SIZE = 64
WHOLE_PATCHES = 112  # for transformers with patches of 14 or 16
ODD_SIZES = [(65, 65), (49, 83)]


def check_block(name: str, /, **options: Any) -> None:
    """Run `check_recipe` on a small network around a block.

    Args:
        name: The block's name.
        **options: Its options. Required ones default to their first `Field(examples=...)`.

    Example:
        >>> check_block("cbam", kernel=3)
    """
    check_recipe(recipe_around(name, **options))


def recipe_around(name: str, /, **options: Any) -> dict[str, Any]:
    """A small network that feeds a block a pyramid of unequal widths."""
    inputs = signature_of(registry().find(name, "block").value).inputs
    one_map = "backbone[0]" if any(each.whole for each in inputs) else "backbone"
    sources = ["backbone" if each.whole else one_map for each in inputs if each.required]
    checked = (
        {"block": name, "from": sources or "backbone"} | example_options(name, "block") | options
    )
    return {
        "net": {"backbone": {"block": "timm", "name": "test_resnet"}, "checked": checked},
        "outputs": {"saliency": {"from": ["checked", "backbone"]}},
        "input": {"size": SIZE},
    }


def check_backbone(name: str, /, *, input_size: int = SIZE, **options: Any) -> None:
    """Run `check_recipe` on a backbone with a head on each level.

    Args:
        name: The backbone's name.
        input_size: The side of the images to check it on.
        **options: Its options. Required ones default to their first `Field(examples=...)`.

    Example:
        >>> check_backbone("timm", name="test_resnet")
    """
    net = {"backbone": {"block": name} | example_options(name, "backbone") | options}
    outputs = {"saliency": {"from": "backbone"}}
    check_recipe({"net": net, "outputs": outputs, "input": {"size": 224}}, size=input_size)


def check_loss(name: str, /, **options: Any) -> None:
    """Assert that a loss is a finite scalar with a finite gradient, and prefers the right answer.

    Args:
        name: The loss's name.
        **options: Its options. Required ones default to their first `Field(examples=...)`.

    Example:
        >>> check_loss("iou")
    """
    loss = Factory.of(
        Use(block=name, **example_options(name, "loss") | options), (name,), "loss"
    ).make()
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
        require(best.dim() == 0, "the loss is not a scalar")
        require(
            _finite(best, worst, gradient), f"the loss or gradient is not finite on {kind} mask"
        )
        require(best < worst, f"the wrong answer is no worse than the right one on {kind} mask")


def check_recipe(
    recipe: RecipeLike,
    overrides: Mapping[str, Any] | None = None,
    *,
    variant: str | None = None,
    size: int = SIZE,
) -> None:
    """Assert sound gradients, odd sizes, bfloat16, and saving and loading. Nothing is downloaded.

    Args:
        recipe: A name from `list_recipes`, a YAML file, or a dict of the same form.
        overrides: Changes to the recipe by dotted path, as in `{"train.lr": 3e-4}`.
        variant: One of the recipe's named sets of changes, applied before `overrides`.
        size: The side of the images to check it on, if its backbone takes that.

    Example:
        >>> check_recipe("small.yaml")
    """
    torch.manual_seed(0)
    for side in (size, WHOLE_PATCHES):
        with suppress(SodzooError):
            network = build(recipe, {**(overrides or {}), "input.size": side}, variant=variant)
            break
    else:  # some backbones will not take a small size
        network = build(recipe, overrides, variant=variant)
    size = network.plan.recipe.input.size
    for precision in ("fp32", "bf16"):
        _check_training(network, Runtime.choose("cpu", precision), size)
    _check_sizes(network.eval(), size)
    _check_round_trip(network, size)


def _check_training(network: Network, runtime: Runtime, size: int) -> None:
    runtime.place(network).train().zero_grad()
    with runtime.autocast():
        logits = network(
            runtime.send(
                torch.randint(
                    256, (2, size, size, network.plan.recipe.input.channels), dtype=torch.uint8
                )
            )
        )
    mask = (torch.rand(2, 1, size, size) > 0.5).float()
    torch.stack([*RecipeLoss(network.plan)(logits, mask).values()]).sum().backward()
    for name, parameter in network.named_parameters():
        if parameter.requires_grad:
            sound = parameter.grad is not None and _finite(parameter.grad)
            require(sound, f"{name} has no finite gradient in {runtime.precision}")


@torch.no_grad()
def _check_sizes(network: Network, size: int) -> None:
    backbones = network.backbones().values()
    multiple = math.lcm(*(backbone.size_multiple for backbone in backbones))
    odd = [] if any(backbone.fixed_size for backbone in backbones) else ODD_SIZES
    for sides in [(size, size), *odd]:
        height, width = (multiple * math.ceil(side / multiple) for side in sides)
        logits = network(torch.rand(1, network.plan.recipe.input.channels, height, width))
        fits = logits.shape == (1, 1, height, width) and _finite(logits)
        require(fits, f"a {height}×{width} image gives no finite map of its size")


def _check_round_trip(network: Network, size: int) -> None:
    image = torch.randint(256, (size, size, network.plan.recipe.input.channels)).byte().numpy()
    model = Model(network, device="cpu", precision="fp32")
    with TemporaryDirectory() as folder:
        loaded = load(model.save(folder), device="cpu", precision="fp32", engine="torch")
        same = (model.predict(image) == loaded.predict(image)).all()
    require(same, "the prediction changes when the model is saved and loaded")


def _finite(*tensors: torch.Tensor) -> bool:
    return all(x.isfinite().all() for x in tensors)
