"""The columns that tables can have, with the field's symbols and arrows."""

import re

from sodzoo.metrics.names import HEADINGS
from sodzoo.metrics.plugins import lower_is_better
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.spelling import option
from sodzoo.utils.table_cells import Heading, Symbol

HEADLINE = ["s_measure", "mae", "f_max", "e_max"]
PAPERS_EIGHT = [
    "s_measure",
    "f_max",
    "f_mean",
    "f_adaptive",
    "e_max",
    "e_mean",
    "e_adaptive",
    "mae",
]
SYMBOLS = {
    "s_measure": Symbol("S", "α"),
    "f_max": Symbol("F", "β", "max"),
    "f_mean": Symbol("F", "β", "mean"),
    "f_adaptive": Symbol("F", "β", "adp"),
    "f_weighted": Symbol("F", "β", "w"),
    "e_max": Symbol("E", "ξ", "max"),
    "e_mean": Symbol("E", "ξ", "mean"),
    "e_adaptive": Symbol("E", "ξ", "adp"),
}
PARAMETERS, MACS, SPEED = "mparams", "gmacs", "images_per_s"
COSTS = {
    PARAMETERS: Heading("Params", arrow="↓", unit="(M)"),
    MACS: Heading("MACs", arrow="↓", unit="(G)"),
    SPEED: Heading("Speed", arrow="↑", unit="(img/s)"),
}


def measure_heading(key: str, group: str = "") -> Heading:
    return Heading(
        HEADINGS.get(key, key), SYMBOLS.get(key), "↓" if lower_is_better(key) else "↑", group
    )


def latex_label(label: str) -> str:
    """What follows `tab:` and `fig:` in a paper's references."""
    if not re.fullmatch(r"[\w:.-]+", label, re.ASCII):
        raise SodzooError(
            f"{option('label', label)} will not do in LaTeX; use letters, digits and - _ : ."
        )
    return label.removeprefix("tab:")
