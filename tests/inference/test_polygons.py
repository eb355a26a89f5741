"""Polygons that are fit to hand over, from `predict` and from saved maps."""

import json
from dataclasses import replace

import cv2
import numpy as np
import pyogrio
import pytest
import shapely
from pyproj import Geod, Transformer
from rasterio.features import rasterize
from rasterio.transform import Affine, from_origin
from rasters import save_scene
from scipy import ndimage
from support import photo, save, shape
from vector_files import read_features

import sodzoo
from sodzoo import SodzooError
from sodzoo.inference import polygons
from sodzoo.inference.polygon_features import Vectorizer
from sodzoo.inference.polygon_options import PolygonOptions
from sodzoo.io import vectors
from sodzoo.io.inputs import open_image
from sodzoo.io.records import MapTraits
from sodzoo.io.shape_files import read_shapes


def outlines_of(saliency, grain=1, **options):
    size, traits = saliency.shape[::-1], MapTraits(grain)
    vectorizer = Vectorizer(size, None, traits, PolygonOptions(**options))
    return np.array([each.geometry for each in vectorizer.features(saliency.__getitem__)])


def terrace(wall=170):
    """Three houses in a row, with walls that stay above the threshold."""
    saliency = np.zeros((112, 112), np.uint8)
    saliency[30:70, 10:100] = 250
    saliency[30:70, np.r_[38:42, 68:72]] = wall
    return saliency


@pytest.mark.parametrize(
    ("seed", "blur", "tolerance"), [(0, 0.4, 1), (1, 0.7, 6), (2, 1.5, 3), (3, 2, 8)]
)
def test_simplified_outlines_stay_valid_near_and_apart(monkeypatch, seed, blur, tolerance):
    monkeypatch.setattr(polygons, "BLOCK", 32)
    monkeypatch.setattr(polygons, "CORE_GRAINS", 4)
    monkeypatch.setattr("sodzoo.inference.simplifying.DETAIL", 0.1)  # so that many collide
    noise = ndimage.gaussian_filter(np.random.default_rng(seed).normal(size=(60, 70)), blur)
    saliency = (140 + 70 * noise / noise.std()).clip(0, 255).astype(np.uint8)
    exact, simple = (outlines_of(saliency, split=True, simplify=x) for x in (0, tolerance))
    assert len(simple) == len(exact) > 5
    assert shapely.is_valid(simple).all()
    assert shapely.coverage_is_valid(simple)
    assert shapely.union_all(simple).area == pytest.approx(shapely.area(simple).sum())
    assert shapely.hausdorff_distance(simple[:, None], exact).min(1).max() <= tolerance + 0.5
    assert (
        shapely.get_num_coordinates(simple).sum() < 0.8 * shapely.get_num_coordinates(exact).sum()
    )


def test_a_turned_house_has_few_corners_and_a_small_car_keeps_its_size():
    house = shapely.affinity.rotate(shapely.box(20, 30, 120, 90), 33)
    car = shapely.affinity.rotate(shapely.box(130, 130, 138, 133), 50)
    saliency = rasterize([house, car], (150, 150), default_value=255, dtype="uint8")
    large, small = sorted(outlines_of(saliency, grain=4), key=lambda each: -each.area)
    assert len(large.exterior.coords) <= 7
    assert large.hausdorff_distance(house) < 1.5
    assert small.area == pytest.approx(car.area, rel=0.2)


@pytest.mark.parametrize(
    ("metres", "min_area", "sides", "holes"),
    [(0.1, None, [12, 60], 1), (0.1, 0, [1, 5, 12, 60], 3), (10, None, [1, 5, 12, 60], 2)],
)
def test_specks_and_pinholes_go_but_never_a_boat(tmp_path, metres, min_area, sides, holes):
    saliency = np.zeros((100, 100), np.uint8)
    saliency[40:, 40:] = 255
    for corner, side in [(5, 1), (10, 5), (20, 12)]:
        saliency[corner : corner + side, corner : corner + side] = 255
        saliency[50 + corner : 50 + corner + side, 50 + corner : 50 + corner + side] = 0
    file = save_scene(tmp_path / "a.tif", saliency, transform=from_origin(5e5, 5e6, metres, metres))
    sodzoo.vectorize(file, tmp_path / "a.gpkg", min_area=min_area)
    found, _ = read_features(tmp_path / "a.gpkg")
    assert sorted(round((x.bounds[2] - x.bounds[0]) / metres) for x in found) == sides
    assert shapely.get_num_interior_rings(found).sum() == holes


def test_touching_objects_are_cut_along_a_clear_dip_only(monkeypatch):
    monkeypatch.setattr(polygons, "BLOCK", 50)
    houses = outlines_of(terrace(), split=True)
    assert sorted(shapely.bounds(houses)[:, 0]) == [10, 40, 70]
    assert shapely.union_all(houses).equals(shapely.box(10, 30, 100, 70))
    assert shapely.area(houses).sum() == 90 * 40
    assert len(outlines_of(terrace(wall=225), split=True)) == 1
    doubtful, chimney = np.minimum(terrace(wall=130), 180), terrace(wall=250)
    chimney[40:47, 40:47], chimney[42:45, 42:45] = 140, 255
    assert [len(outlines_of(each, split=True)) for each in (doubtful, chimney)] == [1, 1]


@pytest.mark.parametrize("name", ["a.tif", "a.png"])
def test_a_saved_map_gives_the_polygons_that_predict_gave(pointwise, tmp_path, cli, name):
    grey = np.select([terrace() == 250, terrace() > 0], [255, 156]).astype(np.uint8)
    pixels = cv2.resize(np.dstack([grey] * 3), None, fx=2, fy=2, interpolation=cv2.INTER_NEAREST)
    pixels = cv2.circle(pixels, (100, 185), 30, (255,) * 3, -1)
    file = (save_scene if name == "a.tif" else save)(tmp_path / name, pixels)
    model = sodzoo.load(pointwise, precision="fp32", engine="torch")
    assert sodzoo.predict_files(model, file, tmp_path / "out", vector="gpkg").objects == 2
    model.preprocessing = replace(model.preprocessing, separates_objects=True)
    report = sodzoo.predict_files(model, file, tmp_path / "out", vector="gpkg")
    saved, first = report.written
    assert report.objects_by_file == {first: 4}
    again = "vectorize", saved, "--out", tmp_path / "again.gpkg"
    assert cli(*again).out.endswith("again.gpkg, with 4 object(s)\n")
    assert list(read_features(again[-1])[0]) == list(read_features(first)[0])
    assert [x.geometry for x in model.predict_scene(file).polygons()] == list(
        read_features(first)[0]
    )
    assert cli(*again, "--no-split", "--json").json["objects"] == 2
    assert cli(*again, "--no-split", "--threshold", 0.9, "--json").json["objects"] == 4


@pytest.mark.parametrize(
    ("crs", "pixel", "heading"),
    [("EPSG:3857", (2, 2), 30), ("EPSG:4326", (2e-5, 1e-5), 125), ("EPSG:3413", (1, 1), 80)],
)
def test_boxes_are_measured_on_the_ground_from_true_north(tmp_path, crs, pixel, heading):
    geod, to_map = Geod(ellps="WGS84"), Transformer.from_crs(4326, crs, always_xy=True).transform
    spread = np.degrees(np.arctan2(15, 60))
    azimuths = heading + np.array([-spread, spread, 180 - spread, 180 + spread])
    lon, lat, _ = geod.fwd([10] * 4, [65] * 4, azimuths, [np.hypot(15, 60)] * 4)
    ship = shapely.Polygon(np.column_stack(to_map(lon, lat)))
    place = from_origin(*to_map(10, 65), *pixel) * Affine.translation(-100, -100)
    mask = rasterize([ship], (200, 200), transform=place, dtype="uint8")
    file = save_scene(tmp_path / "a.tif", mask, crs=crs, transform=place)
    sodzoo.vectorize(file, tmp_path / "a.gpkg", boxes=True)
    (box,), fields = read_features(tmp_path / "a.gpkg")
    measured = [fields[name][0] for name in ("length_m", "width_m", "heading")]
    assert measured == pytest.approx([120, 30, heading], abs=1)
    assert len(box.exterior.coords) == 5
    assert (box & ship).area / (box | ship).area > 0.95


def test_a_box_in_a_plain_image_is_measured_from_its_top(tmp_path):
    ship = shapely.affinity.rotate(shapely.box(45, 10, 55, 90), 20)  # clockwise, as y runs down
    save(tmp_path / "a.png", rasterize([ship], (100, 100), default_value=255, dtype="uint8"))
    sodzoo.vectorize(tmp_path / "a.png", tmp_path / "a.geojson", boxes=True)
    fields = json.loads((tmp_path / "a.geojson").read_text())["features"][0]["properties"]
    measured = [fields[name] for name in ("length_px", "width_px", "heading")]
    assert measured == pytest.approx([80, 10, 20], abs=1)


def test_a_folder_of_other_programs_maps(cli, tmp_path):
    save(tmp_path / "in/ones.png", shape().astype(np.uint8))
    save(tmp_path / "in/deep.png", shape() * np.uint16(50_000) + np.uint16(9000))
    save(tmp_path / "in/sub/grey.png", photo())
    save_scene(tmp_path / "in/floats.tif", np.where(shape(), 0.8, np.nan).astype(np.float32))
    save_scene(tmp_path / "in/logits.tif", np.where(shape(), 8.0, -8.0))
    save(tmp_path / "in/photo.png", photo() * np.uint8([1, 1, 0]))
    result = cli("vectorize", tmp_path / "in", "--out", tmp_path / "out", "--json")
    report = json.loads(result.out)
    assert (result.status, list(report["objects_by_file"].values())) == (1, [1] * 4)
    assert "not probabilities" in report["failed"][0]
    assert "not a map" in report["failed"][1]
    assert read_features(tmp_path / "out/sub/grey.gpkg")[1]["area_px"] == [shape().sum()]
    assert "must be a folder" in cli("vectorize", tmp_path / "in", "--out", tmp_path / "a.gpkg").err


def test_vectorize_keeps_the_users_files(tmp_path):
    first, second = save(tmp_path / "a.png", photo()), save(tmp_path / "b.png", photo()[::-1])
    (out := tmp_path / "labels.geojson").write_text("mine")
    with pytest.raises(SodzooError, match="no record that sodzoo made it"):
        sodzoo.vectorize(first, out)
    assert out.read_text() == "mine"
    assert sodzoo.vectorize(first, out, overwrite=True).written == [out]
    with pytest.raises(SodzooError, match="another input"):
        sodzoo.vectorize(second, out)
    with pytest.raises(SodzooError, match=r"should end in \.gpkg"):
        sodzoo.vectorize(first, first, overwrite=True)


def test_a_geopackage_is_written_in_batches(tmp_path, monkeypatch):
    monkeypatch.setattr(vectors, "BATCH", 10)
    file = save_scene(tmp_path / "a.tif", np.tile(np.uint8([[255, 0], [0, 0]]), (5, 7)))
    assert [sodzoo.vectorize(file, tmp_path / "a.gpkg").objects for _ in range(2)] == [35, 35]
    assert pyogrio.read_info(tmp_path / "a.gpkg")["total_bounds"] == (5e5, 4_999_982, 500_026, 5e6)
    assert len(set(read_features(tmp_path / "a.gpkg")[0])) == 35


def test_real_buildings_from_a_coarse_wobbly_map_have_few_vertices(assets):
    image = open_image(assets / "data/buildings/kampala-1.tif")
    labels = read_shapes(assets / "data/buildings/kampala.geojson").on(image)
    image.close()
    coarse = labels.numbers(np.s_[0:1024, 0:1024])[2::4, 2::4]
    inside = (coarse > 0) & (ndimage.maximum_filter(coarse, 3) == ndimage.minimum_filter(coarse, 3))
    noise = ndimage.gaussian_filter(np.random.default_rng(0).normal(size=coarse.shape), 1.5)
    soft = ndimage.gaussian_filter(inside * 1.0, 2) + 0.12 * noise / noise.std()
    saliency = (cv2.resize(soft, (1024, 1024)).clip(0, 1) * 255).astype(np.uint8)
    exact, simple = (outlines_of(saliency, grain=4, simplify=x) for x in (0, None))
    assert np.median(shapely.get_num_coordinates(exact)) > 100
    assert np.median(shapely.get_num_coordinates(simple)) < 40
