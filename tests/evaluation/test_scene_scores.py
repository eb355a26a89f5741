import numpy as np
import pytest
import shapely
from drawn import save_polygons, village
from rasterio.transform import from_origin
from rasters import read_scene, save_scene

import sodzoo
from sodzoo.io import arrays, labels


@pytest.fixture
def site(tmp_path):
    """Of 64 houses, one is missed, one is too faint for 0.7, and one is made up."""
    boxes, mask = village(tmp_path / "scene.tif")
    saliency = mask * np.uint8(255)
    saliency[10:22, 10:22], saliency[10:22, 42:54], saliency[25:37, 217:229] = 0, 150, 255
    save_scene(tmp_path / "map.tif", saliency)
    save_scene(tmp_path / "mask.tif", mask.view(np.uint8))
    save_polygons(tmp_path / "houses.geojson", boxes, "EPSG:4326")
    save_polygons(tmp_path / "dissolved.gpkg", [shapely.MultiPolygon(boxes)])
    return tmp_path


def counts(scores):
    return scores["found"], scores["missed"], scores["false"]


@pytest.mark.parametrize("truth", ["houses.geojson", "dissolved.gpkg", "mask.tif"])
def test_pooled_scores_and_objects(cli, site, truth):
    command = "eval", "--pred", site / "map.tif", "--gt", site / truth, "--objects", "--json"
    scores = cli(*command).json
    assert [scores[key] for key in ("pooled_iou", "precision", "recall")] == [
        63 / 65,
        63 / 64,
        63 / 64,
    ]
    assert counts(scores) == (63, 1, 1)
    assert counts(cli(*command, "--threshold", 0.7).json) == (62, 2, 1)
    east = save_polygons(site / "east.gpkg", [shapely.box(128, 0, 256, 256)])
    assert counts(part := cli(*command, "--aoi", east).json) == (32, 0, 1)
    assert part["pooled_iou"] == 32 / 33


@pytest.mark.parametrize("truth", ["houses.geojson", "mask.tif"])
def test_scores_by_blocks_equal_those_of_the_whole(site, monkeypatch, truth):
    expected = sodzoo.evaluate_maps(site / "map.tif", site / "mask.tif")
    monkeypatch.setattr(arrays.blocks, "__defaults__", (100,))
    monkeypatch.setattr(labels, "LARGE_PIXELS", 1000)
    assert sodzoo.evaluate_maps(site / "map.tif", site / truth) == pytest.approx(expected)


def test_objects_where_the_map_has_no_data_are_not_missed(site):
    west = np.tile(np.arange(256) < 128, (256, 1))
    save_scene(site / "half.tif", village(site / "scene.tif")[1] * west * np.uint8(255), mask=west)
    assert counts(
        sodzoo.evaluate_maps(site / "half.tif", site / "houses.geojson", objects=True)
    ) == (32, 0, 0)


def test_a_model_is_scored_as_its_saved_map_is(site, pointwise):
    sodzoo.predict_files(pointwise, site / "scene.tif", site / "maps")
    saved = sodzoo.evaluate_maps(site / "maps/scene.tif", site / "houses.geojson", objects=True)
    data = sodzoo.Dataset(images=site / "scene.tif", masks=site / "houses.geojson")
    assert sodzoo.evaluate(pointwise, data, objects=True) == saved
    assert saved["found"] == 64


def test_a_label_raster_may_hold_the_map_or_lie_within_it(site, pointwise):
    east = save_polygons(site / "east.gpkg", [shapely.box(128, 0, 256, 256)])
    sodzoo.predict_files(pointwise, site / "scene.tif", site / "maps", aoi=east)
    scores = sodzoo.evaluate_maps(site / "maps/scene.tif", site / "mask.tif", objects=True)
    assert counts(scores) == (32, 0, 0)
    mask = read_scene(site / "mask.tif")[0][:, 128:]
    save_scene(site / "east.tif", mask, transform=from_origin(500_256, 5_000_000, 2, 2))
    assert counts(sodzoo.evaluate_maps(site / "map.tif", site / "east.tif", objects=True)) == (
        32,
        0,
        1,
    )


def test_a_scene_of_0_and_1_is_a_map_too(site):
    assert sodzoo.evaluate_maps(site / "mask.tif", site / "houses.geojson")["pooled_iou"] == 1
