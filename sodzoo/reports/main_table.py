"""A paper's main table: a row for each method, and the datasets side by side."""

from collections.abc import Iterable, Sequence
from itertools import count, product
from string import ascii_lowercase

from sodzoo.metrics.plugins import lower_is_better
from sodzoo.reports.comparison import Comparison
from sodzoo.reports.headings import COSTS, SPEED, measure_heading
from sodzoo.reports.quoted import QuotedRow
from sodzoo.utils.table_cells import Cell, Name, Number, rank
from sodzoo.utils.tables import Table


def main_table(comparisons: Sequence[Comparison], columns: Sequence[str], remark: str) -> Table:
    """Quoted rows come first, and the measured ones below a line, where papers put their own."""
    quoted = {name: row for each in reversed(comparisons) for name, row in each.quoted.items()}
    results = [item for each in comparisons for item in each.results.items()]
    # A method with a model for each dataset shows the costs of the first.
    measured = {name: result.costs for name, result in reversed(results)}
    order = {name: result.position for name, result in results}
    known = {
        key for row in [*measured.values(), *(q.values for q in quoted.values())] for key in row
    }
    costs = [key for key in columns if key in COSTS and key in known]
    rescored = {name: quoted.pop(name) for name in [*quoted] if _is_rescored(name, comparisons)}
    measures = [key for key in columns if key not in COSTS]

    headings = [measure_heading(key, each.dataset) for each in comparisons for key in measures]
    table = Table(
        f"Quantitative comparison on {' and '.join(each.dataset for each in comparisons)}",
        "↑ and ↓ show whether higher or lower is better. Best score in bold, second underlined.",
        ["Method", *(COSTS[key] for key in costs), *headings],
        rules={len(quoted)},
    )
    marks = _source_marks([*quoted.values(), *rescored.values()])
    for name, row in quoted.items():
        table.rows.append([Name(name, marks[row.source]), *_costs(row.values, costs)])
    names = sorted(measured, key=order.__getitem__)
    for name in names:
        if paper := rescored.get(name):
            table.rows.append([name, *_costs(paper.values, costs, marks[paper.source])])
        else:
            table.rows.append([name, *_costs(measured[name], costs)])
    for comparison, key in product(comparisons, measures):
        theirs = [_quoted_score(comparison, name, key) for name in quoted]
        ours = [_measured_score(comparison, name, key) for name in names]
        rivals = [*theirs, *ours] if comparison.is_whole else ours
        rank([n for n in rivals if n and not n.mark], lowest_wins=lower_is_better(key))
        for cells, score in zip(table.rows, [*theirs, *ours], strict=True):
            cells.append(score)

    table.notes = {mark: f"Quoted from {source}." for source, mark in marks.items()}
    table.notes |= {r.caveat.mark: r.caveat.note for _, r in results if r.caveat}
    if remarks := [*filter(None, [remark]), *_remarks(comparisons, timed=SPEED in costs)]:
        table.notes[""] = " ".join(remarks)
    return table


def _is_rescored(name: str, comparisons: Sequence[Comparison]) -> bool:
    """Whether a quoted method's own maps were scored in full, so that one row serves for both."""
    return all(
        each.is_whole and name in each.results and not each.results[name].costs
        for each in comparisons
        if name in each.quoted
    )


def _source_marks(rows: Iterable[QuotedRow]) -> dict[str, str]:
    letters = ("".join(each) for n in count(1) for each in product(ascii_lowercase, repeat=n))
    return dict(zip(dict.fromkeys(row.source for row in rows), letters, strict=False))


def _costs(values: dict[str, float], keys: Sequence[str], mark: str = "") -> list[Cell]:
    """To three digits or so, which is as many as papers give."""

    def number(value: float) -> Number:
        return Number(value, 2 if value < 1 else 1 if value < 100 else 0, mark=mark)

    return [number(values[key]) if key in values else None for key in keys]


def _quoted_score(comparison: Comparison, name: str, key: str) -> Number | None:
    row = comparison.quoted.get(name)
    return Number(row.values[key], leading_zero=False) if row and key in row.values else None


def _measured_score(comparison: Comparison, name: str, key: str) -> Number | None:
    if not (result := comparison.results.get(name)) or key not in result.scores:
        return None
    return Number(result.scores[key], mark=result.mark, leading_zero=False)


def _remarks(comparisons: Sequence[Comparison], *, timed: bool) -> Iterable[str]:
    timed_by: dict[str, dict[str, None]] = {}
    first_costs: dict[str, tuple[str, list[float]]] = {}
    for comparison in comparisons:
        if not comparison.is_whole:
            yield (
                f"Measured on only {len(comparison.pairs)} images of {comparison.dataset}"
                + (", so its quoted scores are not ranked." if comparison.quoted else ".")
            )
        for name, result in comparison.results.items():
            size = [value for key, value in result.costs.items() if key != SPEED]
            dataset, first = first_costs.setdefault(name, (comparison.dataset, size))
            if size != first:
                yield f"The costs of {name} are those on {dataset}, not {comparison.dataset}."
            if result.timed_with:
                timed_by.setdefault(result.timed_with, {})[name] = None
    for setting, names in timed_by.items() if timed else ():
        whose = f" of {', '.join(names)}" if len(timed_by) > 1 else ""
        yield f"Speed{whose}: the network alone, one image at a time, with {setting}."
