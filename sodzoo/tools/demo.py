"""The whole path on generated scenes: make data, train, score and predict."""

import shutil
from pathlib import Path

import numpy as np

from sodzoo.data.dataset import Dataset
from sodzoo.data.pair import Pair
from sodzoo.data.synthetic import write_dataset
from sodzoo.evaluation.models import evaluate
from sodzoo.inference.model import Model, load
from sodzoo.inference.predict_files import predict_files
from sodzoo.inference.render import overlay
from sodzoo.io.arrays import Bytes, to_bytes
from sodzoo.io.png import encode_png
from sodzoo.metrics.aggregate import Scores
from sodzoo.training.train import train
from sodzoo.utils.choices import FloatPrecision
from sodzoo.utils.console import console
from sodzoo.utils.files import claim, write_atomically

SHEET = "sheet.png"
SIZE = 128
OVERRIDES = {
    "net.backbone.pretrained": False,
    "input.size": SIZE,
    "train.epochs": 12,
    "train.backbone_lr": None,
    "train.validate_every": 2,
}


def run_demo(out: Path, *, device: str = "auto", precision: FloatPrecision = "auto") -> Scores:
    claim(out, ["data", "run", "maps", SHEET])
    # The run is the demo's own, and would refuse a second start.
    shutil.rmtree(out / "run", ignore_errors=True)

    console.print(f"Drawing scenes in {out / 'data'}")
    dataset = Dataset(write_dataset(out / "data", train=160, test=24, size=SIZE))
    run = train(
        "lite", dataset, out / "run", overrides=OVERRIDES, device=device, precision=precision
    )
    model = load(run, device=device, precision=precision)
    predict_files(model, [out / "data" / "test-images"], out / "maps", overwrite=True)
    columns = [_column(model, pair) for pair in dataset.scoring_pairs("test")[:8]]
    write_atomically(out / SHEET, encode_png(np.hstack(columns)))
    return evaluate(model, dataset)


def _column(model: Model, pair: Pair) -> Bytes:
    """A scene above its mask, its predicted map and its overlay."""
    with pair.open_image(model.preprocessing) as image:
        rgb = image.read_rgb()
    mask, saliency = pair.read_truth().mask * np.uint8(255), to_bytes(model.predict(rgb))
    tiles = [rgb, np.dstack([mask] * 3), np.dstack([saliency] * 3), overlay(rgb, saliency)]
    return np.vstack(
        [np.pad(tile, ((2, 2), (2, 2), (0, 0)), constant_values=255) for tile in tiles]
    )
