"""From a recipe's name, a variant and overrides to a plan."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from pathlib import Path
from typing import Any

from sodzoo.config import overrides
from sodzoo.config.plan import Plan
from sodzoo.config.recipe import Recipe
from sodzoo.config.yaml_io import Document, read_yaml
from sodzoo.registry.plugins import registry
from sodzoo.utils.errors import SodzooError, unknown
from sodzoo.utils.files import PathLike

RecipeLike = PathLike | Mapping[str, Any]


def load_plan(
    recipe: RecipeLike,
    changes: Mapping[str, Any] | None = None,
    variant: str | None = None,
) -> Plan:
    """Read a recipe by name, from a file or from data, then apply a variant and overrides."""
    document = _open(recipe)
    if variant is not None:
        base = Recipe.parse(document)
        if variant not in base.variants:
            raise SodzooError(f"{base.name}: {unknown('variant', variant, base.variants)}")
        document.data["name"] = f"{base.name}-{variant}"
        for path, value in base.variants[variant].items():
            overrides.apply(document, path, value, document.origins.of(("variants", variant, path)))
        _plan(document, base.variants[variant])
    for path, value in (changes or {}).items():
        overrides.apply(document, path, value, "override")
    return _plan(document, changes or {})


def _plan(document: Document, changed: Iterable[str]) -> Plan:
    plan = Plan(Recipe.parse(document))
    for path in changed:
        place = tuple(path.split("."))
        if place[0] == "net" and place[1:] and place[1] in plan.unused:
            raise SodzooError(
                f"{document.origins.of(place)}: {path}: no output needs {place[1]!r}, so this "
                "changes nothing; insert a node with `after: NODE`, or name it in a `from`"
            )
    return plan


def is_recipe_file(recipe: PathLike) -> bool:
    path = Path(recipe)
    return bool(path.is_file() or path.suffix or len(path.parts) > 1)


def _open(recipe: RecipeLike) -> Document:
    if isinstance(recipe, Mapping):
        return Document(deepcopy(dict(recipe)))
    path = Path(recipe)
    if not is_recipe_file(path):
        path = registry().find(str(recipe), "recipe").value
    document = read_yaml(path)
    if not isinstance(document.data, dict):
        raise SodzooError(f"{path} is not a recipe: it should be a mapping with net and outputs")
    document.data.setdefault("name", path.stem)
    return document
