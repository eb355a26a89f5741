"""What `predict` and `vectorize` share."""

from pathlib import Path
from typing import Annotated, NoReturn

import typer
from typer import Option

import sodzoo
from sodzoo.cli.output import print_result

PANEL = "Polygons"

MinArea = Annotated[
    float | None,
    Option(
        min=0,
        help="Leave out smaller polygons: in m², or in pixels for plain images. "
        "Default: only specks. 0 keeps every speck and hole.",
        rich_help_panel=PANEL,
    ),
]
Simplify = Annotated[
    float | None,
    Option(
        min=0,
        metavar="PIXELS",
        help="How far an outline may move. Default: one of the network's pixels. "
        "0 follows the map's pixels exactly.",
        rich_help_panel=PANEL,
    ),
]
Boxes = Annotated[
    bool,
    Option(
        "--boxes",
        help="Oriented boxes with length, width and heading, in place of outlines.",
        rich_help_panel=PANEL,
    ),
]
Split = Annotated[
    bool | None,
    Option(
        "--split/--no-split",
        help="Cut touching objects apart where the map dips. Default: if the model learnt to.",
        show_default=False,
        rich_help_panel=PANEL,
    ),
]
Overwrite = Annotated[
    bool, Option("--overwrite", help="Also replace edited results, and files made otherwise.")
]


def finish(
    report: "sodzoo.PredictionReport", out: Path, as_json: bool, found: str | None = None
) -> NoReturn:
    """`found` is a last word on the maps, from the command that made them."""
    result: dict[str, object] = {"written": list(map(str, report.written)), "failed": report.failed}
    text = f"Wrote {len(report.written)} file(s) to {out}"
    if counts := report.objects_by_file:
        result["objects"] = report.objects
        result["objects_by_file"] = {str(path): count for path, count in counts.items()}
        text = f"Wrote {out}" if report.written == [out] else text
        text += f", with {report.objects:,} object(s)"
    failures = f"; {len(report.failed)} input(s) failed" if report.failed else ""
    if found is not None:
        result["coverage"], result["highest"] = report.coverage, report.highest
        result["coverage_by_input"] = report.coverage_by_input
    print_result(result, "\n".join(filter(None, [text + failures, found])), as_json)
    raise typer.Exit(1 if report.failed else 0)
