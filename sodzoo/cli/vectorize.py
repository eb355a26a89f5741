from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import sodzoo
from sodzoo.cli import options, polygon_options
from sodzoo.utils.choices import VectorFormat


def vectorize(
    maps: Annotated[str, Argument(help="A saved map or mask, or a folder or zip of them.")],
    out: Annotated[Path, Option(help="A .gpkg or .geojson file, or a folder.")],
    threshold: Annotated[float, Option(help="Where to cut the map.")] = 0.5,
    vector: Annotated[
        VectorFormat | None, Option(help="The format of the files in a folder. Default: gpkg.")
    ] = None,
    min_area: polygon_options.MinArea = None,
    simplify: polygon_options.Simplify = None,
    boxes: polygon_options.Boxes = False,
    split: polygon_options.Split = None,
    overwrite: polygon_options.Overwrite = False,
    as_json: options.Json = False,
) -> None:
    """Turn saved maps into polygons."""
    report = sodzoo.vectorize(
        maps,
        out,
        threshold=threshold,
        vector=vector,
        min_area=min_area,
        simplify=simplify,
        boxes=boxes,
        split=split,
        overwrite=overwrite,
    )
    polygon_options.finish(report, out, as_json)
