"""Scores copied from papers, to show beside measured ones."""

from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Annotated

from pydantic import Field, TypeAdapter

from sodzoo.config.validation import validating
from sodzoo.config.yaml_io import Place, RecipeError, read_yaml
from sodzoo.metrics.names import HEADINGS
from sodzoo.utils.errors import SodzooError, some, unknown

PUBLISHED = Path(__file__).with_name("published.yaml")

COST = "gmacs"

Rows = dict[str, dict[str, Annotated[float, Field(ge=0, allow_inf_nan=False)]]]  # by method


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
                _check(row, (dataset, method))
    return offered


def _check(row: dict[str, float], place: Place) -> None:
    for key, value in row.items():
        if key not in (*HEADINGS, COST):
            raise RecipeError((*place, key), unknown("measure", key, [*HEADINGS, COST]))
        if key != COST and value > 1:
            raise RecipeError((*place, key), f"{value} will not do: a score is from 0 to 1")
