"""Lets a plugin file import the modules and packages beside it.

Its folder never joins `sys.path`. Only the neighbours that it names in an import become
importable, and only where nothing installed has that name.
"""

import ast
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec
from pathlib import Path

from sodzoo.utils.console import console

folders: dict[str, Path] = {}  # each neighbour's name → the folder that holds it


class NeighbourFinder:
    @staticmethod
    def find_spec(name: str, *_: object) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [str(folders[name])]) if name in folders else None


def allow_neighbours(plugin: Path) -> None:
    folder, waiting = plugin.parent, [plugin]
    found: set[str] = set()
    while waiting:
        for name in set(_imported_names(waiting.pop())) - found:
            if (spec := PathFinder.find_spec(name, [str(folder)])) and _is_reachable(spec, plugin):
                found.add(name)
                waiting += [folder / f"{name}.py", *(folder / name).rglob("*.py")]
    folders.update(dict.fromkeys(found, folder))
    if found and NeighbourFinder not in sys.meta_path:
        sys.meta_path.append(NeighbourFinder)


def _imported_names(file: Path) -> Iterator[str]:
    with suppress(OSError, SyntaxError):  # Python reports these, if the file is ever imported
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield node.module.partition(".")[0]


def _is_reachable(neighbour: ModuleSpec, plugin: Path) -> bool:
    """Whether importing its name gives this neighbour, and not some other module."""
    name, folder = neighbour.name, plugin.parent
    if folders.get(name, folder) != folder:
        raise ImportError(
            f"it imports {name!r} from {folder}, and another plugin imports {name!r} from "
            f"{folders[name]}; rename one of them"
        )
    if (rival := find_spec(name)) is None or _places(rival) & _places(neighbour):
        return True
    if neighbour.origin and name != plugin.stem:  # a mere folder is often a clone, or data
        console.print(
            f"Note: in {plugin.name}, `import {name}` gives {rival.origin or 'another package'} "
            f"and not {neighbour.origin}. Rename the latter to use it."
        )
    return False


def _places(spec: ModuleSpec) -> set[Path]:
    places = [spec.origin, *(spec.submodule_search_locations or [])]
    return {Path(place).resolve() for place in places if place}
