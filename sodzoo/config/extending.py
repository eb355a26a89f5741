"""`extends`: a recipe written as its differences from another."""

from typing import Any

from sodzoo.config import overrides
from sodzoo.config.yaml_io import Document, Place

# These describe one recipe. A parent's variant, for one, could bypass a node that the child adds.
NOT_INHERITED = ("name", "description", "variants")


def extend(parent: Document, child: Document) -> None:
    """Turn `parent` into the whole of `child`, in place. Each value keeps its file and line."""
    for key in NOT_INHERITED:
        parent.data.pop(key, None)
    parent.origins[()] = child.origins.of(())
    for key, value in child.data.items():
        if value is not None:  # a section with nothing under it changes nothing
            _merge(parent, child, (key,), parent.data, value)


def _merge(
    parent: Document, child: Document, place: Place, inherited: dict[str, Any], value: Any
) -> None:
    key, origin = place[-1], child.origins.of(place)
    mapping = overrides.spelt_out(place, inherited.get(key))
    if isinstance(mapping, dict) and _only_adjusts(place, value):
        inherited[key] = mapping
        parent.origins[place] = origin
        for name, part in value.items():
            # Looked up anew, since inserting a node replaces the mapping of nodes.
            _merge(parent, child, (*place, name), inherited[key], part)
        return
    if value is None and key not in inherited and not _is_node_or_output(place):
        inherited[key] = None  # there is nothing to delete, so it is the setting's value
    else:
        overrides.put(parent, place, value, origin)
    parent.origins.update({at: by for at, by in child.origins.items() if at[: len(place)] == place})


def _only_adjusts(place: Place, value: Any) -> bool:
    """A mapping that says what it is replaces the parent's, whose options might not fit it."""
    return isinstance(value, dict) and overrides.naming_key(place) not in value


def _is_node_or_output(place: Place) -> bool:
    return len(place) == 2 and place[0] in ("net", "outputs")
