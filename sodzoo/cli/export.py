from pathlib import Path
from typing import Annotated

from typer import Option

import sodzoo
from sodzoo.cli import options
from sodzoo.cli.output import print_result
from sodzoo.utils.choices import ExportFormat


def export(
    model: options.ModelArgument,
    out: Annotated[Path, Option(help="A .onnx or .xml file, or a folder.")],
    format: Annotated[ExportFormat, Option(help="deepness is ONNX for that QGIS plugin.")] = "onnx",
    int8: Annotated[Path | None, Option(help="Quantise, calibrating on these images.")] = None,
    data: Annotated[Path | None, Option(help="Score int8 on this dataset's validation.")] = None,
    resolution: Annotated[
        float | None,
        Option(metavar="CM", help="For Deepness: a pixel's side. Default: the model's own."),
    ] = None,
    plugins: options.Plugins = None,
    as_json: options.Json = False,
) -> None:
    """Write a model for ONNX runtimes, OpenVINO or QGIS, checked against torch."""
    report = sodzoo.export(model, out, format=format, int8=int8, data=data, resolution=resolution)
    lines = [
        f"Wrote {report['files'][-1]}. In float32 it is within {report['error']:.0e} of torch."
    ]
    if settings := report.get("deepness"):
        lines.append(f"Deepness will run it at {settings['resolution']:g} cm a pixel.")
    if cost := report.get("int8"):
        lines.append(f"int8 moves the maps by {cost['mean_difference']:.4f} on average.")
        if "before" in cost:
            before, after = (cost[when]["s_measure"] for when in ("before", "after"))
            lines.append(f"Validation S goes from {before:.4f} to {after:.4f}.")
    print_result(report, "\n".join(lines), as_json)
