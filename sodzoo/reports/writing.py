"""A report's files: its tables, plots and page, and clearing away those of an earlier one."""

import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined

from sodzoo.reports.comparison import Comparison
from sodzoo.reports.gallery import worst_cases
from sodzoo.reports.plots import PLOTS, encode_figure, plot_cost, plot_curves
from sodzoo.utils.files import LEDGER, write_atomically, write_files
from sodzoo.utils.table_markup import HTML
from sodzoo.utils.tables import Table

PAGE = "report.html"
TITLES = {
    "pr": "Precision-recall curves",
    "f": "F-measure curves",
    "e": "E-measure curves",
    "cost": "S-measure against cost",
}
# What one report may have and the next not. An ablation can share the folder, and keeps its files.
OPTIONAL = ["differences.*", "sizes.*", "empty.*", "figure.*", *(f"{plot}-*" for plot in TITLES)]
Files = dict[str, bytes | str]


def write_report(
    out: Path,
    comparisons: Sequence[Comparison],
    tables: Mapping[str, Table],
    figure: Files,
    split: str,
    worst: int,
) -> None:
    files = dict(figure)
    for stem, table in tables.items():
        files |= table.files(stem)
    plots = []
    for comparison in comparisons:
        curves = {plot: plot_curves(plot, comparison) for plot in PLOTS}
        for plot, drawn in (curves | {"cost": plot_cost(comparison)}).items():
            if drawn is None:
                continue
            plots.append((TITLES[plot], png := encode_figure(drawn, "png")))
            stem = f"{plot}-{comparison.dataset}"
            files |= {f"{stem}.png": png, f"{stem}.pdf": encode_figure(drawn, "pdf")}

    pages = Environment(
        loader=PackageLoader("sodzoo.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters["base64"] = lambda content: b64encode(content).decode()
    files[PAGE] = pages.get_template(PAGE).render(
        comparisons=comparisons,
        split=split,
        tables=tables,
        markup=HTML,
        figure=figure.get("figure.png"),
        plots=plots,
        galleries=[worst_cases(comparison, worst) for comparison in comparisons],
    )
    write_files(out, files)
    _remove_stale(out, files)


def _remove_stale(out: Path, current: Files) -> None:
    """Only what sodzoo wrote. The names are given up too, so a user may take them."""
    ours = json.loads((out / LEDGER).read_bytes())
    optional = (name for name in ours if any(fnmatchcase(name, each) for each in OPTIONAL))
    stale = {name for name in optional if name not in current}
    for file in out.iterdir():
        if file.name in stale:
            file.unlink()
    write_atomically(out / LEDGER, json.dumps([name for name in ours if name not in stale]))
