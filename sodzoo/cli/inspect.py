from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import sodzoo
from sodzoo.cli import options
from sodzoo.cli.output import print_json


def inspect(
    image: Annotated[Path, Argument(help="One picture.")],
    out: Annotated[Path, Option(help="The folder for the sheet and the heat maps.")],
    model: options.Model = None,
    device: options.Device = "auto",
    precision: options.Precision = "auto",
    plugins: options.Plugins = None,
    as_json: options.Json = False,
) -> None:
    """Show what each node makes of an image, and where the model is unsure."""
    loaded = sodzoo.load(model, device=device, precision=precision, engine="torch")
    written = sodzoo.inspect(loaded, image, out)
    if as_json:
        print_json({"written": list(map(str, written))})
    else:
        typer.echo(f"Open {written[0]}")
