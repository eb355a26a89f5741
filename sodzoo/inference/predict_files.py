"""Predicting from files to files."""

import os
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from sodzoo.inference.model import Model, as_model
from sodzoo.inference.output_files import OutputFiles
from sodzoo.inference.output_names import name_inputs
from sodzoo.inference.predictor import PredictOptions
from sodzoo.io.bands import BandOptions, Range
from sodzoo.io.inputs import open_image
from sodzoo.io.listing import File, Listing
from sodzoo.utils.choices import Rendering, VectorFormat, check_choice
from sodzoo.utils.console import console, tracked
from sodzoo.utils.errors import SodzooError, require_extra, some
from sodzoo.utils.files import PathLike, is_signed
from sodzoo.utils.spelling import option


@dataclass
class PredictionReport:
    """What `predict_files` did.

    Attributes:
        written: The files that it wrote.
        failed: A message for each input that it had to skip.

    Example:
        >>> sodzoo.predict_files(None, "photo.jpg", "maps").failed
        []
    """

    written: list[Path] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)

    def fail(self, error: SodzooError) -> None:
        console.print(f"skipped: {error}")
        self.failed.append(str(error))


def predict_files(
    model: Model | PathLike | None,
    inputs: PathLike | Iterable[PathLike],
    out: PathLike,
    *,
    save: Rendering | Sequence[Rendering] = "map",
    threshold: float = 0.5,
    tta: bool = False,
    tile: int | str | None = None,
    bands: Sequence[int] | None = None,
    value_range: Range | None = None,
    vector: VectorFormat | None = None,
    min_area: float = 0,
) -> PredictionReport:
    """Write results for pictures and for scenes of any size, going on past bad ones.

    Args:
        model: A loaded model, anything that `load` takes, or None for the default model.
        inputs: Files, folders or zips.
        out: The folder for the results: PNGs, or GeoTIFFs for georeferenced inputs.
        save: `map`, `mask`, `overlay` or `cutout`. Several go into a subfolder each.
        threshold: The probability at which masks, outlines and polygons cut the map.
        tta: Average the logits of four flips.
        tile: The side of a tile: pixels, or metres as in `"300m"`.
        bands: The bands to use, as for `Model.predict`.
        value_range: The values of black and white, as for `Model.predict`.
        vector: Also write the objects as polygons, in `geojson` or `gpkg`.
        min_area: Leave out smaller polygons. In m², or in pixels for plain images.

    Returns:
        The files that were `written`, and the inputs that `failed`.

    Example:
        >>> report = sodzoo.predict_files(None, "photo.jpg", "maps", save=["mask", "overlay"])
    """
    kinds = list(dict.fromkeys([save] if isinstance(save, str) else save))
    _check(kinds, threshold, vector)
    band_options, shows_image = BandOptions.of(bands, value_range), {"overlay", "cutout"} & {*kinds}
    options = PredictOptions(tta, tile, band_options, announce=True, keep_open=bool(shows_image))
    outputs = OutputFiles(Path(out), kinds, vector, threshold, min_area)
    files = name_inputs([inputs] if isinstance(inputs, str | os.PathLike) else inputs, Path(out))
    _protect(files, outputs)

    names, report = list(files), PredictionReport()
    written = as_model(model).map(
        lambda prediction: outputs.write(names[prediction.index], prediction),
        list(files.values()),
        options,
        report.fail,
    )
    for paths in tracked(written, "predicting", len(files)) if len(files) > 1 else written:
        report.written += paths
    return report


def _check(kinds: Iterable[str], threshold: float, vector: VectorFormat | None) -> None:
    for kind in kinds:
        check_choice("kind of result", kind, Rendering)
    if not 0 <= threshold <= 1:
        raise SodzooError(f"{option('threshold')} must be from 0 to 1, not {threshold}")
    if vector:
        check_choice("vector format", vector, VectorFormat)
        require_extra("vector", "fiona", "pyproj", "shapely")


def _is_georeferenced(file: File) -> bool:
    with suppress(SodzooError), closing(open_image(file)) as image:  # a bad file fails in its turn
        return image.georeference is not None
    return False


def _protect(files: Listing, outputs: OutputFiles) -> None:
    """Earlier results may be replaced. Inputs, and files such as labels, may not."""
    inputs = cache(lambda: {file.resolve() for file in files.values() if isinstance(file, Path)})
    kept = [
        path
        for name, file in files.items()
        for georeferenced in (False, True)
        for path in outputs.paths(name, georeferenced=georeferenced)
        if path.exists()
        and (path.resolve() in inputs() or not _is_only_ours(path))
        and _is_georeferenced(file) == georeferenced
    ]
    if kept:
        raise SodzooError(
            f"this would replace {some(kept)}, which is an input or not sodzoo's "
            f"work alone; choose another {option('out')}"
        )


def _is_only_ours(path: Path) -> bool:
    if path.suffix == ".gpkg" and is_signed(path):
        from sodzoo.io.vectors import has_other_layers

        return not has_other_layers(path)
    return is_signed(path)
