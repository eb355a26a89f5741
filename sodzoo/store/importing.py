"""Turns another project's checkpoint into a model folder, through a plugin."""

from pathlib import Path

from sodzoo.nn.weights import read_weights
from sodzoo.registry.plugins import registry
from sodzoo.store.folder import describe, save_new_model
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.files import PathLike


def import_checkpoint(importer: str, file: PathLike, out: PathLike) -> Path:
    """Convert another project's checkpoint into a model folder, in float32.

    Args:
        importer: A name from `list_importers`.
        file: The checkpoint.
        out: The model folder to make.

    Returns:
        That folder.

    Example:
        >>> sodzoo.import_checkpoint("gsanet", "GSANet.pth", "gsanet-authors")  # doctest: +SKIP
    """
    entry = registry().find(importer, "importer")
    weights = read_weights(file)
    try:
        network = entry.value(weights)
    except SodzooError as error:
        raise SodzooError(f"{file} is not a {importer} checkpoint: {error}") from error
    config = describe(network)
    config.origin = f"Converted from {Path(file).name} by the {importer} importer."
    return save_new_model(Path(out), network, config)
