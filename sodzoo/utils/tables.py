"""One table, as Markdown, LaTeX and CSV."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import groupby, takewhile

from sodzoo.utils import escaping
from sodzoo.utils.table_cells import Cell as Cell
from sodzoo.utils.table_cells import Heading, Name
from sodzoo.utils.table_cells import Number as Number
from sodzoo.utils.table_markup import LATEX, MARKDOWN, PLAIN, Markup

COLUMN_CHARACTERS = 64  # about what one column of a two-column page holds in small type


@dataclass
class Table:
    title: str
    caption: str
    headings: Sequence[str | Heading]
    rows: list[list[Cell]] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)  # by the mark that cells carry
    rules: set[int] = field(default_factory=set)  # the rows with a line above them
    label: str = ""

    @property
    def columns(self) -> list[Heading]:
        return [Heading(each) if isinstance(each, str) else each for each in self.headings]

    @property
    def groups(self) -> list[tuple[str, int]]:
        """The upper row of headings, with the columns that each spans. Empty if there is none."""
        runs = groupby(column.group for column in self.columns)
        spans = [(group, len(list(run))) for group, run in runs]
        return spans if any(group for group, _ in spans) else []

    @property
    def text_columns(self) -> int:
        """How many columns, from the left, hold names."""
        return len(list(takewhile(lambda cell: isinstance(cell, str | Name), self.rows[0])))

    def cells(self, markup: Markup = PLAIN) -> list[list[str]]:
        return [[markup.cell(cell) for cell in row] for row in self.rows]

    def footnotes(self, markup: Markup = PLAIN) -> list[str]:
        return [
            f"{markup.mark(mark)} {markup.escape(note)}".strip()
            for mark, note in self.notes.items()
        ]

    def files(self, stem: str) -> dict[str, str]:
        return {
            f"{stem}.md": self.markdown(),
            f"{stem}.tex": self.latex(),
            f"{stem}.csv": self.csv(),
        }

    def markdown(self) -> str:
        headings = [
            f"{escaping.markdown(column.group)} {MARKDOWN.heading(column)}".strip()
            for column in self.columns
        ]
        rule = ["---" if i < self.text_columns else "--:" for i in range(len(headings))]
        lines = (f"| {' | '.join(row)} |" for row in [headings, rule, *self.cells(MARKDOWN)])
        below = [escaping.markdown(self.caption), *self.footnotes(MARKDOWN)]
        return "\n\n".join(["\n".join(lines), *below]) + "\n"

    def latex(self) -> str:
        """A float for one column of a two-column page, or for both if it needs them."""
        environment = "table*" if self._characters > COLUMN_CHARACTERS else "table"
        has_ticks = any(cell is True for row in self.rows for cell in row)
        notes = " ".join(
            rf"\textsuperscript{{{escaping.latex(mark)}}}{escaping.latex(note)}"
            for mark, note in self.notes.items()
        )
        lines = [
            rf"% Needs \usepackage{{booktabs,adjustbox{',amssymb' if has_ticks else ''}}}",
            rf"\begin{{{environment}}}[tp]\centering",
            rf"\caption{{{escaping.latex(f'{self.title}. {self.caption}')}}}"
            + (self.label and rf"\label{{{self.label}}}"),
            r"\smallskip\footnotesize\setlength{\tabcolsep}{4pt}",
            r"\begin{adjustbox}{max width=\linewidth,max totalheight=0.7\textheight}",
            *self._tabular(),
            r"\end{adjustbox}",
            *([rf"\par\smallskip\parbox{{\linewidth}}{{\scriptsize {notes}}}"] if notes else []),
            rf"\end{{{environment}}}",
        ]
        return "\n".join(lines) + "\n"

    def _tabular(self) -> list[str]:
        def line(cells: Iterable[str]) -> str:
            return " & ".join(cells) + r" \\"

        alignment = ("l" * self.text_columns).ljust(len(self.headings), "c")
        lines = [rf"\begin{{tabular}}{{{alignment}}}", r"\toprule"]
        spans, underlines, last = [], "", 0
        for group, span in self.groups:
            first, last = last + 1, last + span
            spans.append(rf"\multicolumn{{{span}}}{{c}}{{{escaping.latex(group)}}}")
            underlines += group and rf"\cmidrule(lr){{{first}-{last}}}"
        lines += [line(spans), underlines] if spans else []
        lines.append(line(map(LATEX.heading, self.columns)))
        for index, row in enumerate(self.cells(LATEX)):
            lines += [r"\midrule", line(row)] if index in {0, *self.rules} else [line(row)]
        return [*lines, r"\bottomrule", r"\end{tabular}"]

    @property
    def _characters(self) -> int:
        headings = ["" if column.symbol else column.name for column in self.columns]
        return sum(2 + max(map(len, texts)) for texts in zip(headings, *self.cells(), strict=True))

    def csv(self) -> str:
        records = [self._record(row) for row in self.rows]
        columns = list(dict.fromkeys(column for record in records for column in record))
        return to_csv(
            [columns, *([record.get(column, "") for column in columns] for record in records)]
        )

    def _record(self, row: Sequence[Cell]) -> dict[str, str | float]:
        record: dict[str, str | float] = {}
        notes = {}
        for column, cell in zip(self.columns, row, strict=True):
            heading = column.full_name
            match cell:
                case Number():
                    record |= {heading + suffix: part for suffix, part in cell.parts().items()}
                case Name():
                    record[heading] = cell.text
                case _:
                    record[heading] = int(cell) if isinstance(cell, bool) else cell or ""
            if isinstance(cell, Name | Number) and cell.mark:
                notes[f"{column.group} Note".strip()] = self.notes[cell.mark]
        return record | notes


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(
        (escaping.spreadsheet(cell) if isinstance(cell, str) else cell for cell in row)
        for row in rows
    )
    return text.getvalue()
