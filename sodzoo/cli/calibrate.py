from pathlib import Path
from typing import Annotated

from typer import Argument

import sodzoo
from sodzoo.cli import options
from sodzoo.cli.output import print_result


def calibrate(
    model: Annotated[Path, Argument(help="A model folder or a run.")],
    data: options.Data = None,
    images: options.Images = None,
    masks: options.Masks = None,
    aoi: options.Aoi = None,
    foreground: options.Foreground = None,
    ignore: options.Ignore = None,
    bands: options.Bands = None,
    value_range: options.ValueRange = None,
    plugins: options.Plugins = None,
    as_json: options.Json = False,
) -> None:
    """Let a model run in int8, and record what that costs in score."""
    report = sodzoo.calibrate(
        model, options.datasets(data, images, masks, foreground, ignore, bands, value_range, aoi)
    )
    lines = [
        "Wrote {file}. {int8_layers} of {layers} layers run in int8.".format(**report),
        "On {measured_on}, S goes from {fp32:.4f} to {int8:.4f}.".format(**report),
        "Long jobs now use it wherever it is faster."
        if report["harmless"]
        else "That loss is too large for the default. To accept it, give --precision int8.",
    ]
    print_result(report, "\n".join(lines), as_json)
