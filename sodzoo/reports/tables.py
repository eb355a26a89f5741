"""The tables behind a comparison's main one, with a row for each dataset and method."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import TypeVar

import numpy as np

from sodzoo.metrics.bootstrap import RESAMPLES, interval
from sodzoo.metrics.names import HEADINGS, LOWER_IS_BETTER
from sodzoo.reports.comparison import Comparison
from sodzoo.reports.headings import HEADLINE, measure_heading
from sodzoo.utils.table_cells import Cell, Name, Number, difference, rank
from sodzoo.utils.tables import Table

SIZES = {
    "under 0.1%": (0, 0.001),
    "0.1–1%": (0.001, 0.01),
    "1–10%": (0.01, 0.1),
    "over 10%": (0.1, 1),
}
NAMES = ["Dataset", "Method"]
T = TypeVar("T")


def comparison_tables(comparisons: Sequence[Comparison]) -> dict[str, Table]:
    """Each table that has something to show, by the stem of its files."""
    tables = {
        "scores": _scores(comparisons),
        "intervals": _intervals(comparisons),
        "differences": _differences(comparisons),
        "sizes": _sizes(comparisons),
        "empty": _empty_scenes(comparisons),
    }
    caveats = [each.caveat for c in comparisons for each in c.results.values() if each.caveat]
    for table in tables.values():
        table.notes = {caveat.mark: caveat.note for caveat in caveats}
        table.rules = {i for i, (a, b) in enumerate(pairwise(table.rows), 1) if a[0] != b[0]}
    return {stem: table for stem, table in tables.items() if table.rows}


def _names(comparison: Comparison, method: str) -> list[Cell]:
    return [comparison.dataset, Name(method, comparison.results[method].mark)]


def _ranked(comparison: Comparison, rows: Mapping[str, Sequence[T]]) -> Iterator[tuple[T, ...]]:
    """The columns of these rows, less the methods that are not ranked."""
    fair = (row for method, row in rows.items() if not comparison.results[method].caveat)
    return zip(*fair, strict=True)


def _scores(comparisons: Sequence[Comparison]) -> Table:
    measured = next(iter(comparisons[0].results.values())).scores
    keys = [key for key in HEADINGS if key in measured]
    caption = "Best in bold, second best underlined. Lower is better for MAE, higher for the rest."
    if any(comparison.quoted for comparison in comparisons):
        caption += " Quoted rows are copied from publications, not measured here, and not ranked."
    table = Table("Scores", caption, [*NAMES, *(HEADINGS[key] for key in keys)])
    for comparison in comparisons:
        rows = {
            m: [Number(each.scores[key]) for key in keys] for m, each in comparison.results.items()
        }
        for key, column in zip(keys, _ranked(comparison, rows), strict=False):
            rank(column, lowest_wins=key in LOWER_IS_BETTER)
        table.rows += [[*_names(comparison, method), *row] for method, row in rows.items()]
        for method, quoted in comparison.quoted.items():
            cells = [Number(quoted.values[key]) if key in quoted.values else None for key in keys]
            table.rows.append([comparison.dataset, f"{method} (quoted)", *cells])
    return table


def _intervals(comparisons: Sequence[Comparison]) -> Table:
    caption = f"95% bootstrap intervals, from {RESAMPLES:,} redraws of the images."
    table = Table("Intervals", caption, [*NAMES, *map(measure_heading, HEADLINE)])
    for comparison in comparisons:
        for method, each in comparison.results.items():
            cells = [
                Number(each.scores[key], interval=interval(each.draws[key])) for key in HEADLINE
            ]
            table.rows.append([*_names(comparison, method), *cells])
    return table


def _differences(comparisons: Sequence[Comparison]) -> Table:
    caption = (
        "Each method minus the first, on the same redraws. Bold where the 95% interval leaves out "
        "zero. This covers the choice of images, not the spread between training seeds."
    )
    table = Table("Paired differences", caption, [*NAMES, "Minus", *map(measure_heading, HEADLINE)])
    for comparison in comparisons:
        (first, base), *others = comparison.results.items()
        for method, each in others:
            row = [*_names(comparison, method), Name(first, base.mark)]
            for key in HEADLINE:
                bounds = interval(each.draws[key] - base.draws[key])
                row.append(gap := difference(each.scores[key] - base.scores[key], bounds))
                if each.caveat or base.caveat:
                    gap.rank = None
            table.rows.append(row)
    return table


def _sizes(comparisons: Sequence[Comparison]) -> Table:
    caption = "S-measure, by the share of the image that is salient."
    table = Table("By object size", caption, [*NAMES, *SIZES])
    for comparison in comparisons:
        groups = [
            (low < comparison.areas) & (comparison.areas <= high) for low, high in SIZES.values()
        ]
        scores = {method: comparison.column(method, "s_measure") for method in comparison.results}
        rows = {
            method: [Number(float(s[group].mean())) if group.any() else None for group in groups]
            for method, s in scores.items()
        }
        for column in _ranked(comparison, rows):
            rank([cell for cell in column if cell])
        table.rows += [[*_names(comparison, method), *row] for method, row in rows.items()]
        table.rows.append(
            [comparison.dataset, "(images)", *(Number(int(g.sum()), 0) for g in groups)]
        )
    return table


def _empty_scenes(comparisons: Sequence[Comparison]) -> Table:
    caption = "Scenes with nothing salient. A false alarm is a map with any pixel above one half."
    table = Table("Empty scenes", caption, [*NAMES, "Images", "False alarms", "S", "MAE"])
    for comparison in comparisons:
        if len(empty := np.flatnonzero(comparison.areas == 0)):
            for method in comparison.results:
                s, mae, peak = (
                    comparison.column(method, k)[empty] for k in ("s_measure", "mae", "peak")
                )
                counts = Number(len(empty), 0), Number(int((peak > 0.5).sum()), 0)
                means = Number(float(s.mean())), Number(float(mae.mean()))
                table.rows.append([*_names(comparison, method), *counts, *means])
    return table
