from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from sodzoo.cli import options
from sodzoo.cli.examples import CommandWithExamples
from sodzoo.cli.output import print_json, print_result, print_table
from sodzoo.utils.errors import SodzooError, unknown

app = typer.Typer(help="Get and check datasets.", no_args_is_help=True)


@app.command(cls=CommandWithExamples)
def fetch(
    name: Annotated[str, Argument(help="eorssd or orssd.")],
    out: Annotated[Path | None, Option(help="The folder to make. Default: its name.")] = None,
    mirror: Annotated[str | None, Option(metavar="URL", help="Another source of its zips.")] = None,
    as_json: options.Json = False,
) -> None:
    """Download a dataset from its authors, and verify it."""
    from sodzoo.data.fetch import fetch
    from sodzoo.data.public_datasets import PUBLIC_DATASETS

    if not (dataset := PUBLIC_DATASETS.get(name.lower())):
        raise SodzooError(unknown("dataset", name, PUBLIC_DATASETS))
    fetch(dataset, folder := out or Path(dataset.name), mirror)
    result = {"data": str(folder), "citation": dataset.citation}
    print_result(result, f"{dataset.credit}\n\nUse it with --data {folder}", as_json)


@app.command(cls=CommandWithExamples)
def check(
    data: Annotated[Path | None, Argument(help="A dataset folder or zip.")] = None,
    images: options.Images = None,
    masks: options.Masks = None,
    aoi: options.Aoi = None,
    foreground: options.Foreground = None,
    ignore: options.Ignore = None,
    bands: options.Bands = None,
    value_range: options.ValueRange = None,
    as_json: options.Json = False,
) -> None:
    """Report a dataset's layout, empty masks, bad files, and pictures in two splits."""
    from sodzoo.data.check import check_dataset

    roots = [data] if data else None
    (dataset,) = options.datasets(roots, images, masks, foreground, ignore, bands, value_range, aoi)
    report = check_dataset(dataset)
    if as_json:
        print_json(asdict(report))
    else:
        rows = (
            [
                name,
                each.images,
                each.masks,
                len(each.empty_masks),
                each.objects,
                f"{each.images_folder}\n{each.masks_folder}".strip(),
            ]
            for name, each in report.splits.items()
        )
        print_table(["split", "images", "masks", "empty masks", "objects", "folders"], rows)
        typer.echo(f"\nIn the masks, {report.masks}")
        typer.echo(
            f"{len(report.faults)} fault(s), {len(report.duplicates)} picture(s) in two splits"
        )
        for line in [
            *report.faults,
            *(f"{a} is the same picture as {b}" for a, b in report.duplicates),
        ]:
            typer.echo(f"  {line}")
    raise typer.Exit(1 if report.faults else 0)
