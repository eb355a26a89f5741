"""Model folders on the Hugging Face hub. Only their three files ever move."""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from sodzoo.store.config import CONFIG, FILES
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.quiet import without_hub_telemetry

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
    from huggingface_hub import snapshot_download

    with _explained(address, "download"):
        folder = snapshot_download(
            address.repository, revision=address.revision, allow_patterns=list(FILES)
        )
    if not Path(folder, CONFIG).is_file():
        raise SodzooError(f"{address} is not a sodzoo model: it has no {CONFIG}")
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
    from huggingface_hub import errors

    try:
        with without_hub_telemetry():
            yield
    except SodzooError:
        raise
    except Exception as error:  # the client passes on whatever its HTTP library raises
        status = getattr(getattr(error, "response", None), "status_code", None)
        if isinstance(error, errors.RevisionNotFoundError):
            cause = f"it has no revision {address.revision!r}"
        elif isinstance(error, errors.RepositoryNotFoundError) and action == "download":
            cause = "no such folder or repository; or it is private and needs `hf auth login`"
        elif status in (401, 403):
            cause = "the hub refused the token; run `hf auth login` with one that has access"
        elif isinstance(error, errors.LocalEntryNotFoundError):
            cause = "the hub cannot be reached, and no whole copy was downloaded earlier"
        else:
            cause = f"{error}; try again"
        raise SodzooError(f"cannot {action} {address}: {cause}") from error
