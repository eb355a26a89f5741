"""Curves, and saving any figure."""

import io
from collections.abc import Mapping
from itertools import cycle, product

import numpy as np
from matplotlib import rc_context
from matplotlib.figure import Figure

from sodzoo.core.files import SIGNATURE
from sodzoo.scoring.measures import THRESHOLDS
from sodzoo.scoring.tally import Scores

# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"]
PLOTS = {"pr": ("recall", "precision"), "f": ("threshold", "f"), "e": ("threshold", "e")}
LABELS = {"f": "F-measure", "e": "E-measure"}


def encode_figure(figure: Figure, kind: str) -> bytes:
    content = io.BytesIO()
    # Text stays text, in the TrueType fonts that publishers ask for.
    with rc_context({"svg.fonttype": "none", "pdf.fonttype": 42}):
        figure.savefig(content, format=kind, dpi=160, metadata={"Creator": SIGNATURE})
    return content.getvalue()


def plot_curves(plot: str, dataset: str, methods: Mapping[str, Scores]) -> Figure:
    x, y = PLOTS[plot]
    figure = Figure((4.2, 3.5), layout="constrained")
    axes = figure.add_subplot()
    styles = cycle(product(["-", "--", ":"], COLOURS))
    lines, heights = [], []
    for scores, (dashes, colour) in zip(methods.values(), styles, strict=False):
        curves = scores.curves | {"threshold": THRESHOLDS}
        lines += axes.plot(curves[x], curves[y], dashes, color=colour, linewidth=1.4)
        heights.append(curves[y])
    # The curves plunge at the last threshold or two, which would flatten all the rest.
    low, high = np.percentile(heights, 2), np.max(heights)
    margin = max(0.02, 0.25 * (high - low))
    axes.set_ylim(max(0, low - 2 * margin), min(1.005, high + margin))
    axes.set_xlabel(x.capitalize())
    axes.set_ylabel(LABELS.get(y, y.capitalize()))
    axes.set_title(dataset, size=11, parse_math=False)
    axes.grid(color="#e6e6e6")
    axes.spines[["top", "right"]].set_visible(False)
    legend = axes.legend(
        lines,
        list(methods),
        fontsize=8,
        frameon=False,
        loc="lower left" if plot == "pr" else "lower center",
    )
    for text in legend.get_texts():
        text.set_parse_math(False)
    return figure
