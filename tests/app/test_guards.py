import pytest
import rasterio
from rasters import UTM
from support import TINY, photo, save

import sodzoo
from sodzoo import SodzooError
from sodzoo.app.drawing import draw_recipe
from sodzoo.app.drawing_process import DrawingProcess
from sodzoo.app.finding import Finding
from sodzoo.app.uploads import require_acceptable
from sodzoo.app.visits import Visits
from sodzoo.inference.predictor import PredictOptions
from sodzoo.utils import limits


@pytest.mark.parametrize(
    ("side", "block", "bands", "unit"),
    [(7000, 512, 1, "pixels"), (16, 8192, 1, "pixels"), (2000, 512, 300, "bytes once decoded")],
)
def test_a_small_file_that_would_decode_to_much_is_refused(tmp_path, side, block, bands, unit):
    layout = {"tiled": True, "blockxsize": block, "blockysize": block, "sparse_ok": True}
    file = tmp_path / "sparse.tif"
    rasterio.open(file, "w", "GTiff", side, side, bands, dtype="uint8", **UTM, **layout).close()
    with pytest.raises(SodzooError, match=f"page's limit of [0-9,]+ {unit}"):
        require_acceptable(file)


def test_tiles_are_counted_and_limited(pointwise, tmp_path, monkeypatch):
    model, file = sodzoo.load(pointwise, engine="torch"), save(tmp_path / "a.png", photo())
    steps, options = [], PredictOptions(tile=32)
    Finding(model, file, options, lambda *step: steps.append(step))
    assert len(steps) > 1
    assert steps == [(done + 1, len(steps)) for done in range(len(steps))]
    monkeypatch.setattr(limits, "PAGE_TILES", len(steps) - 1)
    with pytest.raises(SodzooError, match=r"limit of \d+ tiles"):
        Finding(model, file, options, print)


def test_the_oldest_visit_makes_way(tmp_path):
    visits = Visits(tmp_path)
    for session in range(limits.PAGE_VISITS + 1):
        visits.begin(str(session), "a.png").file.touch()
    assert visits.get("0") is None
    assert len(list(tmp_path.rglob("a.png"))) == limits.PAGE_VISITS


@pytest.mark.parametrize(
    "recipe",
    [
        f"extends: {TINY}",
        f"<<: {{extends: {TINY}}}",
        f"extends: lite\nnet: {{backbone: {{pretrained: {TINY}}}}}",
    ],
)
def test_a_recipe_may_name_no_file(recipe, tmp_path):
    with pytest.raises(SodzooError, match=r"^recipe\.yaml.*the page reads no files"):
        draw_recipe(recipe, tmp_path)


@pytest.mark.parametrize(
    ("limit", "unit"), [("PAGE_RECIPE_MEMORY", "bytes of memory"), ("PAGE_RECIPE_SECONDS", "sec")]
)
def test_a_build_past_a_limit_is_ended(limit, unit, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, limit, 0)
    process = DrawingProcess(tmp_path)
    for _ in range(2):  # the second needs a new process
        with pytest.raises(SodzooError, match=f"limit of 0 {unit}"):
            process.draw(TINY.read_text())
