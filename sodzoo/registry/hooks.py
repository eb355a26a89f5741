"""The hooks that a plugin may implement. Each returns what it adds, by name."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

import pluggy

if TYPE_CHECKING:
    from torch import Tensor, nn
    from torch.optim import Optimizer

hookspec = pluggy.HookspecMarker("sodzoo")
hookimpl = pluggy.HookimplMarker("sodzoo")
"""Marks a plugin's hook: write `@sodzoo.hookimpl` above `def sodzoo_blocks()`."""


class Hooks(Protocol):
    @hookspec
    def sodzoo_blocks(self) -> "dict[str, type[nn.Module]]":
        """Modules from feature maps to feature maps."""

    @hookspec
    def sodzoo_backbones(self) -> "dict[str, type[nn.Module]]":
        """Subclasses of `sodzoo.Backbone`, from the image to a pyramid."""

    @hookspec
    def sodzoo_losses(self) -> "dict[str, type[nn.Module]]":
        """Modules from logits and a target to a scalar."""

    @hookspec
    def sodzoo_optimizers(self) -> "dict[str, Callable[..., Optimizer]]":
        """Functions from parameter groups to a torch optimiser."""

    @hookspec
    def sodzoo_schedules(self) -> dict[str, Callable[..., object]]:
        """Functions from progress and the epoch to a share of the learning rate."""

    @hookspec
    def sodzoo_augmentations(self) -> dict[str, Callable[..., object]]:
        """Functions from a `sodzoo.Sample` and a random generator to a `Sample`."""

    @hookspec
    def sodzoo_metrics(self) -> dict[str, Callable[..., object]]:
        """Functions from a map, its mask and the valid pixels to a number."""

    @hookspec
    def sodzoo_callbacks(self) -> dict[str, type]:
        """Subclasses of `sodzoo.Callback`."""

    @hookspec
    def sodzoo_recipes(self) -> dict[str, Path]:
        """YAML files."""

    @hookspec
    def sodzoo_importers(self) -> "dict[str, Callable[[dict[str, Tensor]], nn.Module]]":
        """Functions from the tensors of another project's checkpoint to a network."""
