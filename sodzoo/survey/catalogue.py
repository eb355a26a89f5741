"""What is installed, as rows."""

from collections.abc import Callable
from functools import partial
from typing import Any

from sodzoo.core.document import read_yaml
from sodzoo.core.errors import SodzooError
from sodzoo.core.recipe import Recipe
from sodzoo.core.registry import Entry, Kind, registry
from sodzoo.store.config import read_config
from sodzoo.store.locate import bundled_models
from sodzoo.survey.reference import first_line

Row = dict[str, Any]


def _modules(kind: Kind) -> list[Row]:
    return [
        {"name": entry.name, "plugin": entry.plugin, "description": first_line(entry)}
        for entry in registry().of_kind(kind)
    ]


def _recipe(entry: Entry) -> Row:
    try:
        recipe = Recipe.parse(read_yaml(entry.value))
    except SodzooError as error:
        return {"name": entry.name, "description": str(error), "variants": []}
    return {"name": entry.name, "description": recipe.description, "variants": [*recipe.variants]}


def _models() -> list[Row]:
    configs = {name: read_config(folder) for name, folder in bundled_models().items()}
    return [
        {
            "name": name,
            "parameters": config.parameters,
            "scores": [
                f"{data}: S {each['s_measure']:.4f}" for data, each in config.scores.items()
            ],
        }
        for name, config in configs.items()
    ]


def _plugins() -> list[Row]:
    installed = registry()
    return [
        {
            "name": name,
            "from": installed.plugins.get(name),
            "offers": [entry.name for entry in installed.entries if entry.plugin == name],
            "error": installed.failures.get(name),
        }
        for name in sorted(installed.plugins | installed.failures)
    ]


CATALOGUES: dict[str, Callable[[], list[Row]]] = {
    "blocks": partial(_modules, "block"),
    "backbones": partial(_modules, "backbone"),
    "losses": partial(_modules, "loss"),
    "recipes": lambda: [_recipe(entry) for entry in registry().of_kind("recipe")],
    "importers": partial(_modules, "importer"),
    "models": _models,
    "plugins": _plugins,
}
