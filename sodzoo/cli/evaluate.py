from pathlib import Path
from typing import Annotated, Any

from typer import Option

import sodzoo
from sodzoo.cli import options
from sodzoo.cli.output import print_conditions, print_json, print_scores
from sodzoo.utils.errors import SodzooError

MAPS = "Saved maps, in place of a model"


def evaluate(
    data: options.Data = None,
    images: options.Images = None,
    masks: options.Masks = None,
    aoi: options.Aoi = None,
    foreground: options.Foreground = None,
    ignore: options.Ignore = None,
    bands: options.Bands = None,
    value_range: options.ValueRange = None,
    split: options.Split = "test",
    model: options.Model = None,
    tta: options.Tta = False,
    record: Annotated[bool, Option("--record", help="Add the scores to the model's card.")] = False,
    threshold: Annotated[float, Option(help="Where pooled scores and objects cut the map.")] = 0.5,
    objects: Annotated[
        bool, Option("--objects", help="Count those found, missed and false.")
    ] = False,
    corruptions: Annotated[
        bool,
        Option("--corruptions", help="Also score under haze, blur, noise, JPEG and low contrast."),
    ] = False,
    weighted_f: options.WeightedF = False,
    metrics: Annotated[
        list[str] | None, Option("--metric", help="Add a metric plugin, such as boundary_iou.")
    ] = None,
    csv: Annotated[Path | None, Option(help="Write each image's scores to this file.")] = None,
    curves: Annotated[Path | None, Option(help="Write the PR, F and E curves as CSV.")] = None,
    pred: Annotated[
        Path | None, Option(help="A map, or a folder of them.", rich_help_panel=MAPS)
    ] = None,
    gt: Annotated[
        Path | None, Option(help="Masks, polygons or a COCO file.", rich_help_panel=MAPS)
    ] = None,
    device: options.Device = "auto",
    precision: options.Precision = "auto",
    engine: options.Engine = "auto",
    plugins: options.Plugins = None,
    as_json: options.Json = False,
) -> None:
    """Score a model on a dataset, or saved maps against labels."""
    scoring: dict[str, Any] = {"threshold": threshold, "objects": objects, "weighted_f": weighted_f}
    scoring["metrics"] = options.split_commas(metrics)
    conditions = {}
    if pred or gt:
        if corruptions:
            raise SodzooError("--corruptions needs a model and a dataset, not saved maps")
        if not (pred and gt) or any([data, images, masks, model, tta, record, split != "test"]):
            raise SodzooError("--pred and --gt go together, and without a dataset or a model")
        scores = sodzoo.evaluate_maps(
            pred, gt, aoi=aoi, foreground=foreground or (), ignore=ignore or (), **scoring
        )
    else:
        folder = _own_folder(model) if record else None
        dataset = sodzoo.Dataset.of(
            options.datasets(data, images, masks, foreground, ignore, bands, value_range, aoi)
        )
        loaded = sodzoo.load(model, device=device, precision=precision, engine=engine)
        scoring |= {"split": split, "tta": tta}
        if corruptions:
            conditions = sodzoo.evaluate_corruptions(loaded, dataset, **scoring)
        scores = conditions["clean"] if conditions else sodzoo.evaluate(loaded, dataset, **scoring)
        if folder:
            from sodzoo.store.folder import record_scores
            from sodzoo.utils.console import console

            record_scores(folder, dataset.label(split) + (", four flips" if tta else ""), scores)
            console.print(f"Added these scores to the card in {folder}")
    if csv or curves:
        from sodzoo.evaluation.csv_export import write_curves, write_per_image

        if csv:
            write_per_image(scores, csv)
        if curves:
            write_curves(scores, curves)
    if as_json:
        print_json({**scores, "corruptions": conditions} if conditions else scores)
    elif conditions:
        print_conditions(conditions)
    else:
        print_scores(scores)


def _own_folder(model: str | None) -> Path:
    from sodzoo.store.locate import find_model

    if not (folder := find_model(Path(model)) if model else None):
        raise SodzooError(
            f"--record writes into a model folder or a run, and {model or 'the default model'} is "
            "neither here. For a named model, `sodzoo pull NAME --out FOLDER` makes one"
        )
    return folder
