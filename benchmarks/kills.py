"""Kills `train` and `predict`, fills the disk and races two processes, and checks what is left."""

import argparse
import os
import random
import resource
import shutil
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import Manager, get_context
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from threading import Barrier

import pyogrio
from common import SODZOO
from large_scenes import write_mosaic

import sodzoo
from sodzoo.data.synthetic import write_dataset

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


def killed_runs(command: list[object], out: Path, times: int) -> Iterator[Path]:
    """After each kill, yields the folder of an undisturbed run to compare with."""
    process, began = start(command, out), time.perf_counter()
    assert process.wait() == 0
    duration, whole = time.perf_counter() - began, out.rename(out.with_name(f"{out.name}-whole"))
    kills = 0
    while kills < times:
        shutil.rmtree(out, ignore_errors=True)
        process = start(command, out)
        time.sleep(random.uniform(0, duration))
        process.kill()
        if process.wait() != 0:
            kills += 1
            yield whole


def check_train(data: Path, out: Path, times: int) -> None:
    command = [*SODZOO, "train", TINY, "--plugin", PLUGIN, "--data", data, "--out", out]
    for whole in killed_runs([*command, "--set", "train.epochs=40"], out, times):
        for config in out.glob("*/config.json"):
            sodzoo.load(config.parent, engine="torch")
        run = sodzoo.train(TINY, data, out, overrides={"train.epochs": 40}, resume=True)
        weights = [
            (folder / "last/model.safetensors").read_bytes() for folder in (run.folder, whole)
        ]
        assert weights[0] == weights[1]
    print(f"train: {times} kills; every model loaded, and every run resumed to the same weights")


def check_predict(data: Path, scene: Path, out: Path, times: int) -> None:
    command = [*SODZOO, "predict", data / "test-images", scene, "--out", out, "--vector", "geojson"]
    checked = 0
    for whole in killed_runs(command, out, times):
        for file in out.glob("[!.]*"):
            assert file.read_bytes() == (whole / file.name).read_bytes(), file
            checked += 1
    subprocess.run(list(map(str, command)), check=True, capture_output=True)
    assert contents(out) == contents(whole)
    print(f"predict: {times} kills; all {checked} visible files were complete, and no draft stayed")


def contents(folder: Path) -> dict[Path, object]:
    """With any hidden litter. A GeoPackage holds the time, so its features stand for it."""
    return {
        path.relative_to(folder): features(path) if path.suffix == ".gpkg" else path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    } | dict.fromkeys(folder.rglob(".*"))


def features(path: Path) -> list[object]:
    _, _, outlines, columns = pyogrio.raw.read(path)
    return list(zip(outlines, *columns, strict=True))


@contextmanager
def small_disk(folder: Path) -> Iterator[bool]:
    """Whether one could be mounted there, which takes root."""
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=32m", "tmpfs", folder]
    is_mounted = subprocess.run(mount, capture_output=True).returncode == 0
    try:
        yield is_mounted
    finally:
        if is_mounted:
            subprocess.run(["umount", folder], check=True)


@contextmanager
def room_for(size: int, disk: Path, *, is_mounted: bool) -> Iterator[None]:
    """Without a disk of its own, a limit on each file's size makes writes fail in the same way."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with TemporaryFile(dir=disk) as filler:
        if is_mounted:
            os.posix_fallocate(filler.fileno(), 0, shutil.disk_usage(disk).free - size)
        else:
            resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)


def check_full_disk(inputs: list[Path], disk: Path, times: int) -> None:
    """A search closes in on the least room that will do, since the last writes fail quietest."""
    model, out = sodzoo.load(), disk / "maps"
    with small_disk(disk) as is_mounted:
        predict = partial(
            sodzoo.predict_files, model, inputs, out, save=["map", "overlay"], vector="gpkg"
        )
        assert not predict().failed
        good, too_little, enough, failures, runs = contents(out), 0, 16 << 20, 0, 0
        while failures < times:
            is_found = enough - too_little <= 4096
            room = random.randrange(too_little) if is_found else (too_little + enough) // 2
            with room_for(room, disk, is_mounted=is_mounted):
                failed = predict().failed
            assert contents(out) == good, room
            assert all("cannot write" in message for message in failed), failed
            too_little, enough = (max(too_little, room), enough) if failed else (too_little, room)
            failures, runs = failures + bool(failed), runs + 1
    how = "a full disk" if is_mounted else "a limit on file size"
    print(f"disk: {times} of {runs} runs met {how} and said so; every result stayed whole")


def check_races(scenes: list[Path], out: Path, times: int) -> None:
    """Two runs of one scene both succeed. Of two scenes with one name, one does."""
    model, whole, overlaps = sodzoo.load(), [], 0
    for scene in scenes:
        sodzoo.predict_files(model, scene, scene.parent / "whole", vector="geojson")
        whole.append(contents(scene.parent / "whole"))
    with ProcessPoolExecutor(2, get_context("spawn")) as pool, Manager() as manager:
        for pair in [(0, 0)] * times + [(0, 1)] * times:
            shutil.rmtree(out, ignore_errors=True)
            race = partial(_race, out=out, start=manager.Barrier(2))
            won, began, ended = zip(*pool.map(race, [scenes[each] for each in pair]), strict=True)
            assert sum(won) == (2 if pair == (0, 0) else 1)
            assert contents(out) == whole[pair[won.index(True)]]
            overlaps += max(began) < min(ended)
    print(
        f"races: {times} of one scene and {times} of two with one name, of which {overlaps} "
        "overlapped; every result was whole and its winner's"
    )


def _race(scene: Path, out: Path, start: Barrier) -> tuple[bool, float, float]:
    model = sodzoo.load()
    start.wait()
    began, won = time.time(), False
    with suppress(sodzoo.SodzooError):
        won = not sodzoo.predict_files(model, scene, out, vector="geojson").failed
    return won, began, time.time()


if __name__ == "__main__":
    checks = ["train", "predict", "disk", "races"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=checks, default=checks)
    parser.add_argument("--times", type=int, default=20)
    asked = parser.parse_args()
    random.seed(0)
    with TemporaryDirectory() as folder:
        data = write_dataset(Path(folder, "data"), train=10, test=30, size=128)
        images = sorted(data.glob("test-images/*"))
        small = []
        for day in (0, 1):
            Path(folder, f"day{day}").mkdir()
            small.append(write_mosaic(Path(folder, f"day{day}/scene.tif"), images[day:], 600))
        if "disk" in asked.only:
            check_full_disk([small[0], images[0]], Path(folder, "disk"), asked.times)
        if "races" in asked.only:
            check_races(small, Path(folder, "raced"), asked.times)
        if "predict" in asked.only:
            scene = write_mosaic(Path(folder, "scene.tif"), images, 2600)
            check_predict(data, scene, Path(folder, "maps"), asked.times)
        if "train" in asked.only:
            sodzoo.add_plugin(PLUGIN)
            check_train(data, Path(folder, "run"), asked.times)
