"""Each guide's commands and code, as written, on generated data and with short schedules."""

import re
import shlex
import shutil
from pathlib import Path

import numpy as np
import pyogrio
import pytest
import shapely
from commands import command_lines, parse, throwaway_shell
from drawn import save_polygons, village
from rasterio.transform import from_origin
from rasters import read_scene, save_scene
from scipy import ndimage
from support import ROOT, overlap, pixels_of, same_weights, save

import sodzoo
from sodzoo.data.synthetic import scene, write_dataset
from sodzoo.store import locate, sharing
from sodzoo.training import finetune

GUIDES = ROOT / "docs/guides"
BLOCK = re.compile(r'^```(\w+)(?: title="(.+?)")?\n(.*?)^```', re.S | re.M)
BRIEFLY = (
    "--set input.size=64 --set train.max_steps=1 --set train.batch=2 "
    "--set net.backbone.pretrained=false"
)
# What the test adds to a command. Converting a model for another engine takes seconds.
SHORTCUTS = {
    "train": BRIEFLY,
    "ablate": f"{BRIEFLY} --seeds 1",
    "finetune": "--max-minutes 0.01",
    **dict.fromkeys(["predict", "eval", "compare"], "--engine torch"),
}


def shortened(words):
    added = SHORTCUTS.get(words[1], "").split()
    if words[1] == "show" and words[2].endswith(".yaml"):
        added = ["--set", "input.size=64"]
    for option in {*added[::2]} & {*words} - {"--set"}:
        place = words.index(option)
        words = words[:place] + words[place + 2 :]
    return words + added


def drawn_scene():
    """An image and its mask, with objects that lie apart."""
    return scene(np.random.default_rng(2), 256)


def draw_dataset(name):
    """In place of a download, with the test images that the guides name."""
    write_dataset(Path(name), train=10, test=2, size=64)
    for file in [*Path(name).glob("test-*/*")]:
        file.rename(file.with_stem({"0010": "0244", "0011": "0063"}[file.stem]))


@pytest.fixture
def follow(cli, hub, fresh_registry, tmp_path, monkeypatch):
    """Works through a guide in a folder with a `photo.jpg`, and returns all that was printed."""
    (work := tmp_path / "work").mkdir()
    monkeypatch.chdir(work)
    save(work / "photo.jpg", drawn_scene()[0])
    load = sodzoo.load
    monkeypatch.setattr(sodzoo, "load", lambda *a, **k: load(*a, **k | {"engine": "torch"}))
    shell = throwaway_shell(work)

    def run(words):
        if words[0] != "sodzoo":
            return shell(shlex.join(words))
        if parse(words) == ("data", "fetch"):
            draw_dataset(words[3].upper())
            return ""
        result = cli(*shortened(words)[1:])
        assert result.status == 0, f"{shlex.join(words)}\n{result.out}{result.err}"
        return result.out

    def follow(guide):
        printed = []
        for language, file, text in BLOCK.findall((GUIDES / f"{guide}.md").read_text("utf-8")):
            if file:
                Path(file).write_text(text, "utf-8")
            elif language == "python":
                exec(text, {})
            else:
                assert language == "sh"
                printed += map(run, command_lines(text))
        return "".join(printed)

    return follow


def count(polygons):
    return pyogrio.read_info(polygons)["features"]


def count_of_objects(mask):
    return ndimage.label(mask)[1]


def test_every_guide_is_followed():
    assert {f"test_{x.stem.replace('-', '_')}" for x in GUIDES.glob("*.md")} <= set(globals())


def test_picture(follow):
    image, mask = drawn_scene()
    save(Path("photos/a.jpg"), image)
    assert f"Found {count_of_objects(mask)} object(s)" in follow("picture")
    assert pixels_of("look/photo.png").shape == image.shape
    assert overlap(pixels_of("results/mask/a.png"), mask) > 0.8


def test_scene(follow):
    image, mask = drawn_scene()
    save_scene(Path("harbour.tif"), image)
    save_scene(Path("planet.tif"), image[..., [2, 1, 0, 0]].astype(np.uint16) * 15)
    for left in (0, 128):
        place = from_origin(500_000 + 2 * left, 5_000_000, 2, 2)
        save_scene(Path(f"tiles/{left}.tif"), image[:, left : left + 128], transform=place)
    save_polygons(Path("port.gpkg"), [shapely.box(40, 40, 140, 160)])
    follow("scene")
    for polygons in ("maps/harbour.gpkg", "ships.gpkg", "joined/tiles.gpkg"):
        assert count(polygons) == count_of_objects(mask)
    assert read_scene("trial/harbour.tif")[0].shape == (120, 100)


def test_own_objects(follow, monkeypatch):
    small = {"extends": finetune.OFFLINE_RECIPE, "input": {"size": 64}, "train": {"batch": 2}}
    monkeypatch.setattr(finetune, "OFFLINE_RECIPE", small)
    houses, mask = village(Path("ortho.tif"))
    save_polygons(Path("houses.gpkg"), houses)
    save_polygons(Path("drawn.gpkg"), [shapely.box(0, 0, 256, 192)])
    save_polygons(Path("checked.gpkg"), [shapely.box(0, 192, 256, 256)])
    for chip in range(4):
        bands = np.random.default_rng(chip).integers(500, 900, (96, 96, 7), np.uint16)
        save_scene(
            Path(f"water/images/{chip}.tif"), bands * (1 + mask[:96, :96, None]).astype("u2")
        )
        save(Path(f"water/masks/{chip}.png"), mask[:96, :96])
    found, missed = re.search(r"(\d+) objects found, (\d+) missed", follow("own-objects")).groups()
    assert int(found) + int(missed) == 16
    assert Path("runs/houses/validation.png").is_file()
    assert sodzoo.load("runs/water").config.preprocessing.channels == 6


def test_compose(follow):
    follow("compose")
    assert sodzoo.load("runs/deep").config.recipe["net"]["context"]["replaces"] == "edges[-1]"
    assert Path("inside/sheet.png").is_file()


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="no pdflatex")
def test_paper(follow):
    assert "edges replaces fused[0]" in follow("paper")
    train = sodzoo.load("runs/orssd").config.recipe["train"]
    assert (train["optimizer"]["name"], train["schedule"]["kind"]) == ("sgd", "poly")
    assert train["augment"]["haze"]["most"] == 0.3
    assert ": S 0." in Path("runs/eorssd/diary.txt").read_text()
    assert not re.search("undefined|Overfull|too large", Path("paper.log").read_text("latin-1"))


def test_plugin(follow):
    printed = follow("plugin")
    assert "ok      block squeeze" in printed
    assert "3 passed" in printed
    assert "squeeze" in sodzoo.load("runs/squeeze").config.plugins


def test_share(follow, cli, hub, monkeypatch, tmp_path):
    wheel = {locate.DEFAULT_MODEL: ROOT / "hub" / locate.DEFAULT_MODEL}
    for module in (locate, sharing):
        monkeypatch.setattr(module, "bundled_models", lambda: wheel)
    monkeypatch.setenv("SODZOO_CACHE", str(tmp_path / "cache"))
    Path("../sodzoo").symlink_to(ROOT)
    draw_dataset("EORSSD")
    training = re.search(r"`(sodzoo train .*?)`", (GUIDES / "share.md").read_text("utf-8"))[1]
    assert cli(*shortened(training.split())[1:]).status == 0
    assert re.search(r"^ *large-eorssd ", follow("share"), re.M)
    assert b"| EORSSD test | 2 |" in hub.repositories["your-name/lite"].files()["README.md"]
    assert same_weights("copy", "runs/lite/best")
