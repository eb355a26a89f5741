"""Arguments as the caller types them: `bands=(3, 2, 1)` in Python, `--bands 3,2,1` in a shell."""

from collections.abc import Iterator
from contextlib import contextmanager

FLAGS = {"value_range": "range", "batches": "batch"}  # where the two interfaces differ

_in_shell = False


@contextmanager
def shell_spelling() -> Iterator[None]:
    global _in_shell
    _in_shell = True
    try:
        yield
    finally:
        _in_shell = False


def spelt(*, python: str, shell: str) -> str:
    return shell if _in_shell else python


def option(name: str, value: object = None) -> str:
    """An argument for a message, with a value if one is given."""
    flag = "--" + FLAGS.get(name, name).replace("_", "-")
    if value is None:
        return spelt(python=f"{name}=", shell=flag)
    typed = ",".join(map(str, value)) if isinstance(value, tuple) else value
    return spelt(python=f"{name}={value!r}", shell=flag if value is True else f"{flag} {typed}")


def override(path: str, value: object) -> str:
    typed = str(value).lower() if isinstance(value, bool) else value
    return spelt(python=f"overrides={{{path!r}: {value!r}}}", shell=f"--set {path}={typed}")
