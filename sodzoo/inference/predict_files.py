"""Predicting from files to files."""

import os
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path, PurePosixPath

from sodzoo.inference.areas import OutsideAreaError, read_area
from sodzoo.inference.findings import Findings
from sodzoo.inference.model import ModelLike, as_model
from sodzoo.inference.output_files import OutputFiles, Written
from sodzoo.inference.output_names import as_mosaic, find_inputs, name_results
from sodzoo.inference.polygon_options import PolygonOptions, require_vector_extra
from sodzoo.inference.predictor import Prediction, PredictOptions
from sodzoo.inference.publishing import require_replaceable
from sodzoo.inference.report import PredictionReport, tell_skipped
from sodzoo.io.bands import BandOptions, Range
from sodzoo.io.inputs import open_image
from sodzoo.io.records import Clipped, Origin, objection_to_replacing
from sodzoo.io.sources import Mosaic, Source
from sodzoo.utils.choices import Rendering, VectorFormat, check_choice
from sodzoo.utils.console import console, tracked
from sodzoo.utils.errors import SodzooError, some
from sodzoo.utils.failures import blaming
from sodzoo.utils.files import PathLike
from sodzoo.utils.spelling import option

Sources = Mapping[PurePosixPath, Source]  # by the name of the result


def predict_files(
    model: ModelLike,
    inputs: PathLike | Iterable[PathLike],
    out: PathLike,
    *,
    save: Rendering | Sequence[Rendering] = "map",
    threshold: float = 0.5,
    tta: bool = False,
    tile: int | str | None = None,
    bands: Sequence[int] | None = None,
    value_range: Range | None = None,
    aoi: PathLike | None = None,
    mosaic: bool = False,
    vector: VectorFormat | None = None,
    min_area: float | None = None,
    simplify: float | None = None,
    boxes: bool = False,
    split: bool | None = None,
    overwrite: bool = False,
) -> PredictionReport:
    """Write results for pictures and for scenes of any size, going on past bad ones.

    Args:
        model: A loaded model, anything that `load` takes, or None for the default model.
        inputs: Files, folders, zips, or the URLs of cloud-optimised GeoTIFFs.
        out: The folder for the results: PNGs, or GeoTIFFs for georeferenced inputs.
        save: `map`, `mask`, `overlay` or `cutout`. Several go into a subfolder each.
        threshold: The probability at which masks, outlines and polygons cut the map.
        tta: Average the logits of four flips.
        tile: The side of a tile: pixels, metres as in `"300m"`, or `"whole"` for none.
        bands: The bands to use, as for `Model.predict`.
        value_range: The values of black and white, as for `Model.predict`.
        aoi: A file of polygons. Only they are predicted, and a scene's result is cut to them.
        mosaic: Take all the inputs as adjoining tiles of one scene.
        vector: Also write the objects as polygons, in `geojson` or `gpkg`.
        min_area: Leave out smaller polygons. In m², or in pixels for plain images. By default,
            only specks; 0 keeps every speck and hole.
        simplify: How far an outline may move, in pixels. By default, one of the network's.
        boxes: Give oriented boxes with their length, width and heading, in place of outlines.
        split: Cut objects where the map dips. By default, if the model learnt to dip there.
        overwrite: Replace any file in a result's place, except an input. By default, only an
            untouched result of the same input is replaced.

    Returns:
        The files that were `written`, the inputs that `failed`, the objects' `coverage`, and with
        `vector` their number, `objects`.

    Example:
        >>> report = sodzoo.predict_files(None, "photo.jpg", "maps", save=["mask", "overlay"])
    """
    kinds = list(dict.fromkeys([save] if isinstance(save, str) else save))
    polygon_options = PolygonOptions(threshold, min_area, simplify, boxes, split)
    _check(kinds, vector, polygon_options)
    band_options, shows_image = BandOptions.of(bands, value_range), {"overlay", "cutout"} & {*kinds}
    area = read_area(aoi)
    options = PredictOptions(
        tta, tile, band_options, announce=True, keep_open=bool(shows_image), aoi=area
    )
    outputs = OutputFiles(Path(out), kinds, vector, polygon_options, overwrite)
    given = [inputs] if isinstance(inputs, str | os.PathLike) else list(inputs)
    files = _joined(given, Path(out)) if mosaic else name_results(find_inputs(given, Path(out)))
    origins = {name: Clipped(file, area.digest) if area else file for name, file in files.items()}
    _protect(files, origins, outputs)

    names, report, loaded = list(files), PredictionReport(), as_model(model)
    skipped: dict[PurePosixPath, SodzooError] = {}
    findings = Findings()
    turns = iter(names)  # results and failures come in the order of the inputs

    def write(prediction: Prediction) -> Written:
        name = names[prediction.index]
        with blaming(files[name]):
            return outputs.write(name, origins[name], loaded.name, prediction)

    written = loaded.map(
        write, list(files.values()), options, lambda error: skipped.update({next(turns): error})
    )
    try:
        for result in tracked(written, "predicting", len(files)) if len(files) > 1 else written:
            name = next(turns)
            report.written += result.paths
            report.objects_by_file |= result.objects
            report.coverage_by_input[str(name)] = result.findings.coverage
            findings += result.findings
    finally:
        faults = _faults(skipped, len(files))
        tell_skipped(faults.items(), files)
    report.failed = list(faults.values())
    report.coverage, report.highest = findings.coverage, findings.highest
    return report


def _joined(inputs: Sequence[PathLike], out: Path) -> Sources:
    mosaic = as_mosaic(inputs, out)
    return {PurePosixPath(mosaic.name): mosaic}


def _faults(skipped: Mapping[PurePosixPath, SodzooError], inputs: int) -> dict[PurePosixPath, str]:
    """Lying outside the area is a fault only if all inputs do."""
    outside = {name for name, error in skipped.items() if isinstance(error, OutsideAreaError)}
    if len(outside) == inputs:
        outside.clear()
    if outside:
        console.print(f"left out {len(outside)} input(s) outside {option('aoi')}")
    return {name: str(error) for name, error in skipped.items() if name not in outside}


def _check(kinds: Iterable[str], vector: VectorFormat | None, polygons: PolygonOptions) -> None:
    for kind in kinds:
        check_choice("kind of result", kind, Rendering)
    if vector:
        check_choice("vector format", vector, VectorFormat)
        require_vector_extra()
    elif polygons.boxes or polygons.split or polygons.simplify is not None:
        asked = "boxes" if polygons.boxes else "split" if polygons.split else "simplify"
        raise SodzooError(f"{option(asked)} is for polygons; add {option('vector', 'gpkg')}")


def _is_georeferenced(file: Source) -> bool:
    with suppress(SodzooError), closing(open_image(file)) as image:  # a bad file fails in its turn
        return image.georeference is not None
    return False


def _protect(files: Sources, origins: Mapping[PurePosixPath, Origin], outputs: OutputFiles) -> None:
    """Refuse before any work is done. An input is never replaced, even on request."""
    existing = [
        (path, name, georeferenced)
        for name in files
        for georeferenced in (False, True)
        for path in outputs.paths(name, georeferenced=georeferenced)
        if path.exists()
    ]
    read = (
        x for file in files.values() for x in (file.files if isinstance(file, Mosaic) else [file])
    )
    inputs = {file.resolve() for file in read if existing and isinstance(file, Path)}
    # Whether an input gets a PNG or a GeoTIFF takes opening it, so that is asked last.
    taken = [
        (path, origins[name])
        for path, name, georeferenced in existing
        if (
            path.resolve() in inputs
            or (not outputs.overwrite and _is_protected(path, origins[name]))
        )
        and _is_georeferenced(files[name]) == georeferenced
    ]
    if kept := [path for path, _ in taken if path.resolve() in inputs]:
        raise SodzooError(
            f"this would replace the input {some(kept)}; choose another {option('out')}"
        )
    require_replaceable(taken)


def _is_protected(path: Path, origin: Origin) -> bool:
    with suppress(OSError, SodzooError):  # an input that cannot be read fails in its turn
        return objection_to_replacing(path, origin) is not None
    return False
