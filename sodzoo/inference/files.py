"""Predicting from files to files."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import cast

import numpy as np

from sodzoo.core.choices import Rendering, check_choice
from sodzoo.core.console import console, tracked
from sodzoo.core.errors import SodzooError, some
from sodzoo.core.files import PathLike, write_atomically
from sodzoo.core.threads import map_ahead
from sodzoo.data.images import read_image, to_bytes
from sodzoo.data.pictures import File
from sodzoo.inference.destinations import name_inputs
from sodzoo.inference.png import encode_png, is_ours
from sodzoo.inference.predictor import Prediction, Predictor
from sodzoo.inference.render import render


@dataclass
class Outcome:
    written: list[Path] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)


def predict_files(
    predictor: Predictor,
    inputs: Iterable[PathLike],
    out: PathLike,
    *,
    save: Sequence[Rendering] = ("map",),
    threshold: float = 0.5,
    tta: bool = False,
) -> Outcome:
    """Write a PNG for each picture in these files, folders and zips, going on past bad ones.

    One kind of result goes straight into `out`; several go into a subfolder each.
    """
    for kind in save:
        check_choice("kind of result", kind, Rendering)
    if not 0 <= threshold <= 1:
        raise SodzooError(f"--threshold must be from 0 to 1, not {threshold}")
    folders = {kind: Path(out, kind) if len(set(save)) > 1 else Path(out) for kind in save}
    files = name_inputs(inputs, Path(out))
    targets = {
        str(file): {kind: folder / f"{name}.png" for kind, folder in folders.items()}
        for name, file in files.items()
    }
    _protect(files.values(), [path for paths in targets.values() for path in paths.values()])
    outcome = Outcome()

    def write(prediction: Prediction) -> Iterable[Path]:
        file, saliency = cast(File, prediction.source), to_bytes(prediction.saliency())
        # Read again if need be, so that waiting predictions hold no full-size image.
        read_rgb = cache(lambda: np.asarray(read_image(file)))
        for kind, path in targets[str(file)].items():
            write_atomically(path, encode_png(render(kind, saliency, threshold, read_rgb)))
        return targets[str(file)].values()

    def note(error: SodzooError) -> None:
        console.print(f"skipped: {error}")
        outcome.failed.append(str(error))

    predictions = predictor.stream(files.values(), tta=tta, on_error=note)
    for paths in tracked(map_ahead(write, predictions), "predicting", len(files)):
        outcome.written += paths
    return outcome


def _protect(inputs: Iterable[File], outputs: Iterable[Path]) -> None:
    """Earlier results may be replaced. Inputs, and files such as labels, may not."""
    if existing := [path for path in outputs if path.exists()]:
        read = {file.resolve() for file in inputs if isinstance(file, Path)}
        if kept := [path for path in existing if path.resolve() in read or not is_ours(path)]:
            raise SodzooError(
                f"this would replace {some(kept)}, which is an input or was not written by "
                "sodzoo; choose another --out"
            )
