"""How each format sets a table's cells and headings."""

import html
from collections.abc import Callable
from dataclasses import dataclass, replace

from sodzoo.utils import escaping
from sodzoo.utils.table_cells import Cell, Heading, Name, Number, Symbol


@dataclass(frozen=True)
class Markup:
    escape: Callable[[str], str]
    symbol: Callable[[Symbol], str] | None = None
    best: str = "%s"
    second: str = "%s"
    raised: str = "%s"
    aside: str = "%s"
    with_unit: str = "%s %s"

    def cell(self, cell: Cell) -> str:
        match cell:
            case Number():
                style = {1: self.best, 2: self.second}.get(cell.rank or 0, "%s")
                aside = cell.aside and f" {self.aside % self.escape(cell.aside)}"
                return style % self.escape(cell.text) + self.mark(cell.mark) + aside
            case Name():
                return self.escape(cell.text) + self.mark(cell.mark)
            case bool():
                return self.escape("✓") if cell else ""
        return self.escape("–" if cell is None else cell)

    def mark(self, mark: str) -> str:
        return mark and self.raised % self.escape(mark)

    def heading(self, heading: Heading) -> str:
        if heading.symbol and self.symbol:
            return self.symbol(heading.symbol) + self.escape(heading.arrow)
        if heading.unit:
            unit = self.escape(heading.unit + heading.arrow)
            return self.with_unit % (self.escape(heading.name), unit)
        return self.escape(heading.name + heading.arrow)


def _html_symbol(symbol: Symbol) -> str:
    scripts = {"sub": symbol.subscript, "sup": symbol.superscript}
    return f"<i>{symbol.letter}</i>" + "".join(
        f"<{tag}>{text}</{tag}>" for tag, text in scripts.items() if text
    )


def _latex_symbol(symbol: Symbol) -> str:
    letter, subscript = (
        escaping.latex(text).replace("$", "") for text in (symbol.letter, symbol.subscript)
    )
    return rf"${letter}_{{{subscript}}}^{{\mathrm{{{symbol.superscript}}}}}$"


PLAIN = Markup(str)
HTML = Markup(
    html.escape, _html_symbol, "<b>%s</b>", "<ins>%s</ins>", "<sup>%s</sup>", "<small>%s</small>"
)
MARKDOWN = replace(HTML, escape=escaping.markdown, best="**%s**", aside="%s")
# A mark takes no width, so that the digits of a column stay in line.
LATEX = Markup(
    escaping.latex,
    _latex_symbol,
    r"\textbf{%s}",
    r"\underline{%s}",
    r"\rlap{\textsuperscript{%s}}",
    r"{\scriptsize %s}",
    r"\begin{tabular}{@{}c@{}}%s\\%s\end{tabular}",
)
