from pathlib import Path
from typing import Annotated

from typer import Option

import sodzoo
from sodzoo.cli import options
from sodzoo.cli.output import print_result

FEWEST_STEPS = 100


def finetune(
    out: Annotated[Path, Option(help="The run folder to make. It then works as --model.")],
    data: options.Data = None,
    images: options.Images = None,
    masks: options.Masks = None,
    aoi: options.Aoi = None,
    foreground: options.Foreground = None,
    ignore: options.Ignore = None,
    bands: options.Bands = None,
    value_range: options.ValueRange = None,
    max_minutes: Annotated[
        float | None,
        Option(help="Finish in this time. Otherwise it stops when it stops improving."),
    ] = None,
    resume: options.Resume = False,
    seed: options.Seed = None,
    device: options.Device = "auto",
    precision: options.FloatPrecision = "auto",
    as_json: options.Json = False,
) -> None:
    """Teach a model your own objects, from polygons on a scene or any other labels."""
    from sodzoo.training.finetune import PICTURE

    run = sodzoo.finetune(
        options.datasets(data, images, masks, foreground, ignore, bands, value_range, aoi),
        out,
        max_minutes=max_minutes,
        seed=seed,
        resume=resume,
        device=device,
        precision=precision,
    )
    scores, picture = run.scores, out / PICTURE
    text = (
        f"On the validation area: pooled IoU {scores['pooled_iou']:.3f}, precision "
        f"{scores['precision']:.3f}, recall {scores['recall']:.3f}\n"
        f"Its hits, misses and false alarms are in {picture}, and the model is in {run.best}"
    )
    if (steps := run.history[-1]["step"]) < FEWEST_STEPS:
        text += f"\nTime ran out after {steps} steps. It needs some hundreds, so give it longer."
    print_result(
        {"run": str(out), "best": str(run.best), "picture": str(picture), **scores}, text, as_json
    )
