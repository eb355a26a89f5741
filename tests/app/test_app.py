"""The page in a real browser, and its server. They are one file so that they share one of each."""

import json
import os
import re
import shutil
import subprocess
from base64 import b64decode
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
import pyogrio
import pytest
import rasterio
import torch
from playwright.sync_api import expect, sync_playwright
from rasters import save_scene
from support import SODZOO, TINY, TINY_PLUGIN, pixels_of, save

import sodzoo
from sodzoo.utils import limits

expect.set_options(timeout=60_000)


@dataclass
class Server:
    url: str
    temporary: Path

    def stored(self):
        return {path.name for path in self.temporary.glob("sodzoo-app-*/**/*") if path.is_file()}


@pytest.fixture(scope="module")
def server(tmp_path_factory, pointwise):
    """`sodzoo app` as a user starts it. Once stopped, it must have left nothing behind."""
    home, temporary = (tmp_path_factory.mktemp(name) for name in ("home", "temporary"))
    shutil.copytree(pointwise, home / "bright")
    torch.manual_seed(0)
    sodzoo.Model(sodzoo.build(TINY)).save(home / "untrained")
    command = [*SODZOO, "app", "--port", "0", "--engine", "torch", "--plugin", TINY_PLUGIN]
    command += ["--model", "bright", "--model", "untrained"]
    environment = os.environ | {"TMPDIR": str(temporary)}
    with subprocess.Popen(command, cwd=home, env=environment, stdout=subprocess.PIPE) as process:
        try:
            yield Server(process.stdout.readline().decode().split()[1], temporary)
        finally:
            process.terminate()
    assert process.returncode == 0
    assert not list(temporary.glob("sodzoo-app-*"))
    assert {path.name for path in home.iterdir()} == {"bright", "untrained"}


@pytest.fixture(scope="module")
def visitor(server):
    if not shutil.which("chromium"):
        pytest.skip("no chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page, faults = browser.new_page(viewport={"width": 1366, "height": 768}), []

        def refuse(route):
            faults.append(route.request.url)
            route.abort()

        def note_refusal(response):
            # Gradio asks after the progress even of an upload that it never began.
            if response.status >= 400 and "upload_progress" not in response.url:
                faults.append(response.url)

        page.context.route(lambda url: not url.startswith(f"{server.url}/"), refuse)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("response", note_refusal)
        # What the page's own policy stops never becomes a request.
        page.on("console", lambda each: "Security Policy" in each.text and faults.append(each.text))
        page.goto(server.url)
        yield page, faults


@pytest.fixture
def page(visitor):
    page, faults = visitor
    page.get_by_role("tab", name="Picture").click()
    set_threshold(page, 0.5)
    yield page
    found, faults[:] = faults[:], []
    assert not found


def two_squares(side=112):
    """To the bright model, the first is certain, and the second has a probability of 0.7."""
    pixels = np.zeros((side, side, 3), np.uint8)
    pixels[10:40, 10:40], pixels[60:80, 60:80] = 255, 158
    return pixels


def upload(page, file):
    page.locator("#upload input[type=file]").set_input_files(file)
    expect(page.locator(".found").first).to_contain_text(file.name)


def set_threshold(page, value):
    page.get_by_label("number input for Threshold").fill(str(value))


def choose(page, label, option):
    page.get_by_label(label, exact=True).click()
    page.get_by_role("option", name=option).click()


def downloads(page, folder):
    for kind in ("Map", "Mask", "Polygons"):
        with page.expect_download() as started:
            page.get_by_role("link", name=kind).click()
        started.value.save_as(file := folder / started.value.suggested_filename)
        yield file


def features(file):
    _, _, geometries, fields = pyogrio.raw.read(file)
    return geometries.tolist(), [field.tolist() for field in fields]


def test_a_photo_gives_the_command_lines_results(page, server, cli, pointwise, tmp_path):
    upload(page, photo := save(tmp_path / "two é.png", two_squares()))
    expect(page.locator(".tally p:visible")).to_have_text("2 objects, 1,300 pixels")

    for stored in server.temporary.rglob(photo.name):
        stored.write_bytes(b"")  # so that it cannot be predicted again
    set_threshold(page, "")
    set_threshold(page, 0.9)
    expect(page.locator(".tally p:visible")).to_have_text("1 object, 900 pixels")
    expect(overlay := page.locator(".overlay")).to_have_attribute("data-threshold", "0.9")

    options = "--save", "map,mask,overlay", "--vector", "geojson", "--threshold", 0.9
    out = tmp_path / "out"
    cli("predict", photo, "--model", pointwise, "--engine", "torch", "--out", out, *options)
    saliency, mask, polygons = downloads(page, tmp_path)
    assert saliency.name == "two é-map.png"
    assert np.array_equal(pixels_of(saliency), pixels_of(out / "map" / photo.name))
    assert np.array_equal(pixels_of(mask), pixels_of(out / "mask" / photo.name))
    assert features(polygons) == features(out / "two é.geojson")
    shown = pixels_of(BytesIO(b64decode(overlay.get_attribute("src").partition(",")[2])))
    assert np.abs(shown.astype(int) - pixels_of(out / "overlay" / photo.name)).max() < 64  # JPEG


def test_a_scene_keeps_its_place_and_takes_bands_and_tiles(page, cli, pointwise, tmp_path):
    pixels = np.dstack([np.ones((112, 112, 2)), two_squares() * 10.0 + 1]).astype(np.uint16)
    pixels[100:] = 0
    upload(page, scene := save_scene(tmp_path / "scene.tif", pixels, nodata=0))
    page.get_by_text("Bands and scale").click()
    page.get_by_label("Bands", exact=True).click()
    for band in "543":
        page.get_by_role("option", name=band, exact=True).click()
    page.get_by_label("Bands", exact=True).blur()
    typed = {"Black": "0", "White": "2550", "Tile": "64"}
    for label, text in typed.items():
        page.get_by_role("textbox", name=label).fill(text)
    page.get_by_role("button", name="Apply").click()
    expect(page.locator("figcaption").first).to_contain_text(re.compile("5, ?4, ?3.*tiles of 64"))
    expect(page.locator(".tally p:visible")).to_contain_text("2 objects")

    options = "--bands", "5,4,3", "--range", "0,2550", "--tile", 64, "--engine", "torch"
    options += "--save", "map,mask", "--vector", "gpkg", "--out", (out := tmp_path / "out")
    cli("predict", scene, "--model", pointwise, *options)
    saliency, mask, polygons = downloads(page, tmp_path)
    for kind, file in {"map": saliency, "mask": mask}.items():
        with rasterio.open(file) as ours, rasterio.open(out / kind / scene.name) as theirs:
            assert ours.profile == theirs.profile
            assert np.array_equal(ours.read(), theirs.read())
            assert np.array_equal(ours.dataset_mask(), theirs.dataset_mask())
    assert features(polygons) == features(out / "scene.gpkg")
    _, (areas, _) = features(polygons)
    expect(page.locator(".tally p:visible")).to_contain_text(f"{sum(areas):,.0f} m²")

    for label in typed:
        page.get_by_role("textbox", name=label).fill("")
    page.get_by_title("Clear").click()
    page.get_by_text("Bands and scale").click()


def test_two_models_show_their_insides_side_by_side_and_fit_a_phone(page):
    page.get_by_role("button", name="ships.jpg").click()
    expect(page.locator("figcaption").first).to_contain_text("ships.jpg")
    choose(page, "Compare with", "untrained")
    expect(page.locator(".found figcaption b")).to_have_text(["bright", "untrained"])
    expect(page.locator(".tally p:visible")).to_have_text(
        [re.compile("2 objects"), re.compile("No obj")]
    )
    left, right = (each.bounding_box() for each in page.locator(".overlay").all())
    assert left["y"] == right["y"]
    choose(page, "Compare with", "nothing")
    expect(page.locator(".overlay")).to_have_count(1)

    page.get_by_label("Show entropy").check()
    expect(page.locator(".inside figcaption")).to_have_text(["entropy", "bright[0]"])
    page.set_viewport_size({"width": 390, "height": 844})
    page.wait_for_function("document.documentElement.scrollWidth <= 390")
    page.set_viewport_size({"width": 1366, "height": 768})
    page.get_by_label("Show entropy").uncheck()


def test_bad_files_get_their_message_and_the_page_goes_on(page, server, tmp_path):
    private = save(tmp_path / "private.png", two_squares())
    vrt = f"""<VRTDataset rasterXSize="112" rasterYSize="112"><VRTRasterBand dataType="Byte">
        <SimpleSource><SourceFilename>{private}</SourceFilename></SimpleSource>
        </VRTRasterBand></VRTDataset>""".encode()
    for name, content, message in [
        ("cut.png", private.read_bytes()[:100], "cannot read cut.png"),
        ("leads.vrt", vrt, "not a kind that the page takes"),
        ("disguised.tif", vrt, "cannot read disguised.tif"),
    ]:
        (tmp_path / name).write_bytes(content)
        upload(page, tmp_path / name)
        expect(page.locator(".problem:visible")).to_contain_text(message)
        expect(page.locator(".problem:visible")).not_to_contain_text("sodzoo-app-")
        expect(page.locator(".overlay, .tally")).to_have_count(0)

    with (huge := tmp_path / "huge.tif").open("wb") as file:
        file.truncate(limits.UPLOAD_BYTES + 1)
    page.locator("#upload input[type=file]").set_input_files(huge)
    expect(page.get_by_text("exceed the maximum allowed size of 200")).to_be_visible()

    upload(page, save(tmp_path / "good.png", two_squares()))
    expect(page.locator(".tally p:visible")).to_contain_text("2 objects")
    assert {name for name in server.stored() if "." in name} == {"good.png"}


def test_a_recipe_gets_its_diagram_and_cost_or_its_error(page, cli):
    def draw(text):
        page.locator("#recipe .cm-content").fill(text)
        page.get_by_role("button", name="Draw").click()

    page.get_by_role("tab", name="Recipe").click()
    markup = "<b>${1+1}{{x}}</b>"
    draw(TINY.read_text().replace("top_down", json.dumps(markup)))
    expect(page.locator(".problem:visible")).to_contain_text("recipe.yaml:4")
    expect(page.locator(".problem:visible")).to_contain_text(markup)

    draw(TINY.read_text())
    parameters = cli("show", TINY, "--json").json["parameters"]
    expect(page.locator(".tally p:visible")).to_contain_text(f"{parameters:,} parameters")
    page.wait_for_function("document.querySelector('.diagram').naturalWidth > 0")


def ask(server, method, path, body=None, **headers):
    with closing(HTTPConnection(urlsplit(server.url).netloc, timeout=60)) as connection:
        connection.request(method, path, body, headers)
        return connection.getresponse().status


def test_the_server_is_private_and_gives_out_no_file(server, tmp_path):
    assert server.url.startswith("http://127.0.0.1:")
    assert ask(server, "GET", "/") == 200
    assert ask(server, "GET", "/", Host="elsewhere.invalid") == 403
    assert ask(server, "POST", "/gradio_api/upload", Origin="http://elsewhere.invalid") == 403
    too_long = {"Content-Length": str(2 * limits.UPLOAD_BYTES)}
    assert ask(server, "POST", "/gradio_api/upload", **too_long) == 413

    (private := tmp_path / "private.png").write_text("private")
    for path in [
        f"/gradio_api/file={private}",
        f"/gradio_api/file={server.url}/",
        f"/gradio_api/proxy={server.url}/",
        "/static/../index.html",
        "/results/map?session=unknown&model=bright&threshold=0.5",
    ]:
        assert ask(server, "GET", path) == 404
    for path in [str(private), f"{server.url}/"]:
        event = {"fn_index": 0, "data": [{"path": path, "meta": {"_type": "gradio.FileData"}}]}
        assert ask(server, "POST", "/gradio_api/queue/join", json.dumps(event)) == 403


def test_a_taken_port_or_a_wrong_model_is_named(server, cli):
    assert "unknown model 'nothing'" in cli("app", "--model", "nothing").err
    assert "choose another --port" in cli("app", "--port", urlsplit(server.url).port).err
