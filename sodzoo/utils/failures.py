"""Keeps one file's failure, whatever its kind, from ending a batch."""

from collections.abc import Iterator
from contextlib import contextmanager

from sodzoo.utils.errors import SodzooError


@contextmanager
def blaming(file: object) -> Iterator[None]:
    """An unforeseen error becomes one that names the file, and that a batch goes on past."""
    try:
        yield
    except SodzooError:
        raise
    except Exception as error:
        raise SodzooError(f"{file}: {type(error).__name__}: {error}") from error
