"""Scores copied from papers, to show beside measured ones."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Annotated

from pydantic import Field, TypeAdapter

from sodzoo.core.document import MistakeError, read_yaml
from sodzoo.core.errors import SodzooError, some, unknown
from sodzoo.core.schema import validating
from sodzoo.scoring.names import HEADINGS

PUBLISHED = Path(__file__).with_name("published.yaml")

Rows = dict[str, dict[str, Annotated[float, Field(ge=0, le=1)]]]  # method → measure → score


def read_quoted(files: Iterable[Path], datasets: Collection[str]) -> dict[str, Rows]:
    quoted: dict[str, Rows] = {dataset: {} for dataset in datasets}
    for file in files:
        offered = _read(file)
        matches = [(a, b) for a in datasets for b in offered if a.casefold() == b.casefold()]
        if not matches:
            raise SodzooError(f"{file.name} quotes {some([*offered])}, not {some([*datasets])}")
        for dataset, name in matches:
            quoted[dataset] |= offered[name]
    return quoted


def _read(file: Path) -> dict[str, Rows]:
    document = read_yaml(file)
    with document.origins.blame(), validating():
        offered = TypeAdapter(dict[str, Rows]).validate_python(document.data)
        for dataset, rows in offered.items():
            for method, row in rows.items():
                if key := next((key for key in row if key not in HEADINGS), None):
                    raise MistakeError((dataset, method, key), unknown("measure", key, HEADINGS))
    return offered
