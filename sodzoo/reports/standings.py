"""The tables of a comparison."""

from collections.abc import Sequence

import numpy as np

from sodzoo.reports.bootstrap import RESAMPLES, interval
from sodzoo.reports.contest import Contest
from sodzoo.reports.tables import Cell, Number, Table, rank
from sodzoo.scoring.names import HEADINGS, LOWER_IS_BETTER

HEADLINE = ["s_measure", "mae", "f_max", "e_max"]
SIZES = {
    "under 0.1%": (0, 0.001),
    "0.1–1%": (0.001, 0.01),
    "1–10%": (0.01, 0.1),
    "over 10%": (0.1, 1),
}
NAMES = ["Dataset", "Method"]


def standings(contests: Sequence[Contest]) -> dict[str, Table]:
    """Each table that has something to show, by the stem of its files."""
    tables = {
        "scores": _scores(contests),
        "intervals": _intervals(contests),
        "differences": _differences(contests),
        "sizes": _sizes(contests),
        "empty": _empty_scenes(contests),
    }
    return {stem: table for stem, table in tables.items() if table.rows}


def _scores(contests: Sequence[Contest]) -> Table:
    measured = next(iter(contests[0].entrants.values())).scores
    keys = [key for key in HEADINGS if key in measured]
    caption = "Best in bold, second best underlined. Lower is better for MAE, higher for the rest."
    if any(contest.quoted for contest in contests):
        caption += " Quoted rows are copied from publications, not measured here, and not ranked."
    table = Table("Scores", caption, [*NAMES, *(HEADINGS[key] for key in keys)])
    for contest in contests:
        rows = {
            m: [Number(each.scores[key]) for key in keys] for m, each in contest.entrants.items()
        }
        for key, column in zip(keys, zip(*rows.values(), strict=True), strict=True):
            rank(column, lowest_wins=key in LOWER_IS_BETTER)
        table.rows += [[contest.dataset, method, *row] for method, row in rows.items()]
        for method, scores in contest.quoted.items():
            cells = [Number(scores[key]) if key in scores else None for key in keys]
            table.rows.append([contest.dataset, f"{method} (quoted)", *cells])
    return table


def _intervals(contests: Sequence[Contest]) -> Table:
    caption = f"95% bootstrap intervals, from {RESAMPLES:,} redraws of the images."
    table = Table("Intervals", caption, [*NAMES, *(HEADINGS[key] for key in HEADLINE)])
    for contest in contests:
        for method, each in contest.entrants.items():
            cells = [
                Number(each.scores[key], interval=interval(each.draws[key])) for key in HEADLINE
            ]
            table.rows.append([contest.dataset, method, *cells])
    return table


def _differences(contests: Sequence[Contest]) -> Table:
    caption = (
        "Each method minus the first, on the same redraws. Bold where the 95% interval leaves out "
        "zero. This covers the choice of images, not the spread between training seeds."
    )
    table = Table(
        "Paired differences", caption, [*NAMES, "Minus", *(HEADINGS[k] for k in HEADLINE)]
    )
    for contest in contests:
        (first, base), *others = contest.entrants.items()
        for method, each in others:
            row: list[Cell] = [contest.dataset, method, first]
            for key in HEADLINE:
                low, high = interval(each.draws[key] - base.draws[key])
                gap, is_real = each.scores[key] - base.scores[key], low > 0 or high < 0
                row.append(
                    Number(gap, signed=True, interval=(low, high), rank=1 if is_real else None)
                )
            table.rows.append(row)
    return table


def _sizes(contests: Sequence[Contest]) -> Table:
    caption = "S-measure, by the share of the image that is salient."
    table = Table("By object size", caption, [*NAMES, *SIZES])
    for contest in contests:
        groups = [(low < contest.areas) & (contest.areas <= high) for low, high in SIZES.values()]
        scores = {method: contest.column(method, "s_measure") for method in contest.entrants}
        rows = {
            method: [Number(float(s[group].mean())) if group.any() else None for group in groups]
            for method, s in scores.items()
        }
        for column in zip(*rows.values(), strict=True):
            rank([cell for cell in column if cell])
        table.rows += [[contest.dataset, method, *row] for method, row in rows.items()]
        table.rows.append([contest.dataset, "(images)", *(Number(int(g.sum()), 0) for g in groups)])
    return table


def _empty_scenes(contests: Sequence[Contest]) -> Table:
    caption = "Scenes with nothing salient. A false alarm is a map with any pixel above one half."
    table = Table("Empty scenes", caption, [*NAMES, "Images", "False alarms", "S", "MAE"])
    for contest in contests:
        if len(empty := np.flatnonzero(contest.areas == 0)):
            for method in contest.entrants:
                s, mae, peak = (
                    contest.column(method, k)[empty] for k in ("s_measure", "mae", "peak")
                )
                counts = Number(len(empty), 0), Number(int((peak > 0.5).sum()), 0)
                means = Number(float(s.mean())), Number(float(mae.mean()))
                table.rows.append([contest.dataset, method, *counts, *means])
    return table
