"""Everything that the installed plugins offer."""

import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any, Literal, get_args

import pluggy

from sodzoo.registry.code_digest import code_digest
from sodzoo.registry.hooks import Hooks
from sodzoo.registry.neighbours import allow_neighbours
from sodzoo.utils.errors import SodzooError, unknown
from sodzoo.utils.files import PathLike
from sodzoo.utils.spelling import spelt

Kind = Literal[
    "block",
    "backbone",
    "loss",
    "optimizer",
    "schedule",
    "augmentation",
    "metric",
    "callback",
    "recipe",
    "importer",
]
PLURALS: dict[Kind, str] = {
    kind: "losses" if kind == "loss" else f"{kind}s" for kind in get_args(Kind)
}
TRAINING_KINDS = ("optimizer", "schedule", "augmentation", "metric", "callback")
# Entry-point groups. A plugin in the first may offer anything. The others are imported only to
# train or to score, and metrics have their own so that scoring saved maps needs no torch.
GROUPS = MAIN, TRAINING, METRICS = "sodzoo", "sodzoo.training", "sodzoo.metrics"


@dataclass(frozen=True)
class Entry:
    kind: Kind
    name: str
    value: Any
    plugin: str
    code: str | None = None  # a digest, taken before any of it has run. Built-ins have none


class Registry:
    """Imports each group of installed plugins when something that it may offer is asked for."""

    def __init__(self) -> None:
        self.failures: dict[str, str] = {}
        self._entries: list[Entry] = []
        self._origins: dict[str, str] = {}
        self._waiting = [point for group in GROUPS for point in entry_points(group=group)]

    @property
    def entries(self) -> list[Entry]:
        self._import(*GROUPS)
        return self._entries

    @property
    def plugins(self) -> dict[str, str]:
        """Each one's name, and the package or file that it came from."""
        self._import(*GROUPS)
        return self._origins

    def has_network_plugin(self, name: str) -> bool:
        self._import(MAIN)
        return name in self._origins

    def _import(self, *groups: str) -> None:
        while point := next((each for each in self._waiting if each.group in groups), None):
            self._waiting.remove(point)
            try:
                self._register(point.name, _origin(point), point.load)
            except SodzooError as error:
                self.failures[point.name] = str(error)

    def add(self, name: str, origin: str, load: Callable[[], object]) -> None:
        """Add a plugin that is not installed. It may not take the name of one that is."""
        self._import(*(point.group for point in self._waiting if point.name == name))
        self._register(name, origin, load)

    def _register(self, name: str, origin: str, load: Callable[[], object]) -> None:
        """Take in all that a plugin offers, or nothing if any part of it fails."""
        if name in self._origins:
            raise SodzooError(f"a plugin named {name!r} already comes from {self._origins[name]}")
        manager = pluggy.PluginManager("sodzoo")
        manager.add_hookspecs(Hooks)
        try:
            manager.register(load(), name)
            manager.check_pending()
            offered = [
                Entry(kind, key, value, name, _code_of(kind, value))
                for kind, plural in PLURALS.items()
                for offers in getattr(manager.hook, f"sodzoo_{plural}")()
                for key, value in offers.items()
            ]
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise SodzooError(f"plugin {name!r} ({origin}) failed to load: {cause}") from error
        if not offered:
            raise SodzooError(f"plugin {name!r} offers nothing; mark its hooks @sodzoo.hookimpl")
        self._entries += offered
        self._origins[name] = origin

    def of_kind(self, *kinds: Kind) -> list[Entry]:
        self._import(*(GROUPS if {*kinds} & {*TRAINING_KINDS} else [MAIN]))
        return sorted((e for e in self._entries if e.kind in kinds), key=lambda e: e.name)

    def find(self, name: str, *kinds: Kind) -> Entry:
        """The one entry of that name. A clash or a broken plugin matters only when it is needed."""
        entries = []
        if kinds == ("metric",):
            self._import(METRICS)
            entries = [e for e in self._entries if (e.kind, e.name) == ("metric", name)]
        entries = entries or self.of_kind(*kinds)
        named = [entry for entry in entries if entry.name == name]
        if kinds == ("loss",):
            # A stored model names its loss, and must open when a built-in one gains that name.
            named = [entry for entry in named if entry.code] or named
        match named:
            case [entry]:
                return entry
            case []:
                problem = unknown(kinds[0], name, {entry.name for entry in entries})
                adding = spelt(python="call sodzoo.add_plugin(FILE)", shell="add --plugin FILE")
                own = [f"If it is your own, {adding}."] if kinds != ("recipe",) else []
                raise SodzooError("\n".join([problem, *own, *self.failures.values()]))
            case rivals:
                owners = " and ".join(f"{e.plugin!r} ({self._origins[e.plugin]})" for e in rivals)
                raise SodzooError(f"{name!r} is offered by {owners}; remove or rename one")


def _origin(point: EntryPoint) -> str:
    return point.dist.name if point.dist else point.module


def _code_of(kind: Kind, value: Any) -> str | None:
    is_built_in = getattr(value, "__module__", "").startswith("sodzoo.")
    return None if kind in ("recipe", "importer") or is_built_in else code_digest(value)


LOADED_NS = time.time_ns()  # every plugin is imported after this
added_files: set[Path] = set()


@cache
def registry() -> Registry:
    return Registry()


def add_plugin(plugin: PathLike | ModuleType) -> None:
    """Add a plugin that is not installed.

    Args:
        plugin: A Python file, or a module that is already imported. A file can import the
            modules and packages beside it.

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
    allow_neighbours(path)
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
