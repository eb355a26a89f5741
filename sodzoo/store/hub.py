"""Model folders on the Hugging Face hub. Only their own few files ever move."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from sodzoo.store.config import CONFIG, FILES, WEIGHTS
from sodzoo.utils.console import console
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.quiet import without_hub_telemetry

if TYPE_CHECKING:
    from huggingface_hub.errors import HfHubHTTPError

_ADDRESS = re.compile(r"([A-Za-z0-9][\w.-]*/\w[\w.-]*)(?:@([\w./-]+))?", re.ASCII)


@dataclass(frozen=True)
class Address:
    repository: str
    revision: str | None

    @classmethod
    def parse(cls, text: object) -> Self | None:
        match = _ADDRESS.fullmatch(text) if isinstance(text, str) else None
        return cls(match[1], match[2]) if match else None

    @property
    def could_be_local(self) -> bool:
        """`runs/lite` beside a `runs` folder is a path, and must not reach a stranger's account."""
        return self.revision is None and Path(self.repository).parent.is_dir()

    def __str__(self) -> str:
        return f"{self.repository}@{self.revision}" if self.revision else self.repository


def download(address: Address) -> Path:
    """The model's folder in the hub's cache. With no network, an earlier download serves."""
    from huggingface_hub import HfApi, constants, snapshot_download

    fetch = partial(snapshot_download, address.repository, allow_patterns=list(FILES))
    with _explained(address, "download"):
        try:
            # Asked first, since snapshot_download hides a refusal behind the cached copy.
            commit = HfApi().model_info(
                address.repository,
                revision=address.revision or "main",
                timeout=constants.HF_HUB_ETAG_TIMEOUT,
            )
        except Exception as error:
            if (refusal := _http_error(error)) and refusal.response.status_code < 500:
                raise
            try:
                folder = fetch(revision=address.revision, local_files_only=True)
            except OSError:
                raise SodzooError(
                    f"cannot download {address}: {_cause(error, address, 'download')}. "
                    "No whole copy was downloaded earlier"
                ) from error
            if not constants.HF_HUB_OFFLINE:
                console.print(f"The hub cannot be reached; using the earlier copy of {address}")
            return _require_model(address, folder)
        # The client points a branch at its new commit before it has the files. Fetching by commit
        # first leaves the branch on the earlier copy until the new one is whole.
        model = _require_model(address, fetch(revision=commit.sha))
        fetch(revision=address.revision)
    return model


def _require_model(address: Address, folder: Any) -> Path:
    for name in (CONFIG, WEIGHTS):
        if not Path(folder, name).is_file():
            raise SodzooError(f"{address} is not a sodzoo model: it has no {name}")
    return Path(folder)


def peek(address: Address, names: Iterable[str], scratch: Path) -> Path:
    """Copy those of the named files that exist, leaving the user's cache alone."""
    from huggingface_hub import errors, hf_hub_download

    with _explained(address, "upload"):
        for name in names:
            with suppress(errors.RemoteEntryNotFoundError):
                hf_hub_download(
                    address.repository, name, revision=address.revision, local_dir=scratch
                )
    return scratch


def prepare(address: Address, *, private: bool | None) -> None:
    """Make the repository and branch if need be. A new repository is private by default."""
    from huggingface_hub import HfApi

    hub, repository = HfApi(), address.repository
    with _explained(address, "upload"):
        hub.create_repo(repository, private=private is not False, exist_ok=True)
        # Creating a repository that exists leaves it as it was.
        if private is not None and hub.model_info(repository, revision="main").private != private:
            raise SodzooError(
                f"{repository} already exists and is {'public' if private else 'private'}; change "
                "that in its settings, or choose another name"
            )
        if address.revision not in (None, "main"):
            hub.create_branch(repository, branch=str(address.revision), exist_ok=True)


def upload(address: Address, files: Mapping[str, bytes]) -> str:
    """Add the files in one commit, and return its hash."""
    from huggingface_hub import CommitOperationAdd, HfApi

    hub, repository = HfApi(), address.repository
    with _explained(address, "upload"):
        additions = [CommitOperationAdd(name, content) for name, content in files.items()]
        message = "Upload the model with sodzoo"
        return hub.create_commit(
            repository, additions, commit_message=message, revision=address.revision
        ).oid


@contextmanager
def _explained(address: Address, action: str) -> Iterator[None]:
    try:
        with without_hub_telemetry():
            yield
    except SodzooError:
        raise
    except Exception as error:  # the client passes on whatever its HTTP library raises
        raise SodzooError(f"cannot {action} {address}: {_cause(error, address, action)}") from error


def _cause(error: Exception, address: Address, action: str) -> str:
    from huggingface_hub import errors

    if not (answer := _http_error(error)):
        is_local = isinstance(error, OSError) and error.errno  # such as a full disk
        return str(error) if is_local else f"the hub cannot be reached ({error})"
    status = answer.response.status_code
    said = f"{status} {answer.server_message or answer.response.reason_phrase}".strip()
    if isinstance(answer, errors.RevisionNotFoundError):
        return f"it has no revision {address.revision!r}"
    if isinstance(answer, errors.GatedRepoError):
        return f"it is gated ({said}); ask for access on its page, then run `hf auth login`"
    if isinstance(answer, errors.RepositoryNotFoundError) and action == "download":
        return "no such folder or repository; or it is private and needs `hf auth login`"
    if status == 401:
        return f"the hub refused the token ({said}); run `hf auth login` with one that has access"
    return f"the hub answered {said}" + ("; try again later" if status == 429 else "")


def _http_error(error: BaseException | None) -> "HfHubHTTPError | None":
    """The hub's answer, which the client often wraps in an error about the connection."""
    from huggingface_hub.errors import HfHubHTTPError

    while error and not isinstance(error, HfHubHTTPError):
        error = error.__cause__
    return error if isinstance(error, HfHubHTTPError) else None
