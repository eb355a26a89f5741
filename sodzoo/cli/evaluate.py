from pathlib import Path
from typing import Annotated

from typer import Option

import sodzoo
from sodzoo.cli import options
from sodzoo.cli.output import print_json, print_scores
from sodzoo.core.choices import Split
from sodzoo.core.errors import SodzooError

MAPS = "Saved maps, in place of a model"


def evaluate(
    data: options.Data = None,
    images: options.Images = None,
    masks: options.Masks = None,
    foreground: options.Foreground = None,
    split: Annotated[Split, Option(rich_help_panel=options.DATA)] = "test",
    model: options.Model = None,
    tta: options.Tta = False,
    record: Annotated[bool, Option("--record", help="Add the scores to the model's card.")] = False,
    pred: Annotated[Path | None, Option(help="A folder of maps.", rich_help_panel=MAPS)] = None,
    gt: Annotated[Path | None, Option(help="A folder of masks.", rich_help_panel=MAPS)] = None,
    device: options.Device = "auto",
    precision: options.Precision = "auto",
    engine: options.Engine = "auto",
    plugins: options.Plugins = None,
    as_json: options.Json = False,
) -> None:
    """Score a model on a dataset, or saved maps against masks."""
    classes = options.split_commas(foreground)
    if pred or gt:
        if not (pred and gt) or any([data, images, masks, model, tta, record, split != "test"]):
            raise SodzooError("--pred and --gt go together, and without a dataset or a model")
        scores = sodzoo.evaluate_maps(pred, gt, foreground=classes)
    else:
        dataset = sodzoo.Dataset(data, images=images, masks=masks, foreground=classes)
        loaded = sodzoo.load(model, device=device, precision=precision, engine=engine)
        scores = sodzoo.evaluate(loaded, dataset, split=split, tta=tta)
        if record:
            from sodzoo.store.folder import record_scores

            record_scores(model, dataset.label(split) + (", four flips" if tta else ""), scores)
    (print_json if as_json else print_scores)(scores)
