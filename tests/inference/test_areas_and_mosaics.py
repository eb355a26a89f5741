"""A part of a scene, and a scene in parts, give the map of the whole."""

import numpy as np
import psutil
import pytest
import rasterio
import shapely
from rasterio.control import GroundControlPoint
from rasterio.transform import Affine, from_origin
from rasters import UTM, read_scene, save_scene
from support import photo, pixels_of, save
from vector_files import read_features, save_area

import sodzoo
from sodzoo import SodzooError
from sodzoo.data.synthetic import scene
from sodzoo.io import mosaics
from sodzoo.io.rasters import RasterReader

RGB = scene(np.random.default_rng(1), 300)[0]


@pytest.fixture(scope="module")
def model(tiny_run):
    """Unlike a pointwise one, it looks at the context."""
    return sodzoo.load(tiny_run, precision="fp32", engine="torch")


@pytest.fixture
def reads(monkeypatch):
    windows, real = [], RasterReader._read

    def recording(self, window, bands):
        windows.append(window)
        return real(self, window, bands)

    monkeypatch.setattr(RasterReader, "_read", recording)
    return windows


def on_ground(outline):
    return shapely.affinity.affine_transform(outline, UTM["transform"].to_shapely())


def test_an_area_has_the_whole_scenes_values_and_reads_only_its_tiles(model, tmp_path, reads):
    file, near, far = save_scene(tmp_path / "a.tif", RGB), (50, 60, 90, 100), (230, 220, 260, 270)
    whole = model.predict(file)
    aoi = save_area(tmp_path / "aoi.geojson", *(on_ground(shapely.box(*x)) for x in (near, far)))
    inside = np.zeros(whole.shape, bool)
    inside[60:100, 50:90] = inside[220:270, 230:260] = True
    reads.clear()
    report = sodzoo.predict_files(model, file, tmp_path / "out", aoi=aoi, save=["map", "overlay"])
    assert all(inside[x].any() for x in reads if inside[x].size > 1)
    extent = np.s_[60:270, 50:260]
    saliency, valid = read_scene(report.written[0])
    assert np.array_equal(valid, inside[extent])
    assert np.abs(saliency - 255 * (whole * inside)[extent]).max() < 0.6
    assert np.allclose(model.predict(file, aoi=aoi), whole * inside, atol=1e-5)
    result = model.predict_scene(file, aoi=aoi)
    assert np.array_equal(result.mask(), (whole * inside)[extent] > 0.5)
    with rasterio.open(report.written[0]) as saved:
        assert saved.transform == result.transform == from_origin(500_100, 4_999_880, 2, 2)
        assert saved.crs == result.crs == UTM["crs"]


def test_the_coarse_passes_keep_to_the_area_too(pointwise, tmp_path, reads):
    pixels = np.full((600, 6000, 3), 40, np.uint8)
    pixels[200:400, 4000:4100] = 255
    aoi = save_area(tmp_path / "aoi.geojson", on_ground(shapely.box(3950, 100, 4200, 500)))
    model = sodzoo.load(pointwise, precision="fp32", engine="torch")
    (found,) = model.predict_scene(save_scene(tmp_path / "a.tif", pixels), aoi=aoi).polygons()
    assert found.geometry.hausdorff_distance(on_ground(shapely.box(4000, 200, 4100, 400))) < 10
    assert all(3400 < x.start < x.stop < 4800 for _, x in reads if x.stop - x.start > 1)


def test_an_area_of_control_points_or_of_a_plain_image(pointwise, tmp_path):
    model = sodzoo.load(pointwise, precision="fp32", engine="torch")
    points = [GroundControlPoint(r, c, 2 * c, -2 * r) for r, c in [(0, 0), (0, 99), (99, 0)]]
    file = save_scene(tmp_path / "a.tif", photo(112, 112), gcps=points, transform=None)
    aoi = save_area(tmp_path / "aoi.geojson", shapely.box(20, -120, 200, -30))
    report = sodzoo.predict_files(model, file, tmp_path / "out", aoi=aoi, vector="gpkg")
    assert read_features(report.written[1])[0][0].bounds == pytest.approx((32, -120, 64, -44))
    aoi = save_area(tmp_path / "aoi.geojson", shapely.box(10, 15, 100, 60), crs=None)
    sodzoo.predict_files(
        model, save(tmp_path / "b.png", photo(112, 112)), tmp_path / "out", aoi=aoi
    )
    expected = photo(112, 112)[..., 0] * (np.arange(112) < 60)[:, None]
    assert np.array_equal(pixels_of(tmp_path / "out/b.png"), expected)


def cut_up(folder, side, overlap=0):
    for top in range(0, 300, side):
        for left in range(0, 300, side):
            piece = RGB[top : top + side + overlap, left : left + side + overlap]
            place = UTM["transform"] * Affine.translation(left, top)
            save_scene(folder / f"{300 - top}-{left}.tif", piece, transform=place)
    return folder


def test_inputs_outside_the_area_are_a_fault_only_if_all_are(model, tmp_path):
    tiles, out = cut_up(tmp_path / "tiles", 150), tmp_path / "out"
    aoi = save_area(tmp_path / "aoi.geojson", on_ground(shapely.box(10, 10, 40, 40)))
    report = sodzoo.predict_files(model, tiles, out, aoi=aoi)
    assert (report.written, report.failed) == ([out / "300-0.tif"], [])
    assert (
        "lies outside" in sodzoo.predict_files(model, tiles / "150-0.tif", out, aoi=aoi).failed[0]
    )
    save_area(aoi, on_ground(shapely.box(50, 50, 90, 90)))
    with pytest.raises(SodzooError, match="would replace"):
        sodzoo.predict_files(model, tiles, out, aoi=aoi)


@pytest.mark.parametrize("overlap", [0, 7])
def test_a_mosaic_gives_the_results_of_one_file(model, tmp_path, monkeypatch, overlap):
    monkeypatch.setattr(mosaics, "OPEN_FILES", 3)
    handles, real = [], RasterReader.reopen

    def counting(self):
        real(self)
        handles.append(sum("tiles" in each.path for each in psutil.Process().open_files()))

    monkeypatch.setattr(RasterReader, "reopen", counting)
    tiles, out = cut_up(tmp_path / "tiles", 80, overlap), tmp_path / "out"
    whole = sodzoo.predict_files(model, save_scene(tmp_path / "a.tif", RGB), out, vector="gpkg")
    joined = sodzoo.predict_files(model, tiles, out, mosaic=True, vector="gpkg")
    assert joined.written == [out / "tiles.tif", out / "tiles.gpkg"]
    assert np.array_equal(read_scene(joined.written[0]), read_scene(whole.written[0]))
    assert list(read_features(joined.written[1])[0]) == list(read_features(whole.written[1])[0])
    assert joined.objects > 0
    assert max(handles) == 4


def test_a_gap_in_a_mosaic_is_nodata(model, tmp_path):
    (cut_up(tmp_path / "tiles", 150) / "300-0.tif").unlink()
    result = model.predict_scene(tmp_path / "tiles")
    assert (result.transform, result.valid.mean()) == (UTM["transform"], 0.75)
    assert not result.valid[:150, :150].any()


@pytest.mark.parametrize(
    ("odd", "message"),
    [
        ({"crs": "EPSG:32634"}, "one coordinate system, but .* EPSG:32633 and .* EPSG:32634"),
        (
            {"transform": from_origin(500_600, 5e6, 1, 1)},
            "one resolution, but .* 2 × 2 and .* 1 × 1",
        ),
        ({"pixels": RGB[..., 0]}, r"one set of bands, but .* 3 band\(s\) .* 1 band"),
        ({"crs": None, "transform": None}, "b.tif is not on a map grid"),
        ({"transform": from_origin(600_000, 4.9e6, 2, 2)}, "one site at a time"),
    ],
)
def test_files_that_make_no_mosaic(model, tmp_path, odd, message):
    files = [
        save_scene(tmp_path / "a.tif", RGB),
        save_scene(tmp_path / "b.tif", **{"pixels": RGB} | odd),
    ]
    with pytest.raises(SodzooError, match=message):
        model.predict_scene(files)
