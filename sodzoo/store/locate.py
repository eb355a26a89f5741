"""From a MODEL argument to a model folder."""

import os
from pathlib import Path

from sodzoo.store.config import CONFIG
from sodzoo.store.hub import Address, download
from sodzoo.utils.cache import cache_folder
from sodzoo.utils.errors import SodzooError, unknown
from sodzoo.utils.files import PathLike, package_folder
from sodzoo.utils.spelling import spelt

DEFAULT_MODEL = "lite-eorssd"
# Too large for the wheel.
SOURCE_ONLY = ("gsanet-dinov2-eorssd", "ieam-slim-eorssd", "large-eorssd")
RUN, BEST, LAST = "run.json", "best", "last"
HUB = "hub"  # the repository's folder of models


def models_in(folder: Path) -> dict[str, Path]:
    return {config.parent.name: config.parent for config in sorted(folder.glob(f"[!.]*/{CONFIG}"))}


def bundled_models() -> dict[str, Path]:
    return models_in(package_folder("sodzoo.hub"))


def pulled_folder() -> Path:
    return cache_folder() / "models"


def current_clone() -> Path | None:
    """The clone of sodzoo that holds the working directory, if one does."""
    marks = (f"{HUB}/__init__.py", "sodzoo/__init__.py")
    folders = [Path.cwd(), *Path.cwd().parents]
    return next((x for x in folders if all((x / mark).is_file() for mark in marks)), None)


def named_models() -> dict[str, Path]:
    """Those that are bundled, else in the current clone, else pulled."""
    cloned = models_in(clone / HUB) if (clone := current_clone()) else {}
    return dict(sorted((models_in(pulled_folder()) | cloned | bundled_models()).items()))


def find_model(model: PathLike) -> Path | None:
    """A bundled name, a model folder, a run folder's best model, or any other name."""
    if isinstance(model, str) and model in (bundled := bundled_models()):
        return bundled[model]
    # Pulling a model must never change what the name of one of the user's own folders means.
    if isinstance(model, str) and not Path(model).is_dir():
        return named_models().get(model)
    folders = [Path(model, BEST), Path(model, LAST)] if Path(model, RUN).exists() else [Path(model)]
    return next((folder for folder in folders if (folder / CONFIG).is_file()), None)


def is_remote(model: PathLike) -> bool:
    return bool((address := Address.parse(model)) and not address.could_be_local)


def locate(model: PathLike | None) -> Path:
    model = DEFAULT_MODEL if model is None else model
    if not isinstance(model, str | os.PathLike):
        raise SodzooError(
            f"this takes a model's name or folder, not a {type(model).__name__}. `Model.save` "
            "writes a folder; a plain torch module first needs a recipe, through sodzoo.Baseline"
        )
    if folder := find_model(model):
        return folder
    if Path(model).exists():
        raise SodzooError(f"{model} is not a model folder, or a run that has saved a model")
    if model in SOURCE_ONLY:
        pull = spelt(
            python=f"sodzoo.pull({model!r}, source=REPOSITORY)",
            shell=f"sodzoo pull {model} --source REPOSITORY",
        )
        raise SodzooError(
            f"{model} is not installed with sodzoo. Fetch it once with `{pull}`, where REPOSITORY "
            "is a clone of sodzoo or its git URL"
        )
    if address := Address.parse(model):
        if address.could_be_local:
            raise SodzooError(
                f"the folder {model} is missing. If you meant the hub, write {model}@main"
            )
        return download(address)
    if len(Path(model).parts) > 1 or str(model).startswith("."):
        raise SodzooError(f"the folder {model} is missing")
    raise SodzooError(
        unknown("model", str(model), named_models()) + " (or give a folder, or owner/name)"
    )
