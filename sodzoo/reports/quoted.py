"""Scores copied from papers, to show beside measured ones."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, TypeAdapter

from sodzoo.config.validation import validating
from sodzoo.config.yaml_io import Place, RecipeError, read_yaml
from sodzoo.metrics.names import HEADINGS
from sodzoo.reports.headings import MACS, PARAMETERS
from sodzoo.utils.errors import SodzooError, some, unknown

PUBLISHED = Path(__file__).with_name("published.yaml")
SOURCE = "source"
KEYS = [*HEADINGS, PARAMETERS, MACS, SOURCE]

VALUES = TypeAdapter(dict[str, Annotated[float, Field(ge=0, allow_inf_nan=False)]])


@dataclass(frozen=True)
class QuotedRow:
    values: dict[str, float]
    source: str


Rows = dict[str, QuotedRow]  # by method
Aliases = Mapping[str, Collection[str]]  # each dataset, and the public names that it also has


def read_quoted(
    datasets: Aliases, published: bool | Sequence[str], file: Path | None
) -> dict[str, Rows]:
    """Each dataset's rows: all or some of the published ones, and those of the user's file."""
    quoted = _rows_for(datasets, PUBLISHED) if published else {name: {} for name in datasets}
    if not isinstance(published, bool):
        offered = {method.casefold(): method for rows in quoted.values() for method in rows}
        if wrong := [name for name in published if name.casefold() not in offered]:
            raise SodzooError(unknown("published method", wrong[0], offered))
        chosen = [offered[name.casefold()] for name in published]
        quoted = {name: {m: rows[m] for m in chosen if m in rows} for name, rows in quoted.items()}
    for dataset, rows in _rows_for(datasets, file).items() if file else ():
        quoted[dataset] |= rows
    return quoted


def _rows_for(datasets: Aliases, file: Path) -> dict[str, Rows]:
    offered, quoted = _read(file), {}
    for dataset, aliases in datasets.items():
        names = {name.casefold() for name in (dataset, *aliases)}
        tables = (rows for name, rows in offered.items() if name.casefold() in names)
        quoted[dataset] = {method: row for rows in tables for method, row in rows.items()}
    if not any(quoted.values()):
        raise SodzooError(f"{file.name} quotes {some([*offered])}, not {some([*datasets])}")
    return quoted


def _read(file: Path) -> dict[str, Rows]:
    document = read_yaml(file)
    with document.origins.blame():
        with validating():
            data = TypeAdapter(dict[str, dict[str, dict[str, Any]]]).validate_python(document.data)
        return {
            dataset: {method: _row(row, (dataset, method)) for method, row in rows.items()}
            for dataset, rows in data.items()
        }


def _row(row: dict[str, Any], place: Place) -> QuotedRow:
    if wrong := [key for key in row if key not in KEYS]:
        raise RecipeError((*place, wrong[0]), unknown("measure", wrong[0], KEYS))
    with validating(place):
        values = VALUES.validate_python({key: row[key] for key in row if key != SOURCE})
    for key, value in values.items():
        if key in HEADINGS and value > 1:
            raise RecipeError((*place, key), f"{value} will not do: a score is from 0 to 1")
    return QuotedRow(values, str(row.get(SOURCE) or "its publication").rstrip("."))
