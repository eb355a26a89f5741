from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from sodzoo.cli import options
from sodzoo.cli.output import print_json, print_scores


def demo(
    out: Annotated[Path, Option(help="The folder to make.")] = Path("demo"),
    device: options.Device = "auto",
    precision: options.FloatPrecision = "auto",
    as_json: options.Json = False,
) -> None:
    """Train, score and predict on generated scenes, offline, in about a minute."""
    from sodzoo.tools.demo import SHEET, run_demo

    scores = run_demo(out, device=device, precision=precision)
    if as_json:
        print_json(scores)
    else:
        print_scores(scores)
        typer.echo(f"\nOpen {out / SHEET} to see scenes, their masks and the predictions.")
