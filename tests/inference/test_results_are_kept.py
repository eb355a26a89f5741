"""Nothing that a user has, or that an earlier run made, is lost to `predict`."""

import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import numpy as np
import pyogrio
import pytest
import rasterio
from PIL import Image
from rasters import read_scene, save_scene
from support import photo, save, shape

import sodzoo
from sodzoo import SodzooError
from sodzoo.inference import output_files, publishing
from sodzoo.io.png import encode_png
from sodzoo.utils.files import atomic_path, write_atomically


@pytest.fixture(scope="module")
def model(pointwise):
    return sodzoo.load(pointwise, precision="fp32", engine="torch")


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def paint(out):
    with rasterio.open(out / "a.tif", "r+", IGNORE_COG_LAYOUT_BREAK="YES") as mask:
        mask.write(np.full((1, 4, 4), 255, np.uint8), window=((0, 4), (0, 4)))


def add_a_feature(out):
    about, _, outlines, columns = pyogrio.raw.read(out / "a.gpkg")
    layer = {"layer": "objects", "geometry_type": "Polygon", "crs": about["crs"]}
    pyogrio.raw.write(out / "a.gpkg", outlines, columns, about["fields"], append=True, **layer)


@pytest.mark.parametrize(
    "edit",
    [
        paint,
        add_a_feature,
        lambda out: (out / "a.tif.aux.xml").write_text("<PAMDataset/>"),
        lambda out: (out / "a.gpkg-wal").write_text("edits of a GIS that is still open"),
        lambda out: (out / "b.png").write_bytes(encode_png(photo())),
        lambda out: save(out / "b.png", shape()),
    ],
    ids=["painted", "feature", "aux.xml", "open in a GIS", "no record", "a label"],
)
def test_only_untouched_results_are_replaced_unasked(model, tmp_path, out, edit):
    inputs = save_scene(tmp_path / "in/a.tif", photo()), save(tmp_path / "in/b.jpg", photo())
    for kind in ("map", "mask"):
        assert len(sodzoo.predict_files(model, inputs, out, save=kind, vector="gpkg").written) == 4
    untouched = contents(out)
    edit(out)
    edited = contents(out)
    with pytest.raises(SodzooError, match=r"would replace .* overwrite=True"):
        sodzoo.predict_files(model, inputs, out, save="mask", vector="gpkg")
    assert contents(out) == edited
    sodzoo.predict_files(model, inputs, out, save="mask", vector="gpkg", overwrite=True)
    assert contents(out).keys() == untouched.keys()
    assert all(contents(out)[name] == untouched[name] for name in ("a.tif", "b.png"))


def test_a_result_is_a_sound_png_that_names_its_model(model, tmp_path, out):
    sodzoo.predict_files(model, save(tmp_path / "a.jpg", photo()), out)
    with Image.open(out / "a.png") as result:
        assert f"model {model.name};" in result.info["Software"]
        result.verify()


def test_an_input_is_known_by_its_content(cli, pointwise, tmp_path, out):
    def predict(folder, *more):
        return cli("predict", tmp_path / folder, "--model", pointwise, "--out", out, *more)

    card = save(tmp_path / "card/IMG_0.bmp", photo())
    assert predict("card").status == 0
    shutil.make_archive(tmp_path / "day0", "zip", card.parent)
    assert predict("day0.zip").status == 0
    first = contents(out)
    save(card, photo()[::-1])
    assert "another input); choose another --out, or give --overwrite" in predict("card").err
    assert contents(out) == first
    assert predict("card", "--overwrite").status == 0
    assert contents(out) != first


def test_overwrite_spares_inputs(model, tmp_path):
    save(tmp_path / "in/a.png", photo())
    before = save(tmp_path / "in/sub/a.png", photo()).read_bytes()
    with pytest.raises(SodzooError, match="would replace the input"):
        sodzoo.predict_files(model, tmp_path / "in", tmp_path / "in/sub", overwrite=True)
    assert (tmp_path / "in/sub/a.png").read_bytes() == before


def test_out_inside_the_inputs_takes_every_input_and_no_result(model, tmp_path):
    save_scene(tmp_path / "a.tif", photo())
    save(tmp_path / "second/b.png", photo())
    for folder in ("first", "second", "second"):
        written = sodzoo.predict_files(model, tmp_path, tmp_path / folder).written
        assert written == [tmp_path / folder / name for name in ("a.tif", "second/b.png")]
    assert len(sodzoo.predict_files(model, tmp_path / "first", tmp_path / "again").written) == 2


@pytest.mark.parametrize("same_input", [True, False])
@pytest.mark.parametrize(("module", "step"), [(output_files, "render"), (publishing, "_create")])
def test_a_run_that_is_overtaken(model, tmp_path, out, monkeypatch, same_input, module, step):
    ours = save_scene(tmp_path / "x/a.tif", photo())
    theirs = ours if same_input else save_scene(tmp_path / "y/a.tif", photo()[::-1])
    real = getattr(module, step)

    def overtaken(*arguments):
        monkeypatch.undo()
        assert sodzoo.predict_files(model, theirs, out).written
        return real(*arguments)

    monkeypatch.setattr(module, step, overtaken)
    assert bool(sodzoo.predict_files(model, ours, out).failed) != same_input
    assert list(contents(out)) == ["a.tif"]
    expected = shape() if same_input else shape()[::-1]
    assert ((read_scene(out / "a.tif")[0] > 128) != expected).mean() < 0.01


@contextmanager
def files_limited_to(size):
    """Python ignores the signal, so writes past the limit fail as they do on a full disk."""
    resource = pytest.importorskip("resource")
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize(
    ("name", "side", "vector"),
    [("a.tif", 512, None), ("a.png", 60, None), ("a.png", 60, "geojson"), ("a.png", 60, "gpkg")],
)
def test_a_full_disk_is_an_error_and_spares_the_earlier_result(
    model, tmp_path, out, name, side, vector
):
    noise = np.random.default_rng(0).integers(100, 200, (side, side, 3), np.uint8)
    file = (save_scene if name == "a.tif" else save)(tmp_path / name, noise)
    options = {"save": "overlay", "vector": vector, "tile": 112}
    sodzoo.predict_files(model, file, out, **options)
    before = contents(out)
    size = max(map(len, before.values()))
    for room in (size // 3, size * 9 // 10, size - 5000, size - 20):
        with files_limited_to(room):
            report = sodzoo.predict_files(model, file, out, **options)
        assert not report.written, room
        assert "cannot write" in report.failed[0]
        assert contents(out) == before


def test_an_empty_scene_gives_an_empty_geopackage(model, tmp_path, out):
    sodzoo.predict_files(model, save_scene(tmp_path / "a.tif", photo() * 0), out, vector="gpkg")
    assert pyogrio.read_info(out / "a.gpkg")["features"] == 0


WRITER = """
import sys
from pathlib import Path
from sodzoo.utils.files import atomic_path
with atomic_path(Path(sys.argv[1])) as draft:
    draft.write_text("whole")
    print(flush=True)
    input()
"""


def test_drafts_of_killed_processes_go_and_those_of_live_ones_stay(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with (
        subprocess.Popen([sys.executable, "-c", WRITER, tmp_path / "killed"], **pipes) as killed,
        subprocess.Popen([sys.executable, "-c", WRITER, tmp_path / "live"], **pipes) as live,
    ):
        assert all(each.stdout.readline() for each in (killed, live))
        killed.send_signal(signal.SIGTERM)
        killed.wait()
        write_atomically(tmp_path / "next", "whole")
        live.communicate(b"\n")
    assert contents(tmp_path) == {"live": b"whole", "next": b"whole"}


def test_another_machines_draft_goes_once_it_is_old(tmp_path):
    old, recent = (tmp_path / f".sodzoo-00000000-999999999-{name}.partial" for name in "ab")
    old.mkdir()
    recent.mkdir()
    os.utime(old, (time.time() - 2 * 86400,) * 2)
    with atomic_path(tmp_path / ("long" * 63)) as draft:
        draft.touch()
    assert (old.exists(), recent.exists()) == (False, True)
