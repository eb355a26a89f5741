"""Dotted overrides, as `--set` and a recipe's variants apply them."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import Any

from sodzoo.config.factory import at
from sodzoo.config.sources import IMAGE, Source
from sodzoo.config.training import name_key
from sodzoo.config.validation import as_list
from sodzoo.config.yaml_io import Document, Place, RecipeError, parse_yaml
from sodzoo.registry.plugins import registry
from sodzoo.utils.errors import SodzooError, unknown

WIRING = ("from", "replaces")  # what a node keeps when its block changes


def parse_assignments(assignments: Iterable[str]) -> dict[str, Any]:
    """Read `a.b=value` texts, whose values are YAML."""
    overrides: dict[str, Any] = {}
    for assignment in assignments:
        path, equals, value = (part.strip() for part in assignment.partition("="))
        if not (path and equals and value):
            raise SodzooError(f"--set {assignment!r} should look like train.lr=1e-4")
        overrides.pop(path, None)  # a repeated path applies where it was last given
        overrides[path] = parse_yaml(value, f"--set {path}").data
    return overrides


def parse_grid(assignments: Iterable[str]) -> dict[str, Any]:
    """Read `a.b=[x, y]` texts. A repeated path adds its values."""
    grid: dict[str, Any] = {}
    for assignment in assignments:
        for path, values in parse_assignments([assignment]).items():
            grid[path] = as_list(grid[path]) + as_list(values) if path in grid else values
    return grid


def apply(document: Document, path: str, value: Any, origin: str) -> None:
    put(document, tuple(path.split(".")), value, origin)


def put(document: Document, place: Place, value: Any, origin: str) -> None:
    """Change the document in place, and remember who did."""
    document.origins.rewritten(place, origin)
    value = deepcopy(value)
    is_node = len(place) == 2 and place[0] == "net"
    with document.origins.blame():
        parent = _parent(document.data, place)
        key = _key(parent, place)
        if value is None:
            if isinstance(parent, dict) and key not in parent:
                raise RecipeError(place, f"nothing to delete: {unknown('key', key, parent)}")
            del parent[key]
        elif not isinstance(parent, dict):
            parent[key] = value
        elif is_node and isinstance(value, dict) and "after" in value:
            _insert(document.data, place, value)
        elif is_node and key in parent:
            new = {"block": value} if isinstance(value, str) else value
            parent[key] = _wiring(parent[key]) | new if isinstance(new, dict) else new
        elif key == "block" and parent.get("block") != value:
            kept = _wiring(parent)
            parent.clear()
            parent.update(block=value, **kept)
        else:
            parent[key] = value


def spelt_out(place: Place, value: Any) -> Any:
    """The mapping that a bare name stands for, so that it can take options."""
    key = naming_key(place)
    return {key: value} if key and isinstance(value, str) else value


def naming_key(place: Place) -> str | None:
    """The key by which a mapping at this place says what it is."""
    is_module = len(place) > 1 and place[0] in ("net", "outputs")
    return "block" if is_module else name_key(place)


def _wiring(node: Any) -> dict[str, Any]:
    return {key: node[key] for key in WIRING if key in node} if isinstance(node, dict) else {}


def _key(container: Any, place: Place) -> Any:
    if isinstance(container, dict):
        return place[-1]
    if not isinstance(container, list):
        raise RecipeError(place, f"{'.'.join(place[:-1])} is {container!r}, which has no parts")
    if not (place[-1].isdecimal() and int(place[-1]) < len(container)):
        raise RecipeError(place, f"this is a list; give an index below {len(container)}")
    return int(place[-1])


def _parent(data: Any, place: Place) -> Any:
    for depth in range(1, len(place)):
        key = _key(data, place[:depth])
        if isinstance(data, dict) and data.get(key) is None:
            if depth == 2 and place[0] == "net":
                raise RecipeError(place, unknown("node", key, data))
            data[key] = {}
        data[key] = spelt_out(place[:depth], data[key])
        data = data[key]
    return data


def _insert(data: dict[str, Any], place: Place, node: dict[str, Any]) -> None:
    """Put a node after another, so that whatever read that one reads the new one.

    After some of a node's levels, it replaces those and passes the others on.
    """
    with at((*place, "after")):
        name, source = place[1], Source.parse(str(node.pop("after")))
    after = source.node
    if name in data["net"]:
        raise RecipeError(place, f"{name!r} is already a node; give the new one another name")
    if after not in data["net"]:
        raise RecipeError(place, unknown("node", after, data["net"]))
    net, above = {}, IMAGE
    for existing, use in data["net"].items():
        net[existing] = use if isinstance(use, dict) else {"block": use}
        if above == after and not _is_backbone(net[existing]) and not _wiring(net[existing]):
            net[existing]["from"] = after
        if existing == after:
            net[name] = {"from" if source.text == after else "replaces": source.text} | node
        above = existing
    data["net"] = net

    # What feeds the new node must go on reading the old one, or there would be a cycle.
    feeders = _feeders(net, name)
    readers = [use for key, use in net.items() if key not in feeders]
    readers += data["outputs"].values() if isinstance(data.get("outputs"), dict) else []
    for reader in readers:
        for key, value in _wiring(reader).items():
            reader[key] = _renamed(value, after, name)


def _is_backbone(node: dict[str, Any]) -> bool:
    return any(entry.name == node.get("block") for entry in registry().of_kind("backbone"))


def _renamed(sources: Any, old: str, new: str) -> Any:
    if isinstance(sources, list | tuple):
        return [_renamed(source, old, new) for source in sources]
    read, bracket, levels = str(sources).partition("[")
    return new + bracket + levels if read.strip() == old else sources


def _feeders(net: Mapping[str, dict[str, Any]], name: str) -> set[str]:
    above = dict(zip(net, [IMAGE, *net], strict=False))
    found, waiting = set(), [name]
    while waiting:
        if (current := waiting.pop()) in net and current not in found:
            found.add(current)
            for sources in _wiring(net[current]).values() or [above[current]]:
                waiting += [str(source).partition("[")[0].strip() for source in as_list(sources)]
    return found
