"""From a MODEL argument to a model folder."""

from pathlib import Path

from sodzoo.store.config import CONFIG
from sodzoo.store.hub import Address, download
from sodzoo.utils.errors import SodzooError, unknown
from sodzoo.utils.files import PathLike, package_folder

DEFAULT_MODEL = "lite-eorssd"
# Too large for the wheel.
SOURCE_ONLY = ("gsanet-dinov2-eorssd", "ieam-slim-eorssd", "large-eorssd")
RUN, BEST, LAST = "run.json", "best", "last"


def bundled_models() -> dict[str, Path]:
    configs = sorted(package_folder("sodzoo.hub").glob(f"*/{CONFIG}"))
    return {config.parent.name: config.parent for config in configs}


def find_model(model: PathLike) -> Path | None:
    """A bundled name, a model folder, or a run folder's best model."""
    if isinstance(model, str) and model in (bundled := bundled_models()):
        return bundled[model]
    folders = [Path(model, BEST), Path(model, LAST)] if Path(model, RUN).exists() else [Path(model)]
    return next((folder for folder in folders if (folder / CONFIG).is_file()), None)


def is_remote(model: PathLike) -> bool:
    return bool((address := Address.parse(model)) and not address.could_be_local)


def locate(model: PathLike | None) -> Path:
    model = DEFAULT_MODEL if model is None else model
    if folder := find_model(model):
        return folder
    if Path(model).exists():
        raise SodzooError(f"{model} is not a model folder, or a run that has saved a model")
    if model in SOURCE_ONLY:
        raise SodzooError(
            f"{model} is not installed with sodzoo. It is the folder hub/{model} of the repository "
            f"that you installed from: clone that, and give CLONE/hub/{model} as the model"
        )
    if address := Address.parse(model):
        if address.could_be_local:
            raise SodzooError(f"{model} is missing; for the hub's repository, write {model}@main")
        return download(address)
    raise SodzooError(
        unknown("model", str(model), bundled_models()) + " (or give a folder, or owner/name)"
    )
