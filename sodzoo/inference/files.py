"""Predicting from files to files."""

import os
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import cast

import numpy as np

from sodzoo.core.choices import Rendering, VectorFormat, check_choice
from sodzoo.core.console import console, tracked
from sodzoo.core.errors import SodzooError, naming, require_extra, some
from sodzoo.core.files import PathLike, is_signed
from sodzoo.core.threads import map_ahead
from sodzoo.data.images import Bytes, to_bytes
from sodzoo.data.opening import may_be_raster, open_raster
from sodzoo.data.pictures import File
from sodzoo.data.scene import AS_STORED, Range, Reading, announce_choices, whole
from sodzoo.inference.destinations import name_inputs
from sodzoo.inference.model import Model, as_model
from sodzoo.inference.predictor import Method, Prediction, Predictor
from sodzoo.inference.results import Results


@dataclass
class Outcome:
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
) -> Outcome:
    """Write results for each picture or scene in these files, folders and zips, past bad ones.

    One kind of picture goes straight into `out`; several go into a subfolder each.
    """
    kinds = dict.fromkeys([save] if isinstance(save, str) else save)
    _check(kinds, threshold, vector)
    method = Method(tta, tile, Reading.asked(bands, value_range))
    folders = {kind: Path(out, kind) if len(kinds) > 1 else Path(out) for kind in kinds}
    files = name_inputs([inputs] if isinstance(inputs, str | os.PathLike) else inputs, Path(out))
    plain: dict[File, Results] = {}
    scenes: dict[File, Results] = {}
    for name, file in files.items():
        group, suffix = (scenes, "tif") if _is_georeferenced(file) else (plain, "png")
        pictures = {kind: folder / f"{name}.{suffix}" for kind, folder in folders.items()}
        polygons = Path(out, f"{name}.{vector}") if vector else None
        group[file] = Results(pictures, polygons, threshold, min_area)
    _protect(plain | scenes)

    model, outcome = as_model(model), Outcome()
    _predict_plain(model, plain, method, outcome)
    for file, results in scenes.items():
        try:
            _predict_scene(model, file, results, method)
            outcome.written += results.paths
        except SodzooError as error:
            outcome.fail(naming(file, error))
    return outcome


def _check(kinds: Iterable[str], threshold: float, vector: VectorFormat | None) -> None:
    for kind in kinds:
        check_choice("kind of result", kind, Rendering)
    if not 0 <= threshold <= 1:
        raise SodzooError(f"--threshold must be from 0 to 1, not {threshold}")
    if vector:
        check_choice("vector format", vector, VectorFormat)
        require_extra("vector", "fiona", "pyproj", "shapely")


def _is_georeferenced(file: File) -> bool:
    with suppress(SodzooError):  # a bad file is reported in its turn
        if may_be_raster(file) and (raster := open_raster(file, AS_STORED)):
            with closing(raster):
                return raster.is_georeferenced
    return False


def _protect(jobs: dict[File, Results]) -> None:
    """Earlier results may be replaced. Inputs, and files such as labels, may not."""
    if existing := [path for results in jobs.values() for path in results.paths if path.exists()]:
        read = {file.resolve() for file in jobs if isinstance(file, Path)}
        if kept := [path for path in existing if path.resolve() in read or not _is_only_ours(path)]:
            raise SodzooError(
                f"this would replace {some(kept)}, which is an input or not sodzoo's "
                "work alone; choose another --out"
            )


def _is_only_ours(path: Path) -> bool:
    if path.suffix == ".gpkg" and is_signed(path):
        from sodzoo.scenes.vector import has_other_layers

        return not has_other_layers(path)
    return is_signed(path)


def _predict_plain(
    predictor: Predictor, jobs: dict[File, Results], method: Method, outcome: Outcome
) -> None:
    def write(prediction: Prediction) -> list[Path]:
        def read_rgb() -> Bytes:  # again, so that waiting predictions hold no full-size image
            with closing(predictor.open(prediction.source, method)) as scene:
                return np.asarray(scene.read(whole(scene))[0])

        results = jobs[cast(File, prediction.source)]
        results.write_plain(to_bytes(prediction.saliency()), read_rgb)
        return results.paths

    predictions = predictor.stream(jobs, method, outcome.fail)
    for paths in tracked(map_ahead(write, predictions), "predicting", len(jobs)):
        outcome.written += paths


def _predict_scene(predictor: Predictor, file: File, results: Results, method: Method) -> None:
    from sodzoo.data.raster import Raster
    from sodzoo.scenes.geotiff import bounded_cache

    with closing(cast(Raster, predictor.open(file, method))) as raster:
        grid, parts = predictor.parts(raster, method)
        with bounded_cache(raster, grid.side):
            announce_choices(file, raster)
            results.write_scene(raster, tracked(parts, file.name, len(grid)))
