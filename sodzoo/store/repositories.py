"""Takes a model out of the `hub` folder of a clone or of a git repository."""

import os
import re
import subprocess
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from sodzoo.store.config import CONFIG, FILES
from sodzoo.store.locate import HUB, models_in
from sodzoo.utils.console import console
from sodzoo.utils.errors import SodzooError, unknown
from sodzoo.utils.files import PathLike

# Git's other transports, such as `ext::`, run a command that the address names.
PROTOCOLS = ("https", "http", "ssh", "git", "file")
_URL = re.compile(rf"(({'|'.join(PROTOCOLS)})://|\w[\w.-]*@(?=[\w.-]+:))(?!-)[^\0\r\n]+")
_NAME = re.compile(r"[A-Za-z0-9][\w.-]*", re.ASCII)


@contextmanager
def model_from(source: PathLike, name: str) -> Iterator[Path]:
    """The folder of the model. One that had to be downloaded lasts as long as the block."""
    if not _NAME.fullmatch(name):
        raise SodzooError(
            f"{name!r} is not a model's name; give that of a folder in {HUB}, such as large-eorssd"
        )
    if isinstance(source, str) and _URL.fullmatch(source):
        with TemporaryDirectory() as scratch:
            yield _download(source, name, Path(scratch))
    elif (clone := Path(source).expanduser()).is_dir():
        models = models_in(clone / HUB)
        _require_among(models, name, str(source))
        yield models[name]
    else:
        raise SodzooError(
            f"{_without_secrets(str(source))} is neither a folder nor a git URL; give a clone of "
            "sodzoo, or an address such as https://host/sodzoo.git or git@host:sodzoo.git"
        )


def _download(url: str, name: str, scratch: Path) -> Path:
    """Nothing is checked out, so no link, filter or submodule of the repository takes effect."""
    console.print(f"Fetching {name} from {_without_secrets(url)}")
    clone, folder = str(scratch / "clone.git"), scratch / "model"
    _git(url, "clone", "--quiet", "--bare", "--depth=1", "--filter=blob:none", "--", url, clone)
    listing = _git(url, "--git-dir", clone, "ls-tree", "-rz", "--name-only", "HEAD", HUB)
    paths = {PurePosixPath(path) for path in os.fsdecode(listing).split("\0")}
    names = [path.parent.name for path in paths if path.parts[2:] == (CONFIG,)]
    _require_among(names, name, _without_secrets(url))
    folder.mkdir()
    for path in paths & {PurePosixPath(HUB, name, file) for file in FILES}:
        content = _git(url, "--git-dir", clone, "cat-file", "blob", f"HEAD:{path}")
        (folder / path.name).write_bytes(content)
    return folder


def _git(url: str, *arguments: str) -> bytes:
    environment = os.environ | {"GIT_ALLOW_PROTOCOL": ":".join(PROTOCOLS)}
    try:
        done = subprocess.run(["git", *arguments], env=environment, capture_output=True, check=True)
    except FileNotFoundError:
        raise SodzooError("pulling from a URL needs git; install it, or give a clone") from None
    except subprocess.CalledProcessError as error:
        said = " ".join(error.stderr.decode(errors="replace").split())
        raise SodzooError(_without_secrets(f"cannot fetch {url} (git says: {said})")) from None
    return done.stdout


def _require_among(names: Collection[str], name: str, source: str) -> None:
    if not names:
        raise SodzooError(f"{source} has no models in a folder {HUB}; give the repository's root")
    if name not in names:
        raise SodzooError(f"{source}: {unknown('model', name, names)}")


def _without_secrets(text: str) -> str:
    """An address may hold a password or a token before its host."""
    return re.sub(r"(?<=://)[^/\s]*@", "", text)
