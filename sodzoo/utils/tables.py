"""One table, as Markdown, LaTeX and CSV."""

import csv
import io
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from sodzoo.utils import escaping


@dataclass
class Number:
    value: float
    digits: int = 4
    signed: bool = False
    interval: tuple[float, float] | None = None
    spread: float | None = None
    rank: int | None = None  # 1 is set in bold, 2 is underlined

    @property
    def text(self) -> str:
        return self._format(self.value)

    @property
    def aside(self) -> str:
        if self.interval:
            return "({}, {})".format(*map(self._format, self.interval))
        return "" if self.spread is None else f"± {self._format(self.spread)}"

    def parts(self) -> dict[str, float]:
        """Its columns in a CSV file, by what each adds to the heading."""
        bounds = dict(zip((" low", " high"), self.interval or (), strict=False))
        return {"": self.value} | bounds | ({} if self.spread is None else {" sd": self.spread})

    def _format(self, value: float) -> str:
        return f"{value:{'+' if self.signed else ''}z.{self.digits}f}".replace("-", "−")


Cell = str | Number | None


def rank(column: Sequence[Number], *, lowest_wins: bool = False) -> None:
    """Mark the best two values as they are printed, so that ties share their mark."""
    printed = [round(number.value, number.digits) for number in column]
    podium = sorted(set(printed), reverse=not lowest_wins)[:2] if len(column) > 1 else []
    for number, value in zip(column, printed, strict=True):
        number.rank = podium.index(value) + 1 if value in podium else None


@dataclass
class Table:
    title: str
    caption: str
    headings: list[str]
    rows: list[list[Cell]] = field(default_factory=list)

    @property
    def text_columns(self) -> int:
        """How many columns, from the left, hold names."""
        return sum(isinstance(cell, str) for cell in self.rows[0])

    def files(self, stem: str) -> dict[str, str]:
        return {
            f"{stem}.md": self.markdown(),
            f"{stem}.tex": self.latex(),
            f"{stem}.csv": self.csv(),
        }

    def plain_rows(self) -> list[list[str]]:
        return self._cells(str, {})[1:]

    def markdown(self) -> str:
        headings, *rows = self._cells(escaping.markdown, {1: "**%s**", 2: "<ins>%s</ins>"})
        rule = ["---" if i < self.text_columns else "--:" for i in range(len(headings))]
        lines = [f"| {' | '.join(row)} |" for row in [headings, rule, *rows]]
        return "\n".join([*lines, "", escaping.markdown(self.caption), ""])

    def latex(self) -> str:
        """A float that needs the booktabs and adjustbox packages."""
        cells = self._cells(escaping.latex, {1: r"\textbf{%s}", 2: r"\underline{%s}"})
        headings, *rows = (" & ".join(row) + r" \\" for row in cells)
        columns = ("l" * self.text_columns).ljust(len(self.headings), "r")
        lines = [
            r"% Needs \usepackage{booktabs,adjustbox}",
            r"\begin{table}[htbp]\centering",
            rf"\caption{{{escaping.latex(f'{self.title}. {self.caption}')}}}\smallskip",
            r"\begin{adjustbox}{max width=\linewidth}",
            rf"\begin{{tabular}}{{{columns}}}",
            *[r"\toprule", headings, r"\midrule", *rows, r"\bottomrule"],
            r"\end{tabular}",
            r"\end{adjustbox}",
            r"\end{table}",
        ]
        return "\n".join(lines) + "\n"

    def csv(self) -> str:
        records = []
        for row in self.rows:
            record: dict[str, str | float] = {}
            for heading, cell in zip(self.headings, row, strict=True):
                parts = cell.parts() if isinstance(cell, Number) else {"": cell or ""}
                record |= {heading + suffix: part for suffix, part in parts.items()}
            records.append(record)
        columns = list(dict.fromkeys(column for record in records for column in record))
        return to_csv(
            [columns, *([record.get(column, "") for column in columns] for record in records)]
        )

    def _cells(self, escape: Callable[[str], str], marks: dict[int | None, str]) -> list[list[str]]:
        def show(cell: Cell) -> str:
            if isinstance(cell, Number):
                marked = marks.get(cell.rank, "%s") % escape(cell.text)
                return f"{marked} {escape(cell.aside)}".rstrip()
            return escape("–" if cell is None else cell)

        return [[*map(escape, self.headings)], *([*map(show, row)] for row in self.rows)]


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(
        (escaping.spreadsheet(cell) if isinstance(cell, str) else cell for cell in row)
        for row in rows
    )
    return text.getvalue()
