"""What is installed, as rows."""

from collections.abc import Callable
from functools import partial
from typing import Any

from sodzoo.config.loading import open_recipe
from sodzoo.config.recipe import Recipe
from sodzoo.registry.plugins import Entry, Kind, registry
from sodzoo.store.config import read_config
from sodzoo.store.locate import named_models
from sodzoo.tools.introspection.reference import first_line
from sodzoo.utils.errors import SodzooError

Row = dict[str, Any]


def _modules(kind: Kind) -> list[Row]:
    return [
        {"name": entry.name, "plugin": entry.plugin, "description": first_line(entry)}
        for entry in registry().of_kind(kind)
    ]


def _recipe(entry: Entry) -> Row:
    try:
        recipe = Recipe.parse(open_recipe(entry.value))
    except SodzooError as error:
        return {"name": entry.name, "description": str(error), "variants": []}
    return {"name": entry.name, "description": recipe.description, "variants": [*recipe.variants]}


def _models() -> list[Row]:
    configs = {name: read_config(folder) for name, folder in named_models().items()}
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
    "optimizers": partial(_modules, "optimizer"),
    "schedules": partial(_modules, "schedule"),
    "augmentations": partial(_modules, "augmentation"),
    "metrics": partial(_modules, "metric"),
    "callbacks": partial(_modules, "callback"),
    "recipes": lambda: [_recipe(entry) for entry in registry().of_kind("recipe")],
    "importers": partial(_modules, "importer"),
    "models": _models,
    "plugins": _plugins,
}


def list_models() -> list[str]:
    """The trained models that work by name: bundled, pulled, or in the current clone.

    Returns:
        Their names, sorted. `load` takes any of them.

    Example:
        >>> "lite-eorssd" in sodzoo.list_models()
        True
    """
    return list(named_models())


def list_recipes() -> list[str]:
    """The recipes that the installed plugins offer.

    Returns:
        Their names, sorted. `build` and `train` take any of them.

    Example:
        >>> "gsanet" in sodzoo.list_recipes()
        True
    """
    return _names("recipe")


def list_blocks() -> list[str]:
    """The blocks that a recipe's nodes can use.

    Returns:
        Their names, sorted. `sodzoo show NAME` prints one's options.

    Example:
        >>> "cbam" in sodzoo.list_blocks()
        True
    """
    return _names("block")


def list_backbones() -> list[str]:
    """The kinds of backbone. `timm` stands for all of timm's models.

    Returns:
        Their names, sorted. A recipe gives one as a node's `block`.

    Example:
        >>> "timm" in sodzoo.list_backbones()
        True
    """
    return _names("backbone")


def list_losses() -> list[str]:
    """The losses that a recipe's outputs can use.

    Returns:
        Their names, sorted. A recipe gives them as an output's `loss`.

    Example:
        >>> "iou" in sodzoo.list_losses()
        True
    """
    return _names("loss")


def list_optimizers() -> list[str]:
    """The optimisers. `timm_optim` stands for all of timm's.

    Returns:
        Their names, sorted. A recipe gives one as `train.optimizer`.

    Example:
        >>> "sgd" in sodzoo.list_optimizers()
        True
    """
    return _names("optimizer")


def list_schedules() -> list[str]:
    """The schedules of the learning rate.

    Returns:
        Their names, sorted. A recipe gives one as `train.schedule.kind`.

    Example:
        >>> "poly" in sodzoo.list_schedules()
        True
    """
    return _names("schedule")


def list_augmentations() -> list[str]:
    """The augmentations.

    Returns:
        Their names, sorted. They are the keys of a recipe's `train.augment`.

    Example:
        >>> "blur" in sodzoo.list_augmentations()
        True
    """
    return _names("augmentation")


def list_metrics() -> list[str]:
    """The measures that are scored only on request.

    Returns:
        Their names, sorted. A recipe lists them in `train.metrics`.

    Example:
        >>> "boundary_iou" in sodzoo.list_metrics()
        True
    """
    return _names("metric")


def list_callbacks() -> list[str]:
    """The callbacks that can act during training.

    Returns:
        Their names, sorted. A recipe lists them in `train.callbacks`.

    Example:
        >>> "early_stopping" in sodzoo.list_callbacks()
        True
    """
    return _names("callback")


def list_importers() -> list[str]:
    """The converters of other projects' checkpoints.

    Returns:
        Their names, sorted. `import_checkpoint` takes any of them.

    Example:
        >>> "gsanet" in sodzoo.list_importers()
        True
    """
    return _names("importer")


def list_plugins() -> list[str]:
    """The plugins that have loaded.

    Returns:
        Their names, sorted. `sodzoo list plugins` also shows those that failed.

    Example:
        >>> "ieam" in sodzoo.list_plugins()
        True
    """
    return sorted(registry().plugins)


def _names(kind: Kind) -> list[str]:
    return [entry.name for entry in registry().of_kind(kind)]
