"""Results, on standard output."""

import json
import sys
from collections.abc import Iterable, Mapping, Sequence

import typer

from sodzoo.metrics.names import COUNTS, HEADINGS, MEASURES, OBJECT_COUNTS, POOLED

BRIEF = "s_measure", "mae", "f_max", "e_max", "pooled_iou"


def print_json(value: object) -> None:
    typer.echo(json.dumps(value, indent=2))


def print_result(value: object, text: str, as_json: bool) -> None:
    typer.echo(json.dumps(value, indent=2) if as_json else text)


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    columns = (Column(heading, overflow="fold") for heading in headings)
    table = Table(*columns, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in rows:
        table.add_row(*map(str, row))
    # A pipe has no width, so nothing is wrapped there.
    width = None if sys.stdout.isatty() else 1000
    Console(markup=False, emoji=False, highlight=False, width=width).print(table)


def print_conditions(conditions: Mapping[str, Mapping[str, float]]) -> None:
    clean = conditions["clean"]
    keys = [
        key
        for key in clean
        if key in (*BRIEF, *OBJECT_COUNTS) or key not in (*MEASURES, *POOLED, *COUNTS)
    ]
    print_table(
        ["condition", *(HEADINGS.get(key, key) for key in keys)],
        (
            [name, *(row[key] if key in COUNTS else f"{row[key]:.4f}" for key in keys)]
            for name, row in conditions.items()
        ),
    )
    typer.echo(f"{clean['images']} images; --json gives every measure")


def print_scores(scores: Mapping[str, float]) -> None:
    measures = {key: value for key, value in scores.items() if isinstance(value, float)}
    print_table(
        ["measure", "score"],
        ([HEADINGS.get(key, key), f"{value:.4f}"] for key, value in measures.items()),
    )
    resized = f", {scores['resized']} resized to fit their masks" if scores["resized"] else ""
    blank = f", and {scores['unlabelled']} with no labelled pixel" if "unlabelled" in scores else ""
    typer.echo(f"{scores['images']} images{resized}{blank}")
    if "found" in scores:
        typer.echo("{found} objects found, {missed} missed and {false} false".format(**scores))
