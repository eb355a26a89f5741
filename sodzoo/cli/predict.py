from pathlib import Path
from typing import Annotated, cast

from typer import Argument, Option

import sodzoo
from sodzoo.cli import options, polygon_options
from sodzoo.utils.choices import Rendering, VectorFormat

TEACH_IT = (
    "The default model finds a few distinct objects in a frame, such as ships and aircraft.\n"
    "For buildings, water or any one class, teach it your own: sodzoo finetune --help"
)


def predict(
    inputs: Annotated[
        list[str], Argument(help="Pictures, scenes, folders, zips, or GeoTIFFs' URLs.")
    ],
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
    aoi: options.Aoi = None,
    mosaic: Annotated[
        bool,
        Option(
            "--mosaic",
            help="Take the inputs as adjoining tiles of one scene.",
            rich_help_panel=options.DATA,
        ),
    ] = False,
    vector: Annotated[
        VectorFormat | None,
        Option(help="Also write the objects as polygons.", rich_help_panel=polygon_options.PANEL),
    ] = None,
    min_area: polygon_options.MinArea = None,
    simplify: polygon_options.Simplify = None,
    boxes: polygon_options.Boxes = False,
    split: polygon_options.Split = None,
    overwrite: polygon_options.Overwrite = False,
    device: options.Device = "auto",
    precision: options.Precision = "auto",
    engine: options.Engine = "auto",
    plugins: options.Plugins = None,
    as_json: options.Json = False,
) -> None:
    """Find the salient objects in pictures and scenes."""
    from sodzoo.store.locate import DEFAULT_MODEL

    outcome = sodzoo.predict_files(
        sodzoo.load(model, device=device, precision=precision, engine=engine),
        inputs,
        out,
        save=cast(list[Rendering], options.split_commas(save or ["map"])),
        threshold=threshold,
        tta=tta,
        tile=tile,
        aoi=aoi,
        mosaic=mosaic,
        vector=vector,
        min_area=min_area,
        simplify=simplify,
        boxes=boxes,
        split=split,
        overwrite=overwrite,
        **options.band_options(bands, value_range),
    )
    found = _describe(outcome, threshold, is_default=model in (None, DEFAULT_MODEL))
    polygon_options.finish(outcome, out, as_json, found)


def _describe(report: "sodzoo.PredictionReport", threshold: float, *, is_default: bool) -> str:
    if not (images := len(report.coverage_by_input)):
        return ""
    counts = report.objects_by_file or report.coverage_by_input
    if with_objects := sum(map(bool, counts.values())):
        objects = f"{report.objects:,} object(s)" if report.objects_by_file else "objects"
        where = f" in {with_objects:,} of {images:,} images" if images > 1 else ""
        share = f"{report.coverage:.1%}" if report.coverage >= 0.001 else "under 0.1%"
        return f"Found {objects}{where}. The map marks {share} of the area."
    if report.coverage:
        return "Found only areas too small for a polygon. --min-area 0 keeps them."
    nothing = (
        f"Found nothing: the highest probability is {report.highest:.2f}, "
        f"and the threshold is {threshold:g}."
    )
    return f"{nothing}\n{TEACH_IT}" if is_default else nothing
