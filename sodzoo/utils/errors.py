"""The one error that users are meant to see, and wording shared by its messages."""

from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from importlib.util import find_spec
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")


class SodzooError(Exception):
    """A mistake in a call or its files. The message names the cause and the remedy.

    Example:
        >>> try:
        ...     sodzoo.build("gsant")
        ... except sodzoo.SodzooError as error:
        ...     print(error)
        unknown recipe 'gsant'; did you mean 'gsanet'?
    """


def returning_errors(function: Callable[[T], R]) -> Callable[[T], R | SodzooError]:
    """A function that returns its mistakes, so that one bad item does not stop the rest."""

    def attempt(item: T) -> R | SodzooError:
        try:
            return function(item)
        except SodzooError as error:
            return error

    return attempt


def refuse(problem: str) -> None:
    raise SodzooError(problem)


def unknown(what: str, name: object, known: Iterable[str]) -> str:
    """Say that a name does not exist, and offer the nearest one or else the choices."""
    choices = sorted(known)
    if nearest := get_close_matches(str(name).lower(), choices, n=1):
        return f"unknown {what} {name!r}; did you mean {nearest[0]!r}?"
    return f"unknown {what} {name!r}; " + (
        f"choose from {some(choices, 20)}" if choices else "there are none"
    )


def some(items: Sequence[object], most: int = 5) -> str:
    """List the first few items and count the rest."""
    shown = ", ".join(map(str, items[:most]))
    return shown if len(items) <= most else f"{shown} and {len(items) - most} more"


def require_version(what: object, version: object, newest: int) -> None:
    """Refuse a stored format that only a later release can read."""
    if isinstance(version, int) and version > newest:
        raise SodzooError(
            f"{what} has format version {version}, and this sodzoo reads up to {newest}; "
            "upgrade sodzoo"
        )


def require_extra(extra: str, *modules: str) -> None:
    if module := next((module for module in modules if not find_spec(module)), None):
        raise SodzooError(
            f'this needs {module}; in a clone of sodzoo, run pip install ".[{extra}]"'
        )


def naming(file: object, error: SodzooError) -> SodzooError:
    return error if str(file) in str(error) else SodzooError(f"{file}: {error}")


def require_no_faults(faults: Sequence[SodzooError]) -> None:
    if faults:
        lines = [f"\n  {fault}" for fault in faults]
        raise SodzooError(f"{len(faults)} pair(s) cannot be used:{some(lines, 10)}")
