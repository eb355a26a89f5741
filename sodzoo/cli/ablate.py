from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import sodzoo
from sodzoo.cli import options
from sodzoo.cli.output import print_json, print_table


def ablate(
    recipe: Annotated[str, Argument(help="A recipe's name or file.")],
    out: Annotated[Path, Option(help="The folder for the runs and the table.")],
    data: options.Data = None,
    images: options.Images = None,
    masks: options.Masks = None,
    aoi: options.Aoi = None,
    foreground: options.Foreground = None,
    ignore: options.Ignore = None,
    bands: options.Bands = None,
    value_range: options.ValueRange = None,
    split: options.Split = "val",
    variant: Annotated[
        list[str] | None, Option(help="Only these variants.", rich_help_panel=options.RECIPE)
    ] = None,
    grid: Annotated[
        list[str] | None,
        Option(metavar="PATH=[A,B]", help="Try each value.", rich_help_panel=options.RECIPE),
    ] = None,
    assignments: options.Assignments = None,
    seeds: Annotated[int, Option(help="How many times to train each arm.")] = 3,
    max_minutes: Annotated[
        float | None,
        Option(help="Train every arm for as many steps as the slowest takes in this time."),
    ] = None,
    parts: Annotated[
        list[str] | None,
        Option(
            metavar="[HEADING=]NAME,...",
            help="The blocks, losses or nodes that the table ticks. Default: those that differ.",
        ),
    ] = None,
    columns: Annotated[
        list[str] | None,
        Option(
            metavar="KEY,...",
            help="Measures such as s_measure and boundary_iou, and mparams, gmacs, minutes, steps.",
        ),
    ] = None,
    label: Annotated[str, Option(help="For LaTeX: tab:LABEL.")] = "ablation",
    device: options.Device = "auto",
    precision: options.FloatPrecision = "auto",
    plugins: options.Plugins = None,
    as_json: options.Json = False,
) -> None:
    """Train and score a recipe's variants or a grid. Run it again to go on where it stopped."""
    from sodzoo.config.overrides import parse_assignments, parse_grid

    ablation = sodzoo.ablate(
        recipe,
        options.datasets(data, images, masks, foreground, ignore, bands, value_range, aoi),
        out,
        variants=options.split_commas(variant) or None,
        grid=parse_grid(grid or []),
        overrides=parse_assignments(assignments or []),
        seeds=seeds,
        split=split,
        max_minutes=max_minutes,
        parts=options.split_commas(parts),
        columns=options.split_commas(columns),
        label=label,
        device=device,
        precision=precision,
    )
    if as_json:
        print_json(ablation.summary())
    else:
        table = ablation.table()
        print_table([column.full_name for column in table.columns], table.cells())
        typer.echo("\n".join(["", *table.footnotes()]))
        typer.echo(f"\nThe table is in {out} as Markdown, LaTeX and CSV.")
    raise typer.Exit(1 if ablation.diverged else 0)
