"""Results lie where GDAL puts their input."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import closing

import numpy as np
import pyogrio
import pytest
import rasterio
import shapely
from rasterio.control import GroundControlPoint
from rasterio.rpc import RPC
from rasterio.transform import GCPTransformer, RPCTransformer, from_origin
from rasterio.warp import transform
from rasters import UTM, save_scene
from support import photo, save, shape

import sodzoo
from sodzoo.io.inputs import may_be_raster, open_image
from sodzoo.io.listing import list_images
from sodzoo.io.pictures import PictureReader

SIDE = 112  # the pointwise model's size, so that nothing is resampled
PHOTO = photo(SIDE, SIDE)
CORNERS = np.array([(22, 16), (22, 32), (67, 32), (67, 64), (89, 64), (89, 16)])  # of the L
WORLD_FILE = "2\n0\n0\n-2\n500001\n4999999\n"


@pytest.fixture
def predict(pointwise, tmp_path):
    model = sodzoo.load(pointwise, precision="fp32", engine="torch")

    def run(file, **options):
        report = sodzoo.predict_files(model, file, tmp_path / "out", **options)
        assert not report.failed
        return report.written

    return run


def only_object(path):
    (feature,) = json.loads(path.read_text())["features"]
    return shapely.geometry.shape(feature["geometry"]), feature["properties"]["area_m2"]


@pytest.mark.parametrize("zipped", [False, True])
@pytest.mark.parametrize(
    "names", ["A.JPG A.JGW A.PRJ", "a.png a.pgw a.prj", "a.v2.tif a.v2.TFW a.v2.prj"]
)
def test_a_world_file_and_its_prj_place_a_picture(predict, tmp_path, names, zipped):
    picture, world, prj = (tmp_path / "in/sub" / name for name in names.split())
    save(picture, PHOTO)
    world.write_text(WORLD_FILE)
    prj.write_text(rasterio.CRS.from_epsg(32633).to_wkt(version="WKT1_ESRI"))
    source = shutil.make_archive(tmp_path / "in", "zip", tmp_path / "in") if zipped else picture
    raster, polygons = predict(source, vector="gpkg")
    with rasterio.open(raster) as result:
        assert (result.crs.to_epsg(), result.transform) == (32633, UTM["transform"])
    about = pyogrio.read_info(polygons)
    assert rasterio.CRS.from_user_input(about["crs"]).to_epsg() == 32633
    assert about["total_bounds"] == (500_032, 4_999_822, 500_128, 4_999_956)


@pytest.mark.parametrize("name", ["a.png", "a.avif"])
def test_a_label_beside_a_picture_changes_nothing(tmp_path, name):
    save(tmp_path / "a.png", shape() * np.uint16(4000)).rename(tmp_path / name)
    (tmp_path / "a.json").write_text("{}")
    with closing(open_image(tmp_path / name)) as image:
        assert isinstance(image, PictureReader)


def test_a_picture_with_no_sidecar_never_imports_rasterio(tmp_path):
    save(tmp_path / "a.png", PHOTO)
    (tmp_path / "b.jgw").write_text(WORLD_FILE)
    code = (
        "from sodzoo.io.inputs import *; import sys; open_image(sys.argv[1]); print(*sys.modules)"
    )
    command = [sys.executable, "-c", code, save(tmp_path / "a.jpg", PHOTO)]
    assert "rasterio" not in subprocess.check_output(command, text=True).split()


def test_a_folder_is_not_listed_for_each_file_yet_a_new_sidecar_is_seen(tmp_path, monkeypatch):
    for number in range(200):
        (tmp_path / f"{number}.jpg").touch()
    os.utime(tmp_path, (0, 0))
    files, listings, real = list_images(tmp_path).values(), [], os.listdir
    monkeypatch.setattr(os, "listdir", lambda folder: listings.append(folder) or real(folder))
    assert not any(map(may_be_raster, files))
    assert len(listings) < 5
    (tmp_path / "7.jgw").touch()
    assert may_be_raster(tmp_path / "7.jpg")


def swath():
    """Control points over 250 km of the far north, which no affine transform fits."""
    rows, columns = (axis.ravel() for axis in np.mgrid[0:113:16, 0:113:16])
    ground = transform("EPSG:32633", "EPSG:4326", 4e5 + columns * 2232, 7.3e6 - rows * 2232)
    gcps = [
        GroundControlPoint(*map(float, each)) for each in zip(rows, columns, *ground, strict=True)
    ]
    return {"gcps": gcps, "crs": "EPSG:4326"}, GCPTransformer(gcps)


def sensor():
    one, line, sample = np.eye(20)[0], -np.eye(20)[2], np.eye(20)[1] + 0.1 * np.eye(20)[4]
    lines = {"line_num_coeff": list(line), "line_den_coeff": list(one)}
    samples = {"samp_num_coeff": list(sample), "samp_den_coeff": list(one)}
    ground = {"lat_off": 45, "lat_scale": 0.1, "long_off": 15, "long_scale": 0.1}
    pixels = dict.fromkeys(["line_off", "line_scale", "samp_off", "samp_scale"], 56)
    rpcs = RPC(height_off=0, height_scale=500, **lines, **samples, **ground, **pixels)
    return {"rpcs": rpcs, "crs": None}, RPCTransformer(rpcs)


@pytest.mark.parametrize("placing", [swath, sensor])
def test_polygons_follow_control_points_and_rpcs(predict, tmp_path, placing):
    profile, gdal = placing()
    file = save_scene(tmp_path / "a.tif", PHOTO, transform=None, **profile)
    raster, polygons = predict(file, vector="geojson")
    vertices = shapely.multipoints(shapely.get_coordinates(only_object(polygons)[0]))
    assert (
        shapely.distance(shapely.points(*gdal.xy(*CORNERS.T, offset="ul")), vertices).max() < 1e-6
    )
    with rasterio.open(file) as scene, rasterio.open(raster) as result:
        assert (len(result.gcps[0]), result.rpcs) == (len(scene.gcps[0]), scene.rpcs)


def test_a_crs_that_geotiff_cannot_hold_is_kept_without_litter(predict, tmp_path):
    crs = rasterio.CRS.from_string("+proj=eqearth +lon_0=11 +datum=WGS84")
    file = save_scene(tmp_path / "a.tif", PHOTO, crs=crs)
    for _ in range(2):
        with rasterio.open(predict(file)[0]) as result:
            assert result.crs == crs
            assert sorted(map(str, (tmp_path / "out").iterdir())) == sorted(result.files)


@pytest.mark.parametrize(("crs", "pole"), [("EPSG:3413", 90), ("EPSG:3031", -90)])
@pytest.mark.parametrize(
    "row", [30, 56, 50, 20.5], ids=["within", "in a hole", "on an edge", "near"]
)
def test_an_object_around_a_pole(predict, tmp_path, crs, pole, row):
    inside = np.zeros((SIDE, SIDE), bool)
    inside[21:90, 20:90] = True
    inside[50:60, 50:60] = False
    place = from_origin(-55_000, row * 1000, 1000, 1000)
    pixels = np.dstack([inside * np.uint8(255)] * 3)
    file = save_scene(tmp_path / "a.tif", pixels, crs=crs, transform=place)
    outline, area = only_object(predict(file, vector="geojson")[1])
    rows, columns = (axis.ravel() for axis in np.indices(inside.shape))
    centres = transform(crs, "EPSG:4326", *rasterio.transform.xy(place, rows, columns))
    assert outline.is_valid
    assert shapely.box(-180, 0, 180, pole).covers(outline)
    assert np.array_equal(shapely.intersects_xy(outline, *centres), inside.ravel())
    assert area == pytest.approx(inside.sum() * 1e6, rel=0.07)
