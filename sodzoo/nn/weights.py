"""Reading weights from other people's files, without running anything in them."""

import hashlib
import pickle
from argparse import Namespace
from collections.abc import Mapping
from pathlib import Path

import safetensors.torch
import torch
from torch import Tensor, nn

from sodzoo.utils.errors import SodzooError, some
from sodzoo.utils.files import PathLike

WRAPPERS = ("state_dict", "model")
PREFIXES = ("module.", "_orig_mod.")  # left by DataParallel and torch.compile
# In the weights' own header, so that the two are always replaced together.
CHECKSUM = "sodzoo_sha256"


class ChecksumError(Exception):
    """The tensors are not those that were saved."""


def read_weights(file: PathLike) -> dict[str, Tensor]:
    """Read a weights file without running anything in it.

    Args:
        file: A safetensors file or a PyTorch checkpoint.

    Returns:
        Its tensors by name, without the wrappers and prefixes that training scripts add.

    Example:
        >>> weights = sodzoo.read_weights("model/model.safetensors")
    """
    path = Path(file)
    if not path.is_file():
        raise SodzooError(f"{path} is missing")
    try:
        if path.suffix == ".safetensors":
            return _read_safetensors(path)
        # Training scripts often store their arguments, which are plain data, beside the weights.
        with torch.serialization.safe_globals([Namespace]):
            stored = torch.load(path, map_location="cpu", weights_only=True)
    except Exception as error:  # a damaged pickle can raise almost anything
        raise SodzooError(f"{path} {_diagnosis(path, error)}") from error

    for wrapper in WRAPPERS:
        stored = stored.get(wrapper, stored) if isinstance(stored, dict) else stored
    if not (isinstance(stored, dict) and all(isinstance(x, Tensor) for x in stored.values())):
        raise SodzooError(f"{path} holds no mapping from names to tensors")
    for prefix in PREFIXES:
        stored = {str(name).removeprefix(prefix): x for name, x in stored.items()}
    return stored


def checksum(weights: Mapping[str, Tensor]) -> str:
    digest = hashlib.sha256()
    for name in sorted(weights):
        digest.update(weights[name].reshape(-1).view(torch.uint8).numpy().data)
    return digest.hexdigest()


def _read_safetensors(path: Path) -> dict[str, Tensor]:
    weights = safetensors.torch.load_file(path)
    with safetensors.safe_open(path, "pt") as file:
        expected = (file.metadata() or {}).get(CHECKSUM)
    if expected and expected != checksum(weights):
        raise ChecksumError
    return weights


def _diagnosis(path: Path, error: Exception) -> str:
    if isinstance(error, ChecksumError):
        return "is damaged: its checksum does not match; copy it again"
    with path.open("rb") as file:
        start = file.read(64).lstrip()
    if start.startswith(b"version https://git-lfs"):
        return "is a Git LFS pointer; run `git lfs pull`"
    if start.lower().startswith((b"<!doctype", b"<html")):
        return "is an HTML page; download the file itself"
    if isinstance(error, pickle.UnpicklingError) and "GLOBAL" in str(error):
        return "is refused: it holds more than tensors, and loading it could run code"
    return "is cut short or damaged; copy it again"


def load_weights(module: nn.Module, weights: Mapping[str, Tensor]) -> None:
    """Load all of a module's weights or none, with a short account of what does not fit.

    Args:
        module: The module to fill.
        weights: Tensors by name, as `read_weights` returns them.

    Example:
        >>> weights = sodzoo.read_weights("model/model.safetensors")
        >>> sodzoo.load_weights(sodzoo.build("lite"), weights)
    """
    ours = module.state_dict()
    # BatchNorm's step counters are missing from older files, and nothing reads them.
    counters = {name: x for name, x in ours.items() if name.endswith("num_batches_tracked")}
    theirs = counters | dict(weights)
    faults = {
        "missing": [name for name in ours if name not in theirs],
        "unexpected": [name for name in theirs if name not in ours],
        "of another shape": [n for n in ours if n in theirs and ours[n].shape != theirs[n].shape],
    }
    if told := [f"{fault}: {some(names, 3)}" for fault, names in faults.items() if names]:
        raise SodzooError(f"the weights do not fit the network ({'; '.join(told)})")
    module.load_state_dict(theirs)


def adapt_bands(filters: Tensor, channels: int) -> Tensor:
    """Fit the filters of a network's first convolution to another number of bands.

    As in timm, they are repeated across the bands and scaled so that a grey image gives about the
    same response. For one band they are summed.

    Args:
        filters: The weight of a convolution, O×C×H×W.
        channels: The number of bands that it should take.

    Returns:
        A weight of O×`channels`×H×W.

    Example:
        >>> sodzoo.adapt_bands(torch.ones(16, 3, 5, 5), 7).shape
        torch.Size([16, 7, 5, 5])
    """
    if channels == 1:
        return filters.sum(1, keepdim=True)
    before = filters.shape[1]
    return filters[:, torch.arange(channels) % before] * (before / channels)
