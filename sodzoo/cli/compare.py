from functools import partial
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

import sodzoo
from sodzoo.cli import options
from sodzoo.cli.output import print_json, print_table
from sodzoo.metrics.names import MEASURES

_paper = partial(Option, rich_help_panel="For a paper")


def compare(
    methods: Annotated[
        list[str],
        Argument(
            help="Models and folders of maps. NAME=either gives a label, and NAME@DATASET=either "
            "gives a method its model for one dataset."
        ),
    ],
    out: Annotated[Path, Option(help="The folder for the report.")],
    data: options.Data = None,
    images: options.Images = None,
    masks: options.Masks = None,
    aoi: options.Aoi = None,
    foreground: options.Foreground = None,
    ignore: options.Ignore = None,
    bands: options.Bands = None,
    value_range: options.ValueRange = None,
    split: options.Split = "test",
    published: Annotated[
        bool, _paper("--published", help="Quote published scores on EORSSD and ORSSD.")
    ] = False,
    published_only: Annotated[
        list[str] | None, _paper(metavar="NAME,...", help="Quote only these: GSANet,CorrNet.")
    ] = None,
    quoted: Annotated[Path | None, _paper(help="A YAML file of more rows to quote.")] = None,
    columns: Annotated[
        list[str] | None,
        _paper(
            metavar="KEY,...",
            help="The main table's columns: mparams, gmacs, images_per_s, and measures such as "
            "s_measure, mae and boundary_iou. Default: those costs and the papers' eight measures.",
        ),
    ] = None,
    label: Annotated[str, _paper(help="For LaTeX: tab:LABEL and fig:LABEL.")] = "comparison",
    figure: Annotated[
        list[str] | None,
        _paper(metavar="IMAGE,...", help="Draw these beside each map: 0244,ORSSD/0063."),
    ] = None,
    figure_errors: Annotated[
        bool, _paper("--figure-errors", help="Draw false positives red and misses blue.")
    ] = False,
    tta: options.Tta = False,
    weighted_f: options.WeightedF = False,
    worst: Annotated[int, Option(min=0, help="How many cases the gallery shows.")] = 24,
    device: options.Device = "auto",
    precision: options.Precision = "auto",
    engine: options.Engine = "auto",
    plugins: options.Plugins = None,
    as_json: options.Json = False,
) -> None:
    """Compare methods: one web page, and tables and figures for a paper."""
    from sodzoo.reports.writing import PAGE

    results = sodzoo.compare(
        methods,
        options.datasets(data, images, masks, foreground, ignore, bands, value_range, aoi),
        out,
        split=split,
        published=options.split_commas(published_only) or published,
        quoted=quoted,
        columns=options.split_commas(columns),
        label=label,
        figure=options.split_commas(figure),
        figure_errors=figure_errors,
        tta=tta,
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
        typer.echo(f"\nThese are the measured scores. For the main table, open {out / PAGE}")
