"""Everything that the installed plugins offer."""

import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.metadata import entry_points
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any, Literal

import pluggy

from sodzoo.registry.code_digest import code_digest
from sodzoo.registry.hooks import Hooks
from sodzoo.utils.errors import SodzooError, unknown
from sodzoo.utils.files import PathLike

Kind = Literal["block", "backbone", "loss", "recipe", "importer"]
HOOKS: dict[Kind, str] = {
    "block": "sodzoo_blocks",
    "backbone": "sodzoo_backbones",
    "loss": "sodzoo_losses",
    "recipe": "sodzoo_recipes",
    "importer": "sodzoo_importers",
}


@dataclass(frozen=True)
class Entry:
    kind: Kind
    name: str
    value: Any
    plugin: str
    code: str | None = None  # a digest, taken before any of it has run. Built-ins have none


class Registry:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.plugins: dict[str, str] = {}  # name → the package or file that it came from
        self.failures: dict[str, str] = {}

    def add(self, name: str, origin: str, load: Callable[[], object]) -> None:
        """Take in all that a plugin offers, or nothing if any part of it fails."""
        if name in self.plugins:
            raise SodzooError(f"a plugin named {name!r} already comes from {self.plugins[name]}")
        manager = pluggy.PluginManager("sodzoo")
        manager.add_hookspecs(Hooks)
        try:
            manager.register(load(), name)
            manager.check_pending()
            offered = [
                Entry(kind, key, value, name, _code_of(kind, value))
                for kind, hook in HOOKS.items()
                for offers in getattr(manager.hook, hook)()
                for key, value in offers.items()
            ]
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise SodzooError(f"plugin {name!r} ({origin}) failed to load: {cause}") from error
        if not offered:
            raise SodzooError(f"plugin {name!r} offers nothing; mark its hooks @sodzoo.hookimpl")
        self.entries += offered
        self.plugins[name] = origin

    def of_kind(self, *kinds: Kind) -> list[Entry]:
        return sorted((e for e in self.entries if e.kind in kinds), key=lambda e: e.name)

    def find(self, name: str, *kinds: Kind) -> Entry:
        """The one entry of that name. A clash or a broken plugin matters only when it is needed."""
        entries = self.of_kind(*kinds)
        match [entry for entry in entries if entry.name == name]:
            case [entry]:
                return entry
            case []:
                problem = unknown(kinds[0], name, {entry.name for entry in entries})
                raise SodzooError("\n".join([problem, *self.failures.values()]))
            case rivals:
                owners = " and ".join(f"{e.plugin!r} ({self.plugins[e.plugin]})" for e in rivals)
                raise SodzooError(f"{name!r} is offered by {owners}; remove or rename one")


def _code_of(kind: Kind, value: Any) -> str | None:
    is_built_in = getattr(value, "__module__", "").startswith("sodzoo.")
    return None if kind in ("recipe", "importer") or is_built_in else code_digest(value)


LOADED_NS = time.time_ns()  # every plugin is imported after this
added_files: set[Path] = set()  # apart from the registry, whose plugins import torch


@cache
def registry() -> Registry:
    installed = Registry()
    for point in entry_points(group="sodzoo"):
        try:
            installed.add(point.name, point.dist.name if point.dist else point.module, point.load)
        except SodzooError as error:
            installed.failures[point.name] = str(error)
    return installed


def add_plugin(plugin: PathLike | ModuleType) -> None:
    """Add a plugin that is not installed.

    Args:
        plugin: A Python file, or a module that is already imported.

    Example:
        >>> sodzoo.add_plugin("my_blocks.py")
    """
    if isinstance(plugin, ModuleType):
        registry().add(plugin.__name__, f"module {plugin.__name__}", lambda: plugin)
    elif (path := Path(plugin).resolve()) not in added_files:
        registry().add(path.stem, path.name, lambda: _import_file(path))
        added_files.add(path)


def _import_file(path: Path) -> ModuleType:
    spec = spec_from_file_location(f"sodzoo_plugin_{path.stem}", path)
    if spec is None or spec.loader is None:
        raise ImportError("it is not a Python file")
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
