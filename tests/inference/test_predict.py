import itertools
import json
import os
import pkgutil
import shutil
import struct
import sys
import zipfile
import zlib

import numpy as np
import pytest
from PIL import Image
from rasters import save_scene
from support import photo, pixels_of, save, shape

import sodzoo
from sodzoo import SodzooError


@pytest.fixture(scope="module")
def model(pointwise):
    return sodzoo.load(pointwise, precision="fp32")


@pytest.fixture
def predict(cli, pointwise, tmp_path):
    def run(*arguments, out=tmp_path / "out"):
        return cli("predict", *arguments, "--model", pointwise, "--out", out)

    return run


def names_in(folder):
    return sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*.*"))


@pytest.mark.parametrize("tta", [False, True])
def test_paths_arrays_and_lists_give_a_map_that_lines_up(model, tmp_path, tta):
    path = save(tmp_path / "a.png", photo())
    single = model.predict(path, tta=tta)
    assert single.dtype == np.float32
    assert ((single > 0.5) != shape()).mean() < 0.005
    forms = [str(path), photo(), photo() / 255, photo()[..., 0], Image.fromarray(photo())] * 3
    assert all(np.array_equal(each, single) for each in model.predict(forms, tta=tta))


def test_tta_does_not_care_which_way_the_image_faces(tiny_run):
    model, image = sodzoo.Model(sodzoo.load(tiny_run).network, precision="fp32"), photo(32, 32)
    gap = [
        np.abs(model.predict(image, tta=tta) - model.predict(image[::-1], tta=tta)[::-1]).max()
        for tta in (False, True)
    ]
    assert gap[0] > 0.01
    assert gap[1] < 1e-4


@pytest.mark.parametrize(
    "array", [np.stack([photo()] * 2), photo().astype(complex), np.zeros((0, 4, 3), np.uint8)]
)
def test_an_array_that_is_no_image_is_refused(model, array):
    with pytest.raises(SodzooError, match="an image array must be"):
        model.predict(array)


def test_every_format_gives_the_map_of_its_rgb(predict, tmp_path):
    picture = Image.fromarray(photo())
    for mode in ["RGB", "L", "LA", "P", "RGBA", "1"]:
        save(tmp_path / "in" / f"{mode}-mode.png", picture.convert(mode))
    save(tmp_path / "in" / "cmyk.tif", picture.convert("CMYK"))
    save(tmp_path / "in" / "deep.png", shape() * np.uint16(65535))
    for suffix in ["webp", "bmp", "tiff"]:
        save(tmp_path / "in" / f"港 é [{suffix}].{suffix.upper()}", picture, lossless=True)
    assert predict(tmp_path / "in").status == 0
    maps = [pixels_of(path) for path in (tmp_path / "out").iterdir()]
    assert len(maps) == 11
    assert all(np.array_equal(each, maps[0]) for each in maps)


@pytest.mark.parametrize("suffix", ["jpg", "tif"])
def test_a_rotated_photo_lines_up_as_a_viewer_shows_it(model, tmp_path, suffix):
    exif = Image.Exif()
    exif[0x0112] = 6
    saliency = model.predict(save(tmp_path / f"a.{suffix}", np.rot90(photo()), exif=exif))
    assert ((saliency > 0.5) != shape()).mean() < 0.01


@pytest.mark.parametrize("size", [(350, 525), (17, 31), (1, 1), (5000, 40)])
def test_a_dark_image_of_any_size_gives_a_black_map_of_that_size(predict, tmp_path, size):
    dark = np.random.default_rng(0).integers(0, 60, (*size, 3), dtype=np.uint8)
    assert predict(save(tmp_path / "sea.png", dark), "--save", "map,overlay").status == 0
    assert np.array_equal(pixels_of(tmp_path / "out/map/sea.png"), np.zeros(size))
    assert np.array_equal(pixels_of(tmp_path / "out/overlay/sea.png"), dark)


def test_each_kind_of_result(predict, tmp_path):
    image = np.where(shape()[..., None], (255, 240, 200), (10, 20, 90)).astype(np.uint8)
    predict(save(tmp_path / "a.png", image), "--save", "mask", "--save", "overlay,cutout")
    mask, overlay, cutout = (
        pixels_of(tmp_path / "out" / kind / "a.png") for kind in ("mask", "overlay", "cutout")
    )
    inside, outside = (28, 12), (2, 50)
    assert set(np.unique(mask)) == {0, 255}
    assert (mask[inside], mask[outside]) == (255, 0)
    assert (cutout[inside].tolist(), cutout[outside].tolist()) == ([255, 240, 200, 255], [0] * 4)
    assert (overlay[inside].tolist(), overlay[outside].tolist()) == ([255, 154, 132], [10, 20, 90])


def test_bad_files_are_named_and_the_rest_are_finished(predict, tmp_path):
    good = save(tmp_path / "in/good.jpg", photo(200, 200)).read_bytes()
    (tmp_path / "in/cut.jpg").write_bytes(good[: len(good) // 2])
    (tmp_path / "in/empty.png").touch()
    bomb = bytearray(save(tmp_path / "in/bomb.png", photo()).read_bytes())
    bomb[16:24] = struct.pack(">II", 60_000, 60_000)
    bomb[29:33] = zlib.crc32(bomb[12:29]).to_bytes(4)
    (tmp_path / "in/bomb.png").write_bytes(bomb)
    result = predict(tmp_path / "in")
    assert result.status == 1
    assert names_in(tmp_path / "out") == ["good.png"]
    for told in [
        "cut.jpg",
        "empty.png",
        "bomb.png is over the limit",
    ]:
        assert told in result.err


@pytest.mark.parametrize(
    ("inputs", "outputs"),
    [
        (["a.jpg", "a.png", "b.jpg"], ["a.jpg.png", "a.png.png", "b.png"]),
        (["x/a.jpg", "y/a.jpg"], ["x/a.png", "y/a.png"]),
        (["a.v1.jpg", "a.v2.jpg", "a.v1.jpg"], ["a.v1.png", "a.v2.png"]),
    ],
)
def test_no_output_replaces_another(predict, tmp_path, inputs, outputs):
    assert predict(*(save(tmp_path / "in" / name, photo()) for name in inputs)).status == 0
    assert names_in(tmp_path / "out") == outputs


def test_no_output_replaces_an_input_or_a_label(predict, tmp_path):
    image, label = save(tmp_path / "in/a.png", photo()), save(tmp_path / "labels/a.png", shape())
    before = image.read_bytes(), label.read_bytes()
    for source, out in [(image, image.parent), (image.parent, image.parent), (image, label.parent)]:
        assert predict(source, out=out).status == 2
    assert (image.read_bytes(), label.read_bytes()) == before


def test_a_second_run_replaces_its_own_results_and_does_not_read_them(predict, tmp_path):
    save(tmp_path / "a.jpg", photo())
    assert [predict(tmp_path).status, predict(tmp_path).status] == [0, 0]
    assert names_in(tmp_path) == ["a.jpg", "out/a.png"]


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have only Unicode names")
def test_a_name_that_is_not_utf8_is_handled_or_named(predict, tmp_path):
    scene = save_scene(tmp_path / "in/plain.tif", photo())
    shutil.copy(scene, scene.with_name(os.fsdecode(b"h\xf4tel.tif")))
    save(scene.with_name(os.fsdecode(b"caf\xe9.jpg")), photo())
    result = predict(scene.parent)
    assert result.status == 1
    assert "tel.tif: GDAL needs a name in UTF-8; rename it" in result.err
    assert names_in(tmp_path / "out") == [os.fsdecode(b"caf\xe9.png"), "plain.tif"]


def test_an_encrypted_zip_is_named_and_the_rest_are_finished(predict, tmp_path):
    with zipfile.ZipFile(tmp_path / "locked.zip", "w") as archive:
        for name in ("a.tif", "b.jpg"):
            archive.writestr(name, b"ciphertext" * 9)
            archive.getinfo(name).flag_bits |= 1
    result = predict(tmp_path / "locked.zip", save(tmp_path / "c.jpg", photo()))
    assert (result.status, names_in(tmp_path / "out")) == (1, ["c.png"])
    assert "locked.zip/a.tif: it is encrypted" in result.err


@pytest.mark.parametrize("step", ["io.inputs.PictureReader", "inference.output_files.render"])
def test_an_unforeseen_failure_costs_only_its_file(model, tmp_path, monkeypatch, step):
    real, faults = pkgutil.resolve_name(f"sodzoo.{step}"), iter([KeyError("unforeseen")])

    def failing_once(*arguments):
        for fault in faults:
            raise fault
        return real(*arguments)

    monkeypatch.setattr(f"sodzoo.{step}", failing_once)
    files = [save(tmp_path / f"{name}.jpg", photo()) for name in "abc"]
    report = sodzoo.predict_files(model, files, tmp_path / "out")
    assert len(report.written) == 2
    assert ".jpg: KeyError: 'unforeseen'" in report.failed[0]


def test_one_fault_in_many_files_is_one_line(predict, tmp_path):
    good = save(tmp_path / "in/b.jpg", photo(200, 200)).read_bytes()
    (tmp_path / "in/cut.jpg").write_bytes(good[:-200])
    for name in itertools.product("abc", "defghijklm", "nopqrstuvw"):
        (tmp_path / "in" / "".join(name)).with_suffix(".png").touch()
    result = predict(tmp_path / "in", "--json")
    empty, cut = result.err.splitlines()
    assert empty.startswith("skipped 300 inputs: cannot read")
    assert "cut.jpg" in cut
    assert len(json.loads(result.out)["failed"]) == 301
