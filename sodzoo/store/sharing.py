"""Push and pull: a model goes to the hub or to a folder, and comes back."""

from pathlib import Path
from tempfile import TemporaryDirectory

from sodzoo.nn.weights import read_weights
from sodzoo.store.card_notes import CardNotes, own_card, read_card_notes
from sodzoo.store.config import CALIBRATION, CARD, CONFIG, WEIGHTS, read_config, weights_digest
from sodzoo.store.folder import description_files, encode_weights, load_network, write_model
from sodzoo.store.hub import Address, peek, prepare, upload
from sodzoo.store.links import leaves_its_model
from sodzoo.store.locate import HUB, bundled_models, current_clone, locate, pulled_folder
from sodzoo.store.repositories import model_from
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.files import PathLike
from sodzoo.utils.spelling import option


def push(
    model: PathLike,
    target: PathLike,
    *,
    private: bool | None = None,
    half: bool = False,
    replace: bool = False,
) -> str:
    """Share a model on the Hugging Face hub, or put it in a folder.

    Args:
        model: Anything that `load` takes.
        target: `owner/name`, `owner/name@branch`, or a path that starts with `./` or `/`.
        private: A new repository is private unless this is False.
        half: Store the weights in float16.
        replace: Replace another model that is there, and its card's notes.

    Returns:
        The argument with which `load` reaches it.

    Example:
        >>> sodzoo.push("lite-eorssd", "./shelf/lite", half=True)
        './shelf/lite'
    """
    address = _address_of(target)
    folder = _require_own_files(locate(model))
    config = read_config(folder)
    # Loading it first means that nothing broken is ever shared.
    network = load_network(folder, config)
    weights = {WEIGHTS: encode_weights(network, half=True)} if half else _weight_files(folder)
    card_notes = read_card_notes(folder)
    if not address:
        files = description_files(config, card_notes) | weights
        _place(files, Path(target), replace=replace)
        return str(target)
    prepare(address, private=private)
    if not replace:
        card_notes = card_notes.over(_additions_on_the_hub(address))
    files = description_files(config, card_notes, str(address)) | weights
    return f"{address.repository}@{upload(address, files)}"


def _weight_files(folder: Path) -> dict[str, bytes]:
    """The weights, and their calibration if they have one."""
    files = (folder / name for name in (WEIGHTS, CALIBRATION))
    return {file.name: file.read_bytes() for file in files if file.is_file()}


def _require_own_files(folder: Path) -> Path:
    for file in (folder / WEIGHTS, folder / CALIBRATION, folder / CONFIG):
        if leaves_its_model(file):
            raise SodzooError(f"{file} is a link out of the model; put the file itself there")
    return folder


def _address_of(target: PathLike) -> Address | None:
    """None for a folder. A target that could be either is refused, never guessed."""
    if not isinstance(target, str) or target.startswith(".") or Path(target).is_absolute():
        return None
    if not (address := Address.parse(target)):
        raise SodzooError(f"{target} should be owner/name, or an explicit path such as ./{target}")
    if address.could_be_local:
        raise SodzooError(f"{target} could be a folder; write ./{target} or {target}@main")
    return address


def _additions_on_the_hub(address: Address) -> CardNotes:
    with TemporaryDirectory() as scratch:
        folder = peek(address, [CARD, CONFIG], Path(scratch))
        if (folder / CONFIG).exists() and b"format_version" not in (folder / CONFIG).read_bytes():
            raise SodzooError(
                f"{address} holds a model that is not sodzoo's; add {option('replace', True)}"
            )
        return read_card_notes(folder)


def pull(
    model: PathLike,
    out: PathLike | None = None,
    *,
    source: PathLike | None = None,
    replace: bool = False,
) -> Path:
    """Fetch a model, so that it also loads offline.

    Args:
        model: Anything that `load` takes, such as `owner/name`. With `source`, a model's name.
        out: A folder to copy it to, in place of your cache.
        source: A clone of sodzoo or its git URL. The model is taken from its `hub` folder, and
            then loads by name from anywhere. By default, the clone that you are in, if any.
        replace: Replace another model that is in its place.

    Returns:
        The model's folder.

    Example:
        >>> folder = sodzoo.pull("lite-eorssd", "mine")
    """
    if source is None:
        folder = locate(model)
        source = _clone_that_names(model, folder)
        if source is None:
            _require_whole(folder)
            return folder if out is None else _copy(folder, Path(out), replace=replace)
    with model_from(source, name := str(model)) as folder:
        _require_whole(folder)
        if out is None:
            _require_unhidden(folder, name)
        return _copy(folder, pulled_folder() / name if out is None else Path(out), replace=replace)


def _clone_that_names(model: PathLike, folder: Path) -> Path | None:
    """The current clone, if the model is a name that would not work outside it."""
    if model != folder.name or model in bundled_models():
        return None
    return clone if (clone := current_clone()) and folder.parent == clone / HUB else None


def _require_whole(folder: Path) -> None:
    read_config(folder)
    read_weights(folder / WEIGHTS)


def _require_unhidden(folder: Path, name: str) -> None:
    """A bundled name comes first, so other weights under it would never be loaded."""
    bundled = bundled_models().get(name, folder)
    if weights_digest(bundled).digest() != weights_digest(folder).digest():
        raise SodzooError(
            f"sodzoo came with another model named {name}; give {option('out')} for this one"
        )


def _copy(folder: Path, target: Path, *, replace: bool) -> Path:
    _require_own_files(folder)
    texts = {file.name: file.read_bytes() for file in (own_card(folder), folder / CONFIG) if file}
    _place(_weight_files(folder) | texts, target, replace=replace)
    return target


def _place(files: dict[str, bytes], folder: Path, *, replace: bool) -> None:
    """A folder has no history, so what it holds is replaced only on request."""
    for name, content in files.items():
        if not replace and (path := folder / name).exists() and path.read_bytes() != content:
            raise SodzooError(
                f"{path} exists and differs; add {option('replace', True)}, "
                "or choose another folder"
            )
    write_model(folder, files)
