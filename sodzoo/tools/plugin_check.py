"""Runs the contract of `sodzoo.testing` on all that one plugin offers."""

import sys
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path

from sodzoo import testing
from sodzoo.config.loading import load_plan
from sodzoo.registry.plugins import Entry, add_plugin, registry
from sodzoo.utils.errors import SodzooError, unknown

CHECKS: dict[str, Callable[..., None]] = {
    "block": testing.check_block,
    "backbone": testing.check_backbone,
    "loss": testing.check_loss,
    "optimizer": testing.check_optimizer,
    "schedule": testing.check_schedule,
    "augmentation": testing.check_augmentation,
    "metric": testing.check_metric,
    "callback": testing.check_callback,
}


def check_plugin(name: str) -> Iterator[tuple[str, str | None]]:
    """Each thing checked, and its fault if it has one. `name` may be a Python file."""
    if name.endswith(".py"):
        add_plugin(name)
        name = Path(name).stem
    if name not in registry().plugins:
        raise SodzooError(
            registry().failures.get(name) or unknown("plugin", name, registry().plugins)
        )
    for entry in registry().entries:
        if entry.plugin == name:
            for label, check in _checks(entry):
                try:
                    with redirect_stdout(sys.stderr):  # what a plugin prints is no result
                        check()
                    yield label, None
                except Exception as error:  # a plugin's code can raise anything
                    yield label, str(error) or type(error).__name__


def _checks(entry: Entry) -> Iterator[tuple[str, Callable[[], None]]]:
    label = f"{entry.kind} {entry.name}"
    if entry.kind in CHECKS:
        yield label, partial(CHECKS[entry.kind], entry.name)
    elif entry.kind == "recipe":
        yield label, partial(testing.check_recipe, entry.name)
        for variant in load_plan(entry.name).recipe.variants:
            yield (
                f"{label} --variant {variant}",
                partial(testing.check_recipe, entry.name, variant=variant),
            )
