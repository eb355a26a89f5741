"""A paper's qualitative figure: a row for each image, with its truth and each method's map."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from matplotlib.figure import Figure
from PIL import Image

from sodzoo.data.pair import Pair
from sodzoo.data.pairing import key_of
from sodzoo.reports.comparison import Comparison
from sodzoo.reports.pictures import show_errors, show_map, show_truth, shrunk
from sodzoo.reports.plots import encode_figure
from sodzoo.utils import escaping, limits
from sodzoo.utils.errors import SodzooError, unknown
from sodzoo.utils.spelling import option

# In inches, as on an IEEE page.
COLUMN_WIDTH, PAGE_WIDTH, GAP = 3.5, 7.16, 0.03
MOST_IN_A_COLUMN = 5
LABEL_FONT = {"family": "STIXGeneral", "size": 8, "ha": "center"}  # matplotlib's own Times
LETTER_WIDTH, LINE_HEIGHT = 0.058, 0.13
PANEL_PIXELS, DPI = 512, 300
TALLEST = 1.5  # a row's height over a panel's width

Example = tuple[Comparison, Pair]


@dataclass(frozen=True)
class Row:
    panels: list[Image.Image | None]  # None where a method has no result on this dataset
    has_unlabelled: bool

    @property
    def aspect(self) -> float:
        return min(TALLEST, max(panel.height / panel.width for panel in self.panels if panel))


def find_examples(comparisons: Sequence[Comparison], names: Sequence[str]) -> list[Example]:
    """`0244` is of the first dataset that has such an image, and `ORSSD/0244` of that one."""
    if len(names) > limits.FIGURE_ROWS:
        raise SodzooError(f"{option('figure')} is over the limit of {limits.FIGURE_ROWS} images")
    known: dict[str, Example] = {}
    for comparison in comparisons:
        for pair in comparison.pairs:
            for name in (pair.name, comparison.dataset / pair.name):
                for key in (key_of(name), key_of(name) + name.suffix.casefold()):
                    known.setdefault(key, (comparison, pair))
    if wrong := [name for name in names if name.casefold() not in known]:
        problem = unknown("image", wrong[0], known)
        raise SodzooError(f"{option('figure')} takes images of the scored split: {problem}")
    return [known[name.casefold()] for name in names]


def figure_files(
    examples: Sequence[Example], methods: Sequence[str], label: str, *, errors: bool
) -> dict[str, bytes | str]:
    rows = [_row(comparison, pair, methods, errors=errors) for comparison, pair in examples]
    results = [item for comparison, _ in examples for item in comparison.results.items()]
    caveats = dict.fromkeys((name, result.caveat) for name, result in results if result.caveat)
    marked = [name + "".join(c.mark for of, c in caveats if of == name) for name in methods]
    headings = ["Image", "GT", *marked]
    is_wide = len(headings) > MOST_IN_A_COLUMN
    figure = _draw(rows, headings, PAGE_WIDTH if is_wide else COLUMN_WIDTH)

    datasets = dict.fromkeys(comparison.dataset for comparison, _ in examples)
    caption = [f"Visual comparison on {' and '.join(datasets)}. GT is the ground truth."]
    if len(datasets) > 1:
        caption += [
            f"From the top: {', '.join(f'{c.dataset} {p.name.stem}' for c, p in examples)}."
        ]
    caption += ["False positives are red, and misses blue."] if errors else []
    caption += ["Unlabelled pixels are grey."] if any(row.has_unlabelled for row in rows) else []
    caption += dict.fromkeys(f"{caveat.mark}{caveat.cause}." for _, caveat in caveats)
    environment = "figure*" if is_wide else "figure"
    latex = [
        r"% Needs \usepackage{graphicx}, and \graphicspath{{FOLDER/}} if figure.pdf is elsewhere",
        rf"\begin{{{environment}}}[tp]\centering",
        r"\includegraphics[width=\linewidth,height=0.85\textheight,keepaspectratio]{figure.pdf}",
        rf"\caption{{{escaping.latex(' '.join(caption))}}}\label{{fig:{label}}}",
        rf"\end{{{environment}}}",
    ]
    pictures = {f"figure.{kind}": encode_figure(figure, kind, DPI) for kind in ("pdf", "png")}
    return {**pictures, "figure.tex": "\n".join(latex) + "\n"}


def _row(comparison: Comparison, pair: Pair, methods: Sequence[str], *, errors: bool) -> Row:
    def panel(method: str) -> Image.Image | None:
        if method not in comparison.results:
            return None
        saliency = comparison.results[method].saliency(pair, truth)
        return shrunk(show_errors(saliency, truth) if errors else show_map(saliency), PANEL_PIXELS)

    truth = comparison.read_truth(pair)
    given = [
        shrunk(each, PANEL_PIXELS) for each in (comparison.read_photo(pair), show_truth(truth))
    ]
    return Row([*given, *map(panel, methods)], truth.valid is not None and not truth.valid.all())


def _draw(rows: Sequence[Row], headings: Sequence[str], width: float) -> Figure:
    """Laid out in inches, so that the gaps are even and the labels print at their true size."""
    side = (width + GAP) / len(headings) - GAP
    labels = [textwrap.wrap(heading, max(4, int(side / LETTER_WIDTH))) for heading in headings]
    below = LINE_HEIGHT * max(map(len, labels))
    height = below + sum(side * row.aspect + GAP for row in rows)
    figure, top = Figure((width, height)), height
    for row in rows:
        tall = side * row.aspect
        for column, panel in enumerate(row.panels):
            left, bottom = column * (side + GAP), top - tall
            axes = figure.add_axes((left / width, bottom / height, side / width, tall / height))
            axes.set_axis_off()
            if panel:
                axes.imshow(np.asarray(panel), "gray", vmin=0, vmax=255, interpolation="none")
        top -= tall + GAP
    for column, lines in enumerate(labels):
        middle = column * (side + GAP) + side / 2
        for number, line in enumerate(lines, 1):
            baseline = below + GAP - number * LINE_HEIGHT
            figure.text(middle / width, baseline / height, line, LABEL_FONT, parse_math=False)
    return figure
