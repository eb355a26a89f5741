from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import sodzoo
from sodzoo.cli import options
from sodzoo.cli.output import print_json, print_table
from sodzoo.metrics.names import MEASURES


def compare(
    methods: Annotated[list[str], Argument(help="Models and folders of maps, or NAME=either.")],
    out: Annotated[Path, Option(help="The folder for the report.")],
    data: options.Data = None,
    images: options.Images = None,
    masks: options.Masks = None,
    foreground: options.Foreground = None,
    ignore: options.Ignore = None,
    bands: options.Bands = None,
    value_range: options.ValueRange = None,
    split: options.Split = "test",
    published: Annotated[bool, Option("--published", help="Quote EORSSD's leaders.")] = False,
    quoted: Annotated[Path | None, Option(help="A YAML file of more rows to quote.")] = None,
    weighted_f: options.WeightedF = False,
    worst: Annotated[int, Option(min=0, help="How many cases the gallery shows.")] = 24,
    device: options.Device = "auto",
    precision: options.Precision = "auto",
    engine: options.Engine = "auto",
    plugins: options.Plugins = None,
    as_json: options.Json = False,
) -> None:
    """Compare methods: one web page, and tables and plots for a paper."""
    from sodzoo.reports.compare import PAGE

    results = sodzoo.compare(
        methods,
        options.datasets(data, images, masks, foreground, ignore, bands, value_range),
        out,
        split=split,
        published=published,
        quoted=quoted,
        weighted_f=weighted_f,
        worst=worst,
        device=device,
        precision=precision,
        engine=engine,
    )
    if as_json:
        print_json(results)
    else:
        rows = (
            [dataset, method, *(f"{scores[key]:.4f}" for key in MEASURES)]
            for dataset, results in results.items()
            for method, scores in results.items()
        )
        print_table(["dataset", "method", *MEASURES.values()], rows)
        typer.echo(f"\nOpen {out / PAGE}")
