import numpy as np
import pytest
import shapely
import torch
from drawn import save_polygons, village
from rasterio.transform import from_origin
from rasters import read_scene, save_scene
from support import TINY

import sodzoo
from sodzoo.config.loading import load_plan
from sodzoo.data import cells
from sodzoo.data.splits import Splits
from sodzoo.io import labels
from sodzoo.io.arrays import sides_of
from sodzoo.training.batches import view_in
from sodzoo.training.trainer import Trainer


def splits_of(folder, masks, overrides=None, **options):
    data = sodzoo.Dataset(images=folder / "scene.tif", masks=masks, **options)
    return Splits.of(data, load_plan(TINY, {"input.size": 112, **(overrides or {})}).recipe, 0)


@pytest.fixture
def site(tmp_path):
    boxes, mask = village(tmp_path / "scene.tif")
    save_polygons(tmp_path / "houses.gpkg", boxes)
    save_scene(tmp_path / "mask.tif", mask.view(np.uint8))
    return tmp_path


@pytest.mark.parametrize("masks", ["houses.gpkg", "mask.tif"])
def test_the_objects_set_the_scale_and_windows_line_up_with_them(site, monkeypatch, masks):
    monkeypatch.setattr(labels, "LARGE_PIXELS", 1000)
    splits = splits_of(site, site / masks, {"input.tile": "objects", "input.size": 224})
    # Houses of 12 pixels at 2 m, and a network that wants them at 40.
    model = splits.preprocessing
    assert (model.chip_pixels, model.chip_metres) == (67, pytest.approx(134, rel=0.01))
    for index in range(8):
        window = splits.train.read(index, 67, view=1)
        assert window[..., 3].any()
        assert np.array_equal(window[..., 0] > 128, window[..., 3] > 128)


def test_the_scale_is_kept_in_metres_at_any_resolution(site):
    finer = read_scene(site / "scene.tif")[0].repeat(2, 0).repeat(2, 1)
    save_scene(site / "fine/scene.tif", finer, transform=from_origin(500_000, 5_000_000, 1, 1))
    for tile in ("auto", "100m"):
        coarse, fine = (
            splits_of(
                folder, site / "houses.gpkg", {"input.tile": tile, "input.size": 280}
            ).preprocessing
            for folder in (site, site / "fine")
        )
        assert fine.chip_metres == pytest.approx(coarse.chip_metres, rel=0.2)
        assert fine.chip_pixels > 1.5 * coarse.chip_pixels


def test_no_training_window_shows_the_validation_strip_or_learns_outside_the_area(site):
    wedge = save_polygons(site / "aoi.gpkg", [shapely.Polygon([(0, 0), (200, 0), (0, 256)])])
    splits = splits_of(site, site / "houses.gpkg", {"input.tile": 64}, aoi=wedge)
    (held,) = splits.validation
    marked = np.zeros((256, 256, 3), np.uint8)
    marked[held.area][..., 0] = 255
    rows, columns = np.mgrid[:256, :256]
    marked[..., 1] = 255 * (rows / 256 + columns / 200 > 1.01)
    save_scene(site / "scene.tif", marked | 20, roles=["red", "green", "blue"])
    windows = np.stack([splits.train.read(n, 64, view) for n in range(64) for view in range(3)])
    assert windows[..., 0].max() == 20
    outside = windows[..., 1] == 255
    assert outside.any()
    assert not windows[..., 4][outside].any()
    assert 0.1 < len(splits.held_out.scenes[0].objects) / len(splits.train.scenes[0].objects) < 0.45


def test_rare_objects_get_most_windows_and_validation_stays_short(tmp_path, monkeypatch):
    monkeypatch.setattr(cells, "VALIDATION_TILES", 12)
    save_scene(tmp_path / "scene.tif", np.full((1000, 1000), 90, np.uint8))
    corners = np.random.default_rng(0).integers(0, 990, (10, 2))
    ships = save_polygons(tmp_path / "ships.gpkg", shapely.box(*corners.T, *(corners + 8).T))
    splits = splits_of(tmp_path, ships, {"input.tile": 32, "train.windows": 90}, aoi="whole")
    assert 58 <= sum(splits.train.read(n, 32)[..., 3].any() for n in range(90)) <= 66
    assert len(splits.validation) == 3
    assert splits.validation[0].name.stem.startswith("scene at ")


def test_a_wall_is_learnt_only_between_objects_that_touch(site):
    assert not splits_of(site, site / "houses.gpkg").preprocessing.separates_objects
    terraces = [shapely.box(x, y, x + 32, y + 32) for x in range(0, 256, 32) for y in (0, 112, 224)]
    splits = splits_of(site, save_polygons(site / "rows.gpkg", terraces), {"input.tile": 112})
    assert splits.preprocessing.separates_objects
    mask = splits.train.read(0, 112)[..., 3] > 128
    row = mask[np.flatnonzero(mask.any(1))[0]]
    assert 0.8 < row.mean() < 0.95
    assert np.count_nonzero(np.diff(row)) >= 6


def test_views_are_added_one_at_a_time_and_then_cycle():
    assert [view_in(epoch, 3) for epoch in range(12)] == [0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 0]


FROZEN = {"net.backbone.freeze": True, "train.views": 2, "train.windows": 8, "train.epochs": 6}


def test_frozen_features_are_computed_once_and_change_nothing(site, monkeypatch):
    data, images = sodzoo.Dataset(images=site / "scene.tif", masks=site / "houses.gpkg"), []
    backbone = type(sodzoo.build(TINY).backbones()["backbone"])
    real = backbone.features
    monkeypatch.setattr(
        backbone, "features", lambda self, x: images.append(len(x)) or real(self, x)
    )

    def train(name, **options):
        images.clear()
        settings = FROZEN | {"train.validation": False, "input.tile": 64}
        run = sodzoo.train(TINY, data, site / name, overrides=settings, **options)
        return sum(count for count in images if count > 1), sodzoo.read_weights(
            run.last / "model.safetensors"
        )

    (cached, first), (uncached, second) = train("cached"), train("uncached", cache_gb=0)
    assert (cached, uncached) == (2 * 8, 6 * 8)
    assert all(torch.equal(first[name], second[name]) for name in first)


def test_a_run_on_windows_resumes_exactly_and_eval_repeats_its_validation(site, monkeypatch):
    data = sodzoo.Dataset(images=site / "scene.tif", masks=site / "houses.gpkg")
    settings = FROZEN | {"input.tile": 64, "train.monitor": "pooled_iou"}
    whole = sodzoo.train(TINY, data, site / "whole", overrides=settings)
    assert "--images scene.tif --masks houses.gpkg" in (whole.last / "README.md").read_text()
    step = Trainer.step

    def failing(self, samples, rate, number):
        return 1 / 0 if number == 7 else step(self, samples, rate, number)

    with monkeypatch.context() as patch:
        patch.setattr(Trainer, "step", failing)
        with pytest.raises(ZeroDivisionError):
            sodzoo.train(TINY, data, site / "cut", overrides=settings)
    cut = sodzoo.train(TINY, data, site / "cut", overrides=settings, resume=True)
    assert (cut.last / "model.safetensors").read_bytes() == (
        whole.last / "model.safetensors"
    ).read_bytes()
    again = sodzoo.evaluate(sodzoo.load(whole, engine="torch"), data, split="val")
    assert again["mae"] == pytest.approx(whole.scores["mae"], abs=1e-3)


def test_validation_needs_objects_on_data_and_skips_the_ground_between_plots(site):
    lone = save_polygons(site / "one.gpkg", [shapely.box(120, 120, 130, 130)])
    with pytest.raises(sodzoo.SodzooError, match="label more objects"):
        splits_of(site, lone, aoi="whole")
    plots = save_polygons(
        site / "plots.gpkg", [shapely.box(x, y, x + 32, y + 32) for x in (0, 224) for y in (0, 224)]
    )
    areas = [
        pair.area
        for pair in splits_of(site, site / "houses.gpkg", {"input.tile": 16}, aoi=plots).validation
    ]
    assert 0 < sum(np.prod(sides_of(area)) for area in areas) <= 4 * 32 * 32
    inner = np.pad(np.ones((128, 128), bool), 64)
    save_scene(site / "scene.tif", read_scene(site / "scene.tif")[0], mask=inner)
    splits = splits_of(site, site / "houses.gpkg")
    assert [len(part.scenes[0].objects) for part in (splits.train, splits.held_out)] == [12, 4]


def test_ablate_scores_the_strips_and_compare_refuses_to_score_the_rest(site):
    data = sodzoo.Dataset(images=site / "scene.tif", masks=site / "houses.gpkg")
    settings = {"input.tile": 64, "train.windows": 8, "train.epochs": 1}
    ablation = sodzoo.ablate(TINY, data, site / "arms", overrides=settings, variants=[], seeds=1)
    (model,) = (site / "arms").glob("*/seed-0/last")
    ((scores,),) = ablation.runs.values()
    on_strips = sodzoo.evaluate(sodzoo.load(model, engine="torch"), data, split="val")
    assert scores["mae"] == pytest.approx(on_strips["mae"], abs=1e-6)
    with pytest.raises(sodzoo.SodzooError, match="set aside strips"):
        sodzoo.compare([model], data, site / "report", split="val")


def test_data_check_takes_a_scene_too_large_for_memory(site, cli, monkeypatch):
    monkeypatch.setattr("sodzoo.utils.limits.IMAGE_PIXELS", 256 * 256 - 1)
    scene = "--images", site / "scene.tif", "--masks", site / "houses.gpkg"
    report = cli("data", "check", *scene, "--json").json
    assert (report["faults"], report["splits"]["all"]["objects"]) == ([], 64)
