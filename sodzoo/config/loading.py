"""From a recipe's name, a variant and overrides to a plan."""

from collections.abc import Iterable, Mapping
from copy import deepcopy
from pathlib import Path
from typing import Any

from sodzoo.config import overrides
from sodzoo.config.extending import extend
from sodzoo.config.factory import at
from sodzoo.config.plan import Plan
from sodzoo.config.recipe import RECIPE_VERSION, Recipe
from sodzoo.config.training_plan import StoredRecipe
from sodzoo.config.yaml_io import Document, read_yaml
from sodzoo.registry.plugins import registry
from sodzoo.utils.errors import SodzooError, require_version, unknown
from sodzoo.utils.files import PathLike

RecipeLike = PathLike | Mapping[str, Any]


def load_plan(
    recipe: RecipeLike,
    changes: Mapping[str, Any] | None = None,
    variant: str | None = None,
) -> Plan:
    """Read a recipe by name, from a file or from data, then apply a variant and overrides."""
    document = open_recipe(recipe)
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
    plan = _plan(document, changes or {})
    if not isinstance(recipe, StoredRecipe):
        plan.check()
    return plan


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
    return Path(recipe).is_file() or _looks_like_a_file(Path(recipe))


def _looks_like_a_file(path: Path) -> bool:
    return bool(path.suffix or len(path.parts) > 1)


def open_recipe(recipe: RecipeLike) -> Document:
    """A recipe as data, with all that it inherits filled in."""
    documents = _lineage(recipe)
    inherits_nodes = any("net" in parent.data for parent in documents[1:])
    document = documents.pop()
    for child in reversed(documents):
        extend(document, child)
    if inherits_nodes and isinstance(nodes := documents[0].data.get("net"), dict):
        _plan(document, [f"net.{name}" for name in nodes])  # each must change something
    return document


def _lineage(recipe: RecipeLike) -> list[Document]:
    """The recipe, then the one that it extends, and so on."""
    if isinstance(recipe, Mapping):
        files, documents = [], [Document(deepcopy(dict(recipe)))]
    else:
        files = [Path(recipe) if is_recipe_file(recipe) else _registered(str(recipe))]
        documents = [_read(files[0])]
    while (parent := documents[-1].data.pop("extends", None)) is not None:
        with documents[-1].origins.blame(), at(("extends",)):
            file = _parent_file(parent, files[-1].parent if files else Path())
            documents.append(_read(file))
            if any(file.samefile(each) for each in files):
                cycle = " extends ".join(each.name for each in [*files, file])
                raise SodzooError(f"this is a cycle: {cycle}")
            files.append(file)
    return documents


def _parent_file(parent: object, folder: Path) -> Path:
    if not isinstance(parent, str | Path):
        raise SodzooError(f"{parent!r} will not do: it should be one recipe's name or file")
    is_file = _looks_like_a_file(Path(parent)) or (folder / parent).is_file()
    return folder / parent if is_file else _registered(str(parent))


def _registered(name: str) -> Path:
    return registry().find(name, "recipe").value


def _read(path: Path) -> Document:
    document = read_yaml(path)
    if not isinstance(document.data, dict):
        raise SodzooError(f"{path} is not a recipe: it should be a mapping with net and outputs")
    require_version(path, document.data.get("version"), RECIPE_VERSION)
    document.data.setdefault("name", path.stem)
    return document
