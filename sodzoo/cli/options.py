"""Options that several commands share."""

import re
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Context, Option

import sodzoo
from sodzoo.utils import choices
from sodzoo.utils.errors import SodzooError

DATA, RECIPE, HARDWARE = "Data", "Recipe", "Hardware"


def _add_plugins(context: Context, files: list[Path] | None) -> list[Path] | None:
    if not context.resilient_parsing:  # pressing Tab must not run a file
        for file in files or []:
            sodzoo.add_plugin(file)
    return files


def split_commas(values: list[str] | None) -> list[str]:
    return [part.strip() for value in values or [] for part in value.split(",")]


def band_options(bands: str | None, value_range: str | None) -> dict[str, Any]:
    """`--bands 3,2,1` and `--range 0,4000` as keyword arguments."""
    try:
        return {
            "bands": bands and tuple(map(int, bands.replace(",", " ").split())),
            # A dash after a digit separates; any other is a sign.
            "value_range": value_range
            and tuple(map(float, re.split(r"\s*[,:\s]\s*|(?<=\d)-", value_range.strip()))),
        }
    except ValueError:
        raise SodzooError("write numbers, as in --bands 3,2,1 and --range 0,4000") from None


def datasets(
    data: list[Path] | None,
    images: Path | None,
    masks: Path | None,
    foreground: list[str] | None,
    ignore: list[str] | None,
    bands: str | None,
    value_range: str | None,
    aoi: Path | None = None,
) -> "list[sodzoo.Dataset]":
    roots: list[Path | None] = [*data] if data else [None]
    classes: dict[str, Any] = {"aoi": aoi, "foreground": foreground or (), "ignore": ignore or ()}
    reading = classes | band_options(bands, value_range)
    return [sodzoo.Dataset(root, images=images, masks=masks, **reading) for root in roots]


Plugins = Annotated[
    list[Path] | None,
    Option("--plugin", metavar="FILE", callback=_add_plugins, help="A Python file of plugins."),
]
Json = Annotated[bool, Option("--json", help="Print one JSON value and nothing else.")]
ModelArgument = Annotated[str, Argument(help="A name, model folder, run, or owner/name.")]
Replace = Annotated[bool, Option("--replace", help="Replace whatever is there.")]
Model = Annotated[
    str | None,
    Option("--model", metavar="MODEL", help="A name, folder or owner/name. Default: lite-eorssd."),
]
Resume = Annotated[bool, Option("--resume", help="Go on with the run in --out.")]
Seed = Annotated[int | None, Option(help="0 unless given.")]
WeightedF = Annotated[bool, Option("--weighted-f", help="Add weighted F, which is slow.")]
Tta = Annotated[bool, Option("--tta", help="Average four flips, in four times the time.")]

Variant = Annotated[
    str | None, Option(help="One of the recipe's variants.", rich_help_panel=RECIPE)
]
Assignments = Annotated[
    list[str] | None,
    Option("--set", metavar="PATH=VALUE", help="Override the recipe.", rich_help_panel=RECIPE),
]

Data = Annotated[
    list[Path] | None,
    Option(help="A dataset folder or zip. Repeat it for several.", rich_help_panel=DATA),
]
Images = Annotated[
    Path | None,
    Option(help="A scene or a folder of images, in place of --data.", rich_help_panel=DATA),
]
Masks = Annotated[
    Path | None,
    Option(help="The labels of --images: masks, polygons or a COCO file.", rich_help_panel=DATA),
]
Bands = Annotated[
    str | None,
    Option(
        metavar="1,2,...",
        help="The bands to use, counted from 1: 4,3,2 for RGB from Sentinel-2. "
        "Training takes any number, and the model remembers them.",
        rich_help_panel=DATA,
    ),
]
ValueRange = Annotated[
    str | None,
    Option(
        "--range",
        metavar="LOW,HIGH",
        help="The values that become black and white, as in 0,4000. Give it "
        "when the reported estimate makes a 16-bit or float image too dark or too bright.",
        rich_help_panel=DATA,
    ),
]
Split = Annotated[choices.Split, Option(help="The images to score.", rich_help_panel=DATA)]
Foreground = Annotated[
    list[str] | None,
    Option(
        help="What to find: 1,2 or '#800000' in masks, ship in COCO, kind=house in polygons.",
        rich_help_panel=DATA,
    ),
]
Aoi = Annotated[
    Path | None,
    Option(
        metavar="FILE",
        help="Use only the area inside these polygons: GeoJSON, GeoPackage or shapefile.",
        rich_help_panel=DATA,
    ),
]
Ignore = Annotated[
    list[str] | None,
    Option(help="The classes that mean unlabelled, such as 255.", rich_help_panel=DATA),
]

Device = Annotated[str, Option(help="auto, cpu, cuda, cuda:1, mps, ...", rich_help_panel=HARDWARE)]
FloatPrecision = Annotated[
    choices.FloatPrecision, Option(help="auto is the fastest native one.", rich_help_panel=HARDWARE)
]
Precision = Annotated[
    choices.Precision,
    Option(help="auto is the fastest. int8 needs a calibrated model.", rich_help_panel=HARDWARE),
]
Engine = Annotated[
    choices.EngineName, Option(help="What runs the network.", rich_help_panel=HARDWARE)
]
