"""Turns another project's checkpoint into a model folder, through a plugin."""

from pathlib import Path

from sodzoo.core.errors import SodzooError
from sodzoo.core.files import PathLike
from sodzoo.core.registry import registry
from sodzoo.core.weights import read_weights
from sodzoo.store.folder import describe, save_new_model


def import_checkpoint(importer: str, file: PathLike, out: PathLike) -> Path:
    """Convert a checkpoint with the named importer, and save it in float32."""
    entry = registry().find(importer, "importer")
    weights = read_weights(file)
    try:
        network = entry.value(weights)
    except SodzooError as error:
        raise SodzooError(f"{file} is not a {importer} checkpoint: {error}") from error
    config = describe(network)
    config.origin = f"Converted from {Path(file).name} by the {importer} importer."
    return save_new_model(Path(out), network, config)
