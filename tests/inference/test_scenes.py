import json
import shutil
from contextlib import closing

import numpy as np
import pyogrio
import pytest
import rasterio
import rasterio.shutil
import shapely
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from rasterio.control import GroundControlPoint
from rasterio.enums import MaskFlags
from rasterio.transform import from_origin
from rasters import UTM, read_rgb, read_scene, save_scene
from scipy import ndimage
from support import TINY, photo, pixels_of, read_mask, save, shape
from vector_files import add_point_layer, read_features

import sodzoo
from sodzoo import SodzooError
from sodzoo.inference import polygons
from sodzoo.inference.tiling import Blender, Grid
from sodzoo.io.arrays import Pixels
from sodzoo.io.bands import AS_STORED
from sodzoo.io.nodata import fill_nodata
from sodzoo.io.preprocessing import Preprocessing, ScaledImage

SIDE = 112  # the pointwise model's size, so that nothing is resampled
SHAPE, PHOTO = shape(SIDE, SIDE), photo(SIDE, SIDE)
GAP = np.arange(SIDE) > 80 + np.zeros((SIDE, 1))


@pytest.fixture
def predict(cli, pointwise, tmp_path):
    def run(scene, *arguments):
        arguments = (
            "--model",
            pointwise,
            "--out",
            tmp_path / "out",
            "--precision",
            "fp32",
            *arguments,
        )
        return cli("predict", scene, *arguments)

    return run


def found_in(path):
    return read_scene(path)[0] > 128


@given(st.integers(1, 90), st.integers(1, 90), st.integers(16, 60))
def test_blending_gives_back_any_map_and_covers_it_once(height, width, tile):
    grid = Grid((width, height), tile)
    truth = np.random.default_rng(0).random((height, width), np.float32)
    blend, total = Blender(grid), np.zeros_like(truth)
    for place in grid:
        window, part = blend(*place, grid.weighted(*place, truth[grid.window(*place)].copy()))
        total[window] += part
    assert np.abs(total - truth).max() < 1e-5


def test_with_a_pointwise_network_tiled_equals_whole(predict, tmp_path):
    pixels = np.random.default_rng(0).integers(100, 200, (300, 415, 3), np.uint8)
    assert predict(save_scene(tmp_path / "a.tif", pixels), "--tile", "224m").status == 0
    expected = 255 / (1 + np.exp(-40 * (pixels.mean(2) / 255 - 0.6)))
    assert np.abs(read_scene(tmp_path / "out/a.tif")[0] - expected).max() < 0.6


@pytest.mark.parametrize(
    "kind", ["lossless.tif", "ycbcr.tif", "wavelet.jp2", "virtual.vrt", "zipped.zip"]
)
def test_any_scene_gives_a_lossless_geotiff_in_its_place(predict, tmp_path, kind):
    pixels, file = photo(600, 700), tmp_path / kind
    source = save_scene(tmp_path / "source" / f"{file.stem}.tif", pixels)
    if kind == "zipped.zip":
        shutil.make_archive(file.with_suffix(""), "zip", source.parent)
    else:
        options = {"compress": "JPEG", "photometric": "YCBCR"} if kind == "ycbcr.tif" else {}
        driver = {".tif": "GTiff", ".jp2": "JP2OpenJPEG", ".vrt": "VRT"}[file.suffix]
        rasterio.shutil.copy(source, file, driver=driver, **options)
    assert predict(file).status == 0
    (output,) = (tmp_path / "out").iterdir()
    with rasterio.open(output) as result:
        assert (output.name, result.crs, result.transform) == (
            source.name,
            UTM["crs"],
            UTM["transform"],
        )
        assert (result.dtypes, result.compression.name) == (("uint8",), "deflate")
        assert (result.block_shapes, result.overviews(1)) == ([(256, 256)], [2, 4])
        assert result.mask_flag_enums == ([MaskFlags.per_dataset],)
    assert (found_in(output) != shape(600, 700)).mean() < 0.01
    assert predict(file).status == 0


def deep(pixels, dtype, gap=None):
    values = (pixels / 255 * 4000 + 200).astype(dtype)
    return values if gap is None else np.where(GAP[..., None], gap, values).astype(dtype)


@pytest.mark.parametrize(
    "scene",
    [
        {"pixels": deep(PHOTO, np.uint16, 65535), "nodata": 65535},
        {"pixels": deep(PHOTO, np.int16, -9999), "nodata": -9999},
        {
            "pixels": np.dstack(
                [deep(PHOTO, np.int16, -9999)[..., 0], deep(PHOTO, np.int16)[..., 1:]]
            ),
            "nodata": -9999,
        },
        {"pixels": deep(PHOTO, np.float32, np.nan) / 10_000},
        {"pixels": deep(PHOTO, np.uint16, 60_000), "mask": ~GAP},
        {"pixels": np.dstack([PHOTO | GAP[..., None] * np.uint8(255), ~GAP * np.uint8(255)])},
        {"pixels": deep(PHOTO[..., :1], np.uint16, 0), "nodata": 0},
    ],
    ids=["nodata", "negative", "in one band", "nan", "mask band", "alpha", "one band"],
)
def test_gaps_are_masked_and_have_no_say_in_the_scaling(predict, pointwise, tmp_path, scene):
    assert predict(file := save_scene(tmp_path / "a.tif", **scene)).status == 0
    saliency, valid = read_scene(tmp_path / "out/a.tif")
    assert np.array_equal(valid, ~GAP)
    assert np.array_equal(saliency > 128, SHAPE)
    assert np.array_equal(sodzoo.load(pointwise).predict(file) > 0.5, SHAPE)


def test_one_scale_serves_the_whole_scene_and_is_reported(predict, tmp_path):
    file = save_scene(
        tmp_path / "a.tif", np.hstack([deep(PHOTO, np.uint16), *[deep(PHOTO, np.uint16) // 4] * 3])
    )
    assert "values from 0 to 4200 (estimated" in predict(file, "--tile", SIDE).err
    assert found_in(tmp_path / "out/a.tif").sum() == SHAPE.sum()
    assert (
        "values from 0 to 1050 (as given)" in predict(file, "--tile", SIDE, "--range", "0-1050").err
    )
    assert found_in(tmp_path / "out/a.tif").sum() == 4 * SHAPE.sum()


@pytest.mark.parametrize("peak", [200, 4000])
def test_a_plain_image_of_sensor_counts_is_not_read_as_black(predict, tmp_path, peak):
    assert predict(save(tmp_path / "a.png", SHAPE * np.uint16(peak))).status == 0
    assert np.array_equal(pixels_of(tmp_path / "out/a.png") > 128, SHAPE)


def test_four_bands_need_marks_or_a_choice(predict, tmp_path):
    pixels = deep(np.dstack([~PHOTO[..., :2], PHOTO]), np.uint16)
    unmarked = save_scene(tmp_path / "a.tif", pixels)
    assert "--bands" in predict(unmarked).err
    assert "has 5 band(s)" in predict(unmarked, "--bands", "4,5,6").err
    assert not (tmp_path / "out").exists()
    predict(unmarked, "--bands", "5,4,3")
    predict(
        save_scene(tmp_path / "b.tif", pixels, roles=["gray", "undefined", "blue", "green", "red"])
    )
    assert all(
        np.array_equal(found_in(tmp_path / "out" / name), SHAPE) for name in ("a.tif", "b.tif")
    )


def test_empty_tiles_never_reach_the_engine(pointwise, tmp_path):
    pixels = np.zeros((SIDE, 20 * SIDE, 3), np.uint8)
    pixels[:, :50] = 255
    model, seen = sodzoo.load(pointwise), []
    engine = model.engine_for(2)

    class Counting:
        batch = engine.batch

        def __call__(self, images):
            seen.append(len(images))
            return engine(images)

    model.engine_for = lambda _: Counting()
    assert (
        model.predict(save_scene(tmp_path / "a.tif", pixels, nodata=0), tile=SIDE) > 0.5
    ).sum() == 50 * SIDE
    assert seen == [1]


def test_a_cut_scene_leaves_no_output(predict, tmp_path):
    file = save_scene(tmp_path / "a.tif", photo(900, 900))
    file.write_bytes(file.read_bytes()[:1_500_000])
    result = predict(file, "--tile", SIDE, "--vector", "gpkg")
    assert (result.status, list(tmp_path.glob("out/*"))) == (1, [])
    assert f"cannot read {file}" in result.err


def test_a_small_file_of_a_trillion_pixels_is_refused(predict, tmp_path):
    band = '<VRTRasterBand dataType="Byte" band="1"/>'
    (file := tmp_path / "a.vrt").write_text(
        f'<VRTDataset rasterXSize="1000000" rasterYSize="1000000">{band}</VRTDataset>'
    )
    assert "over the limit" in predict(file).err


@pytest.mark.parametrize(
    "option", ["--tile=wide", "--range=9,1", "--range=a", "--bands=1,2", "--bands=0,1,2"]
)
def test_bad_options(predict, tmp_path, option):
    result = predict(save_scene(tmp_path / "a.tif", PHOTO), option)
    assert result.status == 2
    assert option.partition("=")[0] in result.err


def test_every_kind_of_result_is_a_geotiff(predict, tmp_path):
    predict(
        save_scene(tmp_path / "a.tif", PHOTO),
        "--save",
        "mask,overlay,cutout",
        "--vector",
        "geojson",
    )
    shapes = {path.parent.name: pixels_of(path).shape[2:] for path in tmp_path.glob("out/*/*")}
    assert shapes == {"mask": (), "overlay": (3,), "cutout": (4,)}
    assert [path.name for path in (tmp_path / "out").iterdir() if path.is_file()] == ["a.geojson"]


@pytest.mark.parametrize("block", [4, 16])
@given(arrays(np.uint8, (11, 14), elements=st.sampled_from([0, 130, 255]), fill=st.nothing()))
def test_objects_across_blocks_are_those_of_the_whole_map(block, saliency):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(polygons, "BLOCK", block)
        found = list(polygons.find_objects(saliency.__getitem__, (14, 11), 0.5, min_area=0))
    labels, count = ndimage.label(saliency)
    assert len(found) == count
    rows, columns = np.indices(saliency.shape) + 0.5
    for each in found:
        inside = shapely.contains_xy(each.outline, columns, rows)
        assert np.array_equal(inside, labels == labels[inside][0])
        assert each.outline.area == inside.sum()
        assert each.mean_saliency == pytest.approx(saliency[inside].mean() / 255, abs=1e-4)
    assert all(each.outline.is_valid and each.outline.geom_type == "Polygon" for each in found)


@pytest.fixture
def ring():
    """A square with a hole, where four tiles and four blocks meet, and a speck."""
    pixels = np.zeros((1120, 1120, 3), np.uint8)
    pixels[960:1060, 960:1060] = pixels[10:12, 10:12] = 255
    pixels[1000:1010, 1000:1010] = 0
    return pixels


def test_geojson_follows_rfc_7946_and_measures_on_the_ground(predict, tmp_path, ring):
    # At 60° north, a metre of web Mercator is half a metre of ground.
    place = {"crs": "EPSG:3857", "transform": from_origin(1_113_195, 8_400_738, 1, 1)}
    predict(
        save_scene(tmp_path / "a.tif", ring, **place),
        "--tile",
        SIDE,
        "--vector",
        "geojson",
        "--min-area",
        5,
    )
    collection = json.loads((tmp_path / "out/a.geojson").read_text())
    (feature,) = collection["features"]
    outline = shapely.geometry.shape(feature["geometry"])
    assert "crs" not in collection
    assert outline.centroid.coords[0] == pytest.approx((10.009, 60), abs=0.001)
    assert (outline.exterior.is_ccw, outline.interiors[0].is_ccw) == (True, False)
    assert feature["properties"] == pytest.approx(
        {"area_m2": 9900 / 4, "mean_saliency": 1}, rel=0.005
    )


def test_a_geopackage_keeps_the_scenes_coordinates(predict, tmp_path, ring):
    arguments = save_scene(tmp_path / "a.tif", ring), "--tile", SIDE, "--vector", "gpkg"
    assert [predict(*arguments).status for _ in range(2)] == [0, 0]
    about = pyogrio.read_info(file := tmp_path / "out/a.gpkg")
    assert about["crs"] == "EPSG:32633"
    assert about["total_bounds"] == (500_020, 4_997_880, 502_120, 4_999_980)
    assert sorted(read_features(file)[1]["area_m2"]) == pytest.approx([16, 39_600], rel=0.001)


def test_a_plain_image_gets_boxes_and_outlines_in_pixels(predict, tmp_path):
    predict(save(tmp_path / "a.png", PHOTO), "--vector", "geojson")
    (feature,) = json.loads((tmp_path / "out/a.geojson").read_text())["features"]
    box = {"left": 16, "top": 22, "right": 64, "bottom": 89}
    assert feature["properties"] == {"area_px": SHAPE.sum(), "mean_saliency": 1, **box}
    assert shapely.geometry.shape(feature["geometry"]).bounds == tuple(box.values())


def test_chips_train_with_ranges_that_the_model_keeps(cli, scenes, tmp_path):
    data = shutil.copytree(scenes, tmp_path / "data")
    for file in list(data.glob("*-images/*")):
        pixels = pixels_of(file).astype(np.uint16) * 16
        save_scene(file.with_suffix(".tif"), np.dstack([pixels[..., ::-1], pixels[..., 0]]))
        file.unlink()
    arguments = "--out", tmp_path / "run", "--set", "train.epochs=30", "--bands", "3,2,1"
    assert cli("train", TINY, "--data", data, *arguments).status == 0
    model = sodzoo.load(tmp_path / "run")
    assert model.config.preprocessing.bands == (3, 2, 1)
    assert np.allclose(model.config.preprocessing.value_ranges, (0, 4080), atol=80)
    scores = sodzoo.evaluate(model, data)
    assert scores["s_measure"] == pytest.approx(
        sodzoo.evaluate(model, scenes)["s_measure"], abs=0.01
    )
    told = cli(
        "predict", data / "test-images", "--model", tmp_path / "run", "--out", tmp_path / "maps"
    ).err
    assert told.count("(as in training)") == 4
    assert sodzoo.evaluate_maps(tmp_path / "maps", data / "test-labels") == pytest.approx(scores)


@pytest.mark.parametrize("name", ["cog", "cars-alpha", "landsat-nodata", "uint16-nodata"])
def test_real_scenes_line_up(cli, assets, tmp_path, name):
    file = assets / "data/geotiff" / f"{name}.tif"
    assert cli("predict", file, "--out", tmp_path, "--vector", "geojson").status == 0
    with rasterio.open(file) as scene, rasterio.open(tmp_path / file.name) as result:
        assert (result.crs, result.transform, result.shape) == (
            scene.crs,
            scene.transform,
            scene.shape,
        )
        assert np.array_equal(result.dataset_mask() > 0, scene.dataset_mask() > 0)


def test_a_sixteen_bit_scene_gives_the_objects_of_its_jpeg(assets, tmp_path):
    model, overlaps = sodzoo.load(), []
    for pair in sodzoo.Dataset(assets / "data/EORSSD").scoring_pairs("val")[:20]:
        scene = save_scene(
            tmp_path / "a.tif", np.rint(pixels_of(pair.image) / 255 * 4000).astype(np.uint16)
        )
        ours, theirs = (model.predict(each) > 0.5 for each in (scene, pair.image))
        overlaps.append(((ours & theirs).sum() + 1) / ((ours | theirs).sum() + 1))
    assert np.mean(overlaps) > 0.95


def test_a_footprint_is_not_taken_for_an_island(assets):
    assert (sodzoo.load().predict(assets / "data/geotiff/uint16-nodata.tif") > 0.5).mean() < 0.1


def test_a_gap_gets_the_colour_and_texture_of_the_ground_beside_it():
    ground = np.random.default_rng(0).normal((40, 90, 160), 8, (SIDE, SIDE, 3)).astype(np.uint8)
    filled = fill_nodata(Pixels(ground * ~GAP[..., None], ~GAP))
    assert np.array_equal(filled[~GAP], ground[~GAP])
    assert filled[GAP].mean(0) == pytest.approx((40, 90, 160), abs=3)
    assert filled[GAP].std(0) == pytest.approx([8] * 3, abs=2)


def test_an_object_across_the_antimeridian_is_split_there(predict, tmp_path):
    place = {"crs": "EPSG:32660", "transform": from_origin(833_900, 1000, 2, 2)}
    predict(save_scene(tmp_path / "a.tif", PHOTO, **place), "--vector", "geojson")
    (feature,) = json.loads((tmp_path / "out/a.geojson").read_text())["features"]
    parts = shapely.geometry.shape(feature["geometry"]).geoms
    assert sorted(round(part.centroid.x) for part in parts) == [-180, 180]
    assert feature["properties"]["area_m2"] == pytest.approx(4 * SHAPE.sum(), rel=0.005)


def test_world_files_and_control_points_place_the_polygons(predict, tmp_path):
    save(tmp_path / "in/a.png", PHOTO).with_suffix(".pgw").write_text("2\n0\n0\n-2\n1\n-1\n")
    points = [GroundControlPoint(r, c, 2 * c, -2 * r) for r, c in [(0, 0), (0, 99), (99, 0)]]
    save_scene(tmp_path / "in/b.tif", PHOTO, gcps=points, transform=None)
    assert (
        "a.png: GeoJSON needs a coordinate system"
        in predict(tmp_path / "in", "--vector", "geojson").err
    )
    assert predict(tmp_path / "in", "--vector", "gpkg").status == 0
    for name in "ab":
        bounds = pyogrio.read_info(tmp_path / f"out/{name}.gpkg")["total_bounds"]
        assert bounds == pytest.approx((32, -178, 128, -44))


def test_a_geopackage_with_the_users_layers_is_kept(predict, tmp_path):
    arguments = save_scene(tmp_path / "a.tif", PHOTO), "--vector", "gpkg"
    predict(*arguments)
    add_point_layer(tmp_path / "out/a.gpkg", "mine")
    assert predict(*arguments).status == 2
    assert "mine" in pyogrio.list_layers(tmp_path / "out/a.gpkg")


def test_a_mask_that_is_the_other_way_up_is_refused(pointwise, tmp_path):
    save_scene(tmp_path / "images/a.tif", PHOTO)
    south_up = rasterio.Affine(2, 0, 500_000, 0, 2, 5_000_000 - 2 * SIDE)
    save_scene(tmp_path / "masks/a.tif", PHOTO[::-1, :, 0], transform=south_up)
    with pytest.raises(SodzooError, match="different ways up"):
        sodzoo.evaluate(pointwise, tmp_path)


def test_a_models_habits_yield_where_the_scene_plainly_differs(tmp_path):
    learnt = Preprocessing(SIDE, bands=(3, 2, 1), value_ranges=((0, 3000),) * 3)
    pixels = np.dstack([PHOTO, PHOTO[..., 0]]) / np.float32(850)
    file = save_scene(tmp_path / "a.tif", pixels, roles=["red", "green", "blue", "undefined"])
    with closing(ScaledImage.open(file, learnt, AS_STORED)) as image:
        assert image.bands == (1, 2, 3)
        assert np.allclose(image.ranges, (0, 0.3))


def test_complex_values_are_refused(predict, tmp_path):
    assert "amplitude" in predict(save_scene(tmp_path / "a.tif", SHAPE.astype(np.complex64))).err


@pytest.mark.parametrize("dtype", ["uint8", "uint16"])
def test_a_scene_whose_zero_is_white_is_read_as_it_is_shown(tmp_path, dtype):
    stored = ~SHAPE * np.array(np.iinfo(dtype).max, dtype)
    path = save_scene(tmp_path / "a.tif", stored, photometric="MINISWHITE")
    assert np.array_equal(read_rgb(path)[..., 0], SHAPE * 255)


@pytest.mark.parametrize("bits", [1, 8])
def test_a_mask_whose_zero_is_white_is_read_as_it_is_shown(tmp_path, bits):
    stored = ~SHAPE * np.uint8(2**bits - 1)
    path = save_scene(tmp_path / "a.tif", stored, photometric="MINISWHITE", nbits=bits)
    assert np.array_equal(read_mask(path), SHAPE)
