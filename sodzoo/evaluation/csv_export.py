"""The details behind a score, as CSV."""

from pathlib import Path

from sodzoo.metrics.aggregate import Scores
from sodzoo.metrics.measures import THRESHOLDS
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.files import write_atomically
from sodzoo.utils.tables import to_csv


def write_per_image(scores: Scores, path: Path) -> None:
    keys = [key for key in (*scores, "area") if key in next(iter(scores.per_image.values()))]
    rows = ([name, *(row[key] for key in keys)] for name, row in scores.per_image.items())
    _write(path, to_csv([["image", *keys], *rows]))


def write_curves(scores: Scores, path: Path) -> None:
    rows = zip(THRESHOLDS, *scores.curves.values(), strict=True)
    _write(path, to_csv([["threshold", *scores.curves], *rows]))


def _write(path: Path, text: str) -> None:
    """Only an earlier export of the same kind is replaced, as its first columns show."""
    start = ",".join(text.split(",", 2)[:2]).encode()
    if path.is_file() and not start.startswith(path.read_bytes()[: len(start)]):
        raise SodzooError(f"{path} holds something else; choose another file")
    write_atomically(path, text)
