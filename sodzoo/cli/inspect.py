from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import sodzoo
from sodzoo.cli import options
from sodzoo.cli.output import print_result


def inspect(
    image: Annotated[Path, Argument(help="One picture.")],
    out: Annotated[Path, Option(help="The folder for the sheet and the heat maps.")],
    model: options.Model = None,
    bands: options.Bands = None,
    value_range: options.ValueRange = None,
    device: options.Device = "auto",
    precision: options.FloatPrecision = "auto",
    plugins: options.Plugins = None,
    as_json: options.Json = False,
) -> None:
    """Show what each node makes of an image, and where the model is unsure."""
    loaded = sodzoo.load(model, device=device, precision=precision, engine="torch")
    written = sodzoo.inspect(loaded, image, out, **options.band_options(bands, value_range))
    print_result({"written": list(map(str, written))}, f"Open {written[0]}", as_json)
