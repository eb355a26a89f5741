from pathlib import Path
from typing import Annotated, cast

import typer
from typer import Argument, Option

import sodzoo
from sodzoo.cli import options
from sodzoo.cli.output import print_result
from sodzoo.utils.choices import Rendering, VectorFormat


def predict(
    inputs: Annotated[list[Path], Argument(help="Pictures, scenes, folders or zips.")],
    out: Annotated[Path, Option(help="The folder for the results.")],
    model: options.Model = None,
    save: Annotated[
        list[str] | None,
        Option(metavar="KIND", help="map (the default), mask, overlay or cutout; or several."),
    ] = None,
    threshold: Annotated[float, Option(help="Where masks and outlines cut the map.")] = 0.5,
    tta: options.Tta = False,
    bands: options.Bands = None,
    value_range: options.ValueRange = None,
    tile: Annotated[
        str | None,
        Option(
            help="A tile's side: 512, 300m, or whole. Default: the model's own scale.",
            rich_help_panel=options.DATA,
        ),
    ] = None,
    vector: Annotated[
        VectorFormat | None, Option(help="Also write the objects as polygons.")
    ] = None,
    min_area: Annotated[
        float, Option(min=0, help="Of a polygon: in m², or in pixels for plain images.")
    ] = 0,
    overwrite: Annotated[
        bool,
        Option("--overwrite", help="Also replace edited results, and files made otherwise."),
    ] = False,
    device: options.Device = "auto",
    precision: options.Precision = "auto",
    engine: options.Engine = "auto",
    plugins: options.Plugins = None,
    as_json: options.Json = False,
) -> None:
    """Find the salient objects in pictures."""
    outcome = sodzoo.predict_files(
        sodzoo.load(model, device=device, precision=precision, engine=engine),
        inputs,
        out,
        save=cast(list[Rendering], options.split_commas(save or ["map"])),
        threshold=threshold,
        tta=tta,
        tile=tile,
        vector=vector,
        min_area=min_area,
        overwrite=overwrite,
        **options.band_options(bands, value_range),
    )
    result = {"written": list(map(str, outcome.written)), "failed": outcome.failed}
    failures = f"; {len(outcome.failed)} input(s) failed" if outcome.failed else ""
    print_result(result, f"Wrote {len(outcome.written)} file(s) to {out}{failures}", as_json)
    raise typer.Exit(1 if outcome.failed else 0)
