"""From a few labels to a model, with nothing to choose."""

from functools import partial
from pathlib import Path

from sodzoo.data.cells import spread
from sodzoo.data.dataset import DataLike, Dataset
from sodzoo.data.statistics import measure_preprocessing
from sodzoo.inference.model import load
from sodzoo.nn.network import PretrainedError
from sodzoo.store.locate import DEFAULT_MODEL
from sodzoo.training.error_sheet import draw_error_sheet
from sodzoo.training.resume import stored_settings
from sodzoo.training.run import Run
from sodzoo.training.train import train
from sodzoo.utils.choices import FloatPrecision
from sodzoo.utils.console import console
from sodzoo.utils.files import PathLike

RECIPE, OFFLINE_RECIPE = "finetune", "finetune-offline"
PICTURE = "validation.png"
CACHE_GB = 1.5


def finetune(
    data: DataLike,
    out: PathLike,
    *,
    max_minutes: float | None = None,
    seed: int | None = None,
    resume: bool = False,
    device: str = "auto",
    precision: FloatPrecision = "auto",
) -> Run:
    """Teach a model your own objects. It takes its scale from their size.

    It trains the recipe `finetune`: a small decoder on DINOv2's frozen features. Where those
    weights cannot be downloaded, it starts from the bundled model, and says so.

    Args:
        data: A `Dataset`, such as one scene with its polygons, or a dataset's folder.
        out: The run folder to make. Its `validation.png` shows hits, misses and false alarms.
        max_minutes: Finish within this time. Otherwise it stops when validation stops improving.
        seed: Of the weights and the windows. 0 unless given.
        resume: Go on with the run in `out`, if there is one.
        device: `auto`, `cpu`, `cuda`, `cuda:1` or `mps`.
        precision: `fp32`, `bf16` or `fp16`. `auto` is the fastest that the hardware has.

    Returns:
        The run. `load` and `predict_files` take it as a model, and `scores` are its validation's.

    Example:
        >>> data = sodzoo.Dataset(images="data/train-images", masks="data/train-labels")
        >>> pooled_iou = sodzoo.finetune(data, "runs/mine", max_minutes=0.01).scores["pooled_iou"]
    """
    dataset = Dataset.of(data)
    start = partial(
        train,
        data=dataset,
        out=out,
        seed=seed,
        resume=resume,
        max_minutes=max_minutes,
        device=device,
        precision=precision,
        cache_gb=CACHE_GB,
    )
    if stored := stored_settings(Run(Path(out)), resume=resume):
        run = start(stored["recipe"])
    else:
        try:
            run = start(RECIPE, variant="multiband" if _is_multiband(dataset) else None)
        except PretrainedError as error:
            console.print(
                f"DINOv2's weights could not be downloaded ({type(error.__cause__).__name__}), so "
                f"this starts from {DEFAULT_MODEL}, which learns new objects less well."
            )
            run = start(OFFLINE_RECIPE, init=DEFAULT_MODEL)
    model = load(run, device=device, precision=precision, engine="torch")
    draw_error_sheet(model, dataset.scoring_pairs("val", tiled=True), run.folder / PICTURE)
    return run


def _is_multiband(dataset: Dataset) -> bool:
    """Neither grey nor colour."""
    images = spread(dataset.training_images, 4)
    return measure_preprocessing(images, dataset.band_options, size=0).channels != 3
