"""Curves, score against cost, and saving any figure."""

import io
from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import LogLocator

from sodzoo.metrics.measures import THRESHOLDS
from sodzoo.reports.comparison import Comparison, MethodResult
from sodzoo.reports.headings import MACS
from sodzoo.utils.files import SIGNATURE

# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"]
GREY = "#666666"
PLOTS = {"pr": ("recall", "precision"), "f": ("threshold", "f"), "e": ("threshold", "e")}
LABELS = {"f": "F-measure", "e": "E-measure"}


def encode_figure(figure: Figure, kind: str, dpi: int = 160) -> bytes:
    content = io.BytesIO()
    # Text stays text, in the TrueType fonts that publishers ask for.
    with rc_context({"svg.fonttype": "none", "pdf.fonttype": 42}):
        figure.savefig(content, format=kind, dpi=dpi, metadata={"Creator": SIGNATURE})
    return content.getvalue()


def plot_curves(plot: str, comparison: Comparison) -> Figure:
    x, y = PLOTS[plot]
    figure = Figure((4.2, 3.5), layout="constrained")
    axes = figure.add_subplot()
    lines, heights = [], []
    for result in comparison.results.values():
        dashes, colour = _style(result, ["-", "--", ":"])
        curves = result.scores.curves | {"threshold": THRESHOLDS}
        lines += axes.plot(curves[x], curves[y], dashes, color=colour, linewidth=1.4)
        heights.append(curves[y])
    # The curves plunge at the last threshold or two, which would flatten all the rest.
    low, high = np.percentile(heights, 2), np.max(heights)
    margin = max(0.02, 0.25 * (high - low))
    axes.set_ylim(max(0, low - 2 * margin), min(1.005, high + margin))
    axes.set(xlabel=x.capitalize(), ylabel=LABELS.get(y, y.capitalize()))
    names = [method + result.mark for method, result in comparison.results.items()]
    corner = "lower left" if plot == "pr" else "lower center"
    _finish(axes, comparison.dataset, lines, names, loc=corner)
    return figure


def plot_cost(comparison: Comparison) -> Figure | None:
    """S-measure against cost, if that is known for at least two methods."""
    measured = {
        method + each.mark: each
        for method, each in comparison.results.items()
        if each.costs.get(MACS)
    }
    quoted = {
        method: (row.values[MACS], row.values["s_measure"])
        for method, row in comparison.quoted.items()
        if row.values.get(MACS) and "s_measure" in row.values
    }
    if len(measured) + len(quoted) < 2:
        return None
    figure = Figure((6.4, 3.5), layout="constrained")
    axes = figure.add_subplot(xscale="log", xlabel="GMACs for a prediction", ylabel="S-measure")
    marks = []
    for result in measured.values():
        shape, colour = _style(result, "osD")
        marks += axes.plot(result.costs[MACS], result.scores["s_measure"], shape, color=colour)
    if quoted:
        marks += axes.plot(*zip(*quoted.values(), strict=True), "o", color=GREY, fillstyle="none")
    for method, point in quoted.items():
        beside: dict[str, Any] = {"xytext": (0, 5), "textcoords": "offset points", "ha": "center"}
        axes.annotate(method, point, color=GREY, size=7, parse_math=False, **beside)
    axes.margins(0.12)
    low, high = axes.get_xlim()
    # Over more decades, the labels between them would run together.
    axes.xaxis.set_major_locator(LogLocator(subs=(1, 2, 5) if high / low < 3000 else (1,)))
    axes.xaxis.set_major_formatter("{x:g}")
    axes.minorticks_off()
    names = [*measured, "quoted, not measured"][: len(marks)]
    # Inside the axes, the legend's marks would pass for points.
    _finish(axes, comparison.dataset, marks, names, loc="upper left", bbox_to_anchor=(1, 1))
    return figure


def _style(result: MethodResult, shapes: Sequence[str]) -> tuple[str, str]:
    """A method has one colour in every plot. The shape changes once the colours are used up."""
    turn, colour = divmod(result.position, len(COLOURS))
    return shapes[turn % len(shapes)], COLOURS[colour]


def _finish(axes: Axes, title: str, marks: list[Line2D], names: list[str], **place: Any) -> None:
    axes.set_title(title, size=11, parse_math=False)
    axes.grid(color="#e6e6e6")
    axes.spines[["top", "right"]].set_visible(False)
    for text in axes.legend(marks, names, fontsize=8, frameon=False, **place).get_texts():
        text.set_parse_math(False)
