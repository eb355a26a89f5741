"""Kills `train` and `predict` at random moments, and checks all that each leaves behind."""

import random
import shutil
import subprocess
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from common import SODZOO
from large_scenes import write_mosaic

import sodzoo
from sodzoo.data.synthetic import write_dataset

KILLS = 20
TINY = Path(__file__).parents[1] / "tests" / "tiny.yaml"
PLUGIN = TINY.with_name("tiny_plugin.py")


def start(command: list[object], sign: Path) -> subprocess.Popen[bytes]:
    """Returns once the process has begun to write, since only then can a kill do harm."""
    process = subprocess.Popen(
        list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    while process.poll() is None and not sign.exists():
        time.sleep(0.002)
    return process


def killed_runs(command: list[object], out: Path) -> Iterator[Path]:
    """After each kill, yields the folder of an undisturbed run to compare with."""
    process, began = start(command, out), time.perf_counter()
    assert process.wait() == 0
    duration, whole = time.perf_counter() - began, out.rename(out.with_name(f"{out.name}-whole"))
    kills = 0
    while kills < KILLS:
        shutil.rmtree(out, ignore_errors=True)
        process = start(command, out)
        time.sleep(random.uniform(0, duration))
        process.kill()
        if process.wait() != 0:
            kills += 1
            yield whole


def check_train(data: Path, out: Path) -> None:
    command = [*SODZOO, "train", TINY, "--plugin", PLUGIN, "--data", data, "--out", out]
    for whole in killed_runs([*command, "--set", "train.epochs=40"], out):
        for config in out.glob("*/config.json"):
            sodzoo.load(config.parent, engine="torch")
        run = sodzoo.train(TINY, data, out, overrides={"train.epochs": 40}, resume=True)
        weights = [
            (folder / "last/model.safetensors").read_bytes() for folder in (run.folder, whole)
        ]
        assert weights[0] == weights[1]
    print(f"train: {KILLS} kills; every model loaded, and every run resumed to the same weights")


def check_predict(data: Path, scene: Path, out: Path) -> None:
    command = [*SODZOO, "predict", data / "test-images", scene, "--out", out, "--vector", "geojson"]
    checked = 0
    for whole in killed_runs(command, out):
        for file in out.glob("[!.]*"):
            assert file.read_bytes() == (whole / file.name).read_bytes(), file
            checked += 1
    print(f"predict: {KILLS} kills; all {checked} visible files were complete")


if __name__ == "__main__":
    random.seed(0)
    sodzoo.add_plugin(PLUGIN)
    with TemporaryDirectory() as folder:
        data = write_dataset(Path(folder, "data"), train=10, test=30, size=128)
        scene = write_mosaic(Path(folder, "scene.tif"), sorted(data.glob("test-images/*")), 2600)
        check_train(data, Path(folder, "run"))
        check_predict(data, scene, Path(folder, "maps"))
