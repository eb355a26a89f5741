import json
import shutil
import subprocess
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from loopback import FileHost, serving
from PIL import Image
from scipy import ndimage
from support import pixels_of, save

from sodzoo import Dataset
from sodzoo.data.public_datasets import PUBLIC_DATASETS, Archive


@pytest.fixture
def host(scenes, tmp_path_factory, monkeypatch):
    """Serves generated scenes in EORSSD's place, with the checksum that git gives them."""
    archive = shutil.make_archive(tmp_path_factory.mktemp("host") / "EORSSD", "zip", scenes)
    blob = subprocess.check_output(["git", "hash-object", archive], text=True).strip()
    monkeypatch.setitem(
        PUBLIC_DATASETS,
        "eorssd",
        replace(PUBLIC_DATASETS["eorssd"], archives=(Archive("EORSSD.zip", blob),)),
    )
    with serving(FileHost({"EORSSD.zip": Path(archive).read_bytes()})) as site:
        yield site


def test_a_fetched_dataset_is_ready_and_credited(host, cli, tmp_path):
    arguments = "data", "fetch", "eorssd", "--mirror", host.url, "--out", tmp_path / "EORSSD"
    assert "Dense Attention Fluid Network" in cli(*arguments).out
    assert len(Dataset(tmp_path / "EORSSD").scoring_pairs("test")) == 4
    assert "not an empty folder" in cli(*arguments).err


def test_fetching_into_the_current_folder_fills_it(host, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cli("data", "fetch", "eorssd", "--mirror", host.url, "--out", ".").status == 0
    assert len(Dataset(".").scoring_pairs("test")) == 4
    assert not list(tmp_path.glob(".*"))


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        (lambda host: setattr(host, "cut", ".zip"), "cut short"),
        (lambda host: host.files.update({"EORSSD.zip": b"<html>"}), "checksum differs"),
        (lambda host: host.files.clear(), "404"),
        (lambda host: host.stop(), "cannot download"),
    ],
)
def test_a_failed_fetch_leaves_nothing(host, cli, tmp_path, fault, message):
    fault(host)
    result = cli("data", "fetch", "eorssd", "--mirror", host.url, "--out", tmp_path / "EORSSD")
    assert result.status == 2
    assert message in result.err
    assert not list(tmp_path.iterdir())


def test_check_reports_all_that_is_wrong_at_once(cli, scenes, tmp_path):
    assert cli("data", "check", scenes, "--json").json["duplicates"] == []
    data = shutil.copytree(scenes, tmp_path / "data")
    save(data / "train-labels/0001.png", np.zeros((48, 48), np.uint8))
    (data / "train-images/0002.jpg").write_bytes(b"")
    (data / "train-labels/0003.png").unlink()
    with Image.open(data / "train-images/0004.jpg") as leaked:
        save(data / "test-images/0010.jpg", leaked.resize((96, 96)), quality=85)

    result = cli("data", "check", data, "--json")
    report = json.loads(result.out)
    assert result.status == 1
    assert report["splits"]["train"] == {
        "images_folder": str(data / "train-images"),
        "masks_folder": str(data / "train-labels"),
        "images": 10,
        "masks": 9,
        "empty_masks": [str(data / "train-labels/0001.png")],
        "objects": sum(
            ndimage.label(pixels_of(data / f"train-labels/{number:04}.png"), np.ones((3, 3)))[1]
            for number in (0, *range(4, 10))
        ),
    }
    assert ["0003.jpg" in report["faults"][0], "0002.jpg" in report["faults"][1]] == [True, True]
    assert report["duplicates"] == [
        [str(data / "test-images/0010.jpg"), str(data / "train-images/0004.jpg")]
    ]


def test_check_finds_what_is_known_of_eorssd(cli, assets):
    report = cli("data", "check", assets / "data/EORSSD", "--json").json
    assert [len(report["splits"][split]["empty_masks"]) for split in ("train", "test")] == [52, 18]
    assert [[Path(file).name for file in pair] for pair in report["duplicates"]] == [
        ["0005.jpg", "0003.jpg"]
    ]
