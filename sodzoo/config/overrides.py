"""Dotted overrides, as `--set` and a recipe's variants apply them."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import Any

from sodzoo.config.sources import IMAGE
from sodzoo.config.validation import as_list
from sodzoo.config.yaml_io import Document, Place, RecipeError, parse_yaml
from sodzoo.utils.errors import SodzooError, unknown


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
    """Change the document in place, and remember who did."""
    place = tuple(path.split("."))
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
            parent[key] = _only(parent[key], "from") | new if isinstance(new, dict) else new
        elif key == "block" and parent.get("block") != value:
            kept = _only(parent, "from")
            parent.clear()
            parent.update(block=value, **kept)
        else:
            parent[key] = value


def _only(node: Any, key: str) -> dict[str, Any]:
    return {key: node[key]} if isinstance(node, dict) and key in node else {}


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
        if isinstance(data, dict) and key not in data:
            if depth == 2 and place[0] == "net":
                raise RecipeError(place, unknown("node", key, data))
            data[key] = {}
        elif isinstance(data[key], str) and place[0] != "train":
            data[key] = {"block": data[key]}
        data = data[key]
    return data


def _insert(data: dict[str, Any], place: Place, node: dict[str, Any]) -> None:
    """Put a node after another, so that whatever read that one reads the new one."""
    name, after = place[1], str(node.pop("after"))
    if name in data["net"]:
        raise RecipeError(place, f"{name!r} is already a node; give the new one another name")
    if after not in data["net"]:
        raise RecipeError(place, unknown("node", after, data["net"]))
    net, above = {}, IMAGE
    for existing, use in data["net"].items():
        net[existing] = use if isinstance(use, dict) else {"block": use}
        if above == after:
            net[existing].setdefault("from", after)
        if existing == after:
            net[name] = {"from": after} | node
        above = existing
    data["net"] = net

    # What feeds the new node must go on reading the old one, or there would be a cycle.
    feeders = _feeders(net, name)
    readers = [use for key, use in net.items() if key not in feeders]
    readers += data["outputs"].values() if isinstance(data.get("outputs"), dict) else []
    for reader in readers:
        if isinstance(reader, dict) and "from" in reader:
            sources = [str(source).partition("[") for source in as_list(reader["from"])]
            reader["from"] = [
                (name if read.strip() == after else read) + bracket + levels
                for read, bracket, levels in sources
            ]


def _feeders(net: Mapping[str, dict[str, Any]], name: str) -> set[str]:
    above = dict(zip(net, [IMAGE, *net], strict=False))
    found, waiting = set(), [name]
    while waiting:
        if (current := waiting.pop()) in net and current not in found:
            found.add(current)
            sources = as_list(net[current].get("from", above[current]))
            waiting += [str(source).partition("[")[0].strip() for source in sources]
    return found
