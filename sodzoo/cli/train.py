import os
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import sodzoo
from sodzoo.cli import options
from sodzoo.cli.output import print_result


def train(
    recipe: Annotated[str, Argument(help="A recipe's name or file.")],
    out: Annotated[Path, Option(help="The run folder to make.")],
    data: options.Data = None,
    images: options.Images = None,
    masks: options.Masks = None,
    aoi: options.Aoi = None,
    foreground: options.Foreground = None,
    ignore: options.Ignore = None,
    bands: options.Bands = None,
    value_range: options.ValueRange = None,
    variant: options.Variant = None,
    assignments: options.Assignments = None,
    resume: options.Resume = False,
    init: Annotated[str | None, Option(metavar="MODEL", help="Start from its weights.")] = None,
    teacher: Annotated[
        str | None, Option(metavar="MODEL", help="Learn from it as well as from the masks.")
    ] = None,
    seed: options.Seed = None,
    max_minutes: Annotated[float | None, Option(help="Fit the schedule into this time.")] = None,
    cache_gb: Annotated[
        float, Option(min=0, help="Memory for decoded images and frozen features.")
    ] = 4.0,
    compile: Annotated[
        bool, Option("--compile", help="Use torch.compile.", rich_help_panel=options.HARDWARE)
    ] = False,
    device: options.Device = "auto",
    precision: options.FloatPrecision = "auto",
    plugins: options.Plugins = None,
    as_json: options.Json = False,
) -> None:
    """Train a recipe on a dataset."""
    from sodzoo.config.overrides import parse_assignments

    run = sodzoo.train(
        recipe,
        options.datasets(data, images, masks, foreground, ignore, bands, value_range, aoi),
        out,
        overrides=parse_assignments(assignments or []),
        variant=variant,
        seed=seed,
        resume=resume,
        init=init,
        teacher=teacher,
        max_minutes=max_minutes,
        device=device,
        precision=precision,
        cache_gb=cache_gb,
        compile=compile,
    )
    if os.environ.get("RANK", "0") != "0":  # under torchrun, the first process speaks for all
        return
    result = {"run": str(out), "best": str(run.best), "last": str(run.last), **run.scores}
    score = f", with validation S {run.scores['s_measure']:.4f}" if run.scores else ""
    print_result(result, f"The model is in {run.best}{score}", as_json)
