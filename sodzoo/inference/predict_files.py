"""Predicting from files to files."""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from sodzoo.inference.model import Model, as_model
from sodzoo.inference.output_files import OutputFiles
from sodzoo.inference.output_names import name_inputs
from sodzoo.inference.predictor import Prediction, PredictOptions
from sodzoo.inference.publishing import require_replaceable
from sodzoo.io.bands import BandOptions, Range
from sodzoo.io.inputs import open_image
from sodzoo.io.listing import File, Listing
from sodzoo.io.records import objection_to_replacing
from sodzoo.utils.choices import Rendering, VectorFormat, check_choice
from sodzoo.utils.console import console, tracked
from sodzoo.utils.errors import SodzooError, require_extra, some
from sodzoo.utils.failures import blaming
from sodzoo.utils.files import PathLike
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
    overwrite: bool = False,
) -> PredictionReport:
    """Write results for pictures and for scenes of any size, going on past bad ones.

    Args:
        model: A loaded model, anything that `load` takes, or None for the default model.
        inputs: Files, folders or zips.
        out: The folder for the results: PNGs, or GeoTIFFs for georeferenced inputs.
        save: `map`, `mask`, `overlay` or `cutout`. Several go into a subfolder each.
        threshold: The probability at which masks, outlines and polygons cut the map.
        tta: Average the logits of four flips.
        tile: The side of a tile: pixels, metres as in `"300m"`, or `"whole"` for none.
        bands: The bands to use, as for `Model.predict`.
        value_range: The values of black and white, as for `Model.predict`.
        vector: Also write the objects as polygons, in `geojson` or `gpkg`.
        min_area: Leave out smaller polygons. In m², or in pixels for plain images.
        overwrite: Replace any file in a result's place, except an input. By default, only an
            untouched result of the same input is replaced.

    Returns:
        The files that were `written`, and the inputs that `failed`.

    Example:
        >>> report = sodzoo.predict_files(None, "photo.jpg", "maps", save=["mask", "overlay"])
    """
    kinds = list(dict.fromkeys([save] if isinstance(save, str) else save))
    _check(kinds, threshold, vector)
    band_options, shows_image = BandOptions.of(bands, value_range), {"overlay", "cutout"} & {*kinds}
    options = PredictOptions(tta, tile, band_options, announce=True, keep_open=bool(shows_image))
    outputs = OutputFiles(Path(out), kinds, vector, threshold, min_area, overwrite)
    files = name_inputs([inputs] if isinstance(inputs, str | os.PathLike) else inputs, Path(out))
    _protect(files, outputs)

    names, report, loaded = list(files), PredictionReport(), as_model(model)
    skipped: list[tuple[PurePosixPath, str]] = []
    turns = iter(names)  # results and failures come in the order of the inputs

    def write(prediction: Prediction) -> list[Path]:
        name = names[prediction.index]
        with blaming(files[name]):
            return outputs.write(name, files[name], loaded.name, prediction)

    written = loaded.map(
        write,
        list(files.values()),
        options,
        lambda error: skipped.append((next(turns), str(error))),
    )
    try:
        for paths in tracked(written, "predicting", len(files)) if len(files) > 1 else written:
            next(turns)
            report.written += paths
    finally:
        _tell(skipped, files)
    report.failed = [message for _, message in skipped]
    return report


def _tell(skipped: Iterable[tuple[PurePosixPath, str]], files: Listing) -> None:
    """One line for each fault. Its messages differ only in their files' names and in numbers."""
    faults: dict[str, list[tuple[File, str]]] = {}
    for name, message in skipped:
        fault = message.replace(str(files[name]), "").replace(files[name].name, "")
        fault = re.sub(rf"(?<=[\\/]){re.escape(str(name))}(?=\.)|\d+", "", fault)
        faults.setdefault(fault, []).append((files[name], message))
    for (_, message), *others in faults.values():
        line = f"skipped: {message}"
        if others:
            names = some([file.name for file, _ in others])
            line = f"skipped {len(others) + 1} inputs: {message}; likewise {names}"
        console.print(line.encode(errors="backslashreplace").decode())  # a name may not be UTF-8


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
    """Refuse before any work is done. An input is never replaced, even on request."""
    existing = [
        (path, file, georeferenced)
        for name, file in files.items()
        for georeferenced in (False, True)
        for path in outputs.paths(name, georeferenced=georeferenced)
        if path.exists()
    ]
    inputs = {file.resolve() for file in files.values() if existing and isinstance(file, Path)}
    # Whether an input gets a PNG or a GeoTIFF takes opening it, so that is asked last.
    taken = [
        (path, file)
        for path, file, georeferenced in existing
        if (path.resolve() in inputs or (not outputs.overwrite and _is_protected(path, file)))
        and _is_georeferenced(file) == georeferenced
    ]
    if kept := [path for path, _ in taken if path.resolve() in inputs]:
        raise SodzooError(
            f"this would replace the input {some(kept)}; choose another {option('out')}"
        )
    require_replaceable(taken)


def _is_protected(path: Path, file: File) -> bool:
    with suppress(OSError):  # a file that cannot be read fails in its turn
        return objection_to_replacing(path, file) is not None
    return False
