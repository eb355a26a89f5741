import json
import shutil

import numpy as np
import pytest
import shapely
from drawn import geojson, on_the_ground, save_polygons, village
from PIL import Image
from pycocotools import mask as run_lengths
from rasterio.transform import from_origin
from rasters import save_scene

from sodzoo import Dataset, SodzooError

WEST = [shapely.box(0, 0, 128, 256)]


@pytest.fixture
def site(tmp_path):
    return tmp_path / "scene.tif", *village(tmp_path / "scene.tif")


def truth_of(images, masks, **options):
    (pair,) = Dataset(images=images, masks=masks, **options).scoring_pairs("test")
    return pair.read_truth()


@pytest.mark.parametrize(
    ("name", "crs"),
    [
        ("a.geojson", "EPSG:4326"),
        ("a.geojson", "EPSG:3857"),
        ("a.gpkg", "EPSG:3035"),
        ("a.shp", "EPSG:32632"),
    ],
)
def test_polygons_in_any_format_and_system_give_the_same_mask(site, tmp_path, name, crs):
    scene, boxes, mask = site
    assert (truth_of(scene, save_polygons(tmp_path / name, boxes, crs)).mask == mask).all()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_geojson_as_windows_saves_it_in_metres_with_no_system(site, tmp_path, encoding):
    scene, boxes, mask = site
    (file := tmp_path / "a.json").write_text(geojson([*on_the_ground(boxes), None]), encoding)
    assert (truth_of(scene, file).mask == mask).all()


def test_a_zipped_shapefile_with_no_prj(site, tmp_path):
    scene, boxes, mask = site
    save_polygons(tmp_path / "parts/houses.shp", boxes).with_suffix(".prj").unlink()
    archive = shutil.make_archive(tmp_path / "houses", "zip", tmp_path / "parts")
    assert (truth_of(scene, archive).mask == mask).all()


@pytest.mark.parametrize("down", [1, -1])
def test_polygons_in_the_pixels_of_a_plain_picture(site, tmp_path, down):
    _, boxes, mask = site
    Image.fromarray(mask).convert("RGB").save(picture := tmp_path / "photo.png")
    (file := tmp_path / "a.geojson").write_text(
        geojson(shapely.transform(boxes, lambda xy: xy * (1, down)))
    )
    assert (truth_of(picture, file).mask == mask).all()


def test_a_ring_that_crosses_itself_keeps_both_lobes(site, tmp_path):
    bow = shapely.Polygon([(0, 0), (256, 256), (256, 0), (0, 256)])
    mask = truth_of(site[0], save_polygons(tmp_path / "a.gpkg", [bow])).mask
    assert mask[128, [10, 245]].all()
    assert not mask[[10, 245], 128].any()


def test_fields_choose_what_is_salient_and_what_is_unlabelled(site, tmp_path):
    scene, boxes, _ = site
    kinds = ["House", "shed", "unsure", "tank"] * 16
    file = save_polygons(tmp_path / "a.gpkg", boxes, kind=kinds, floors=[1.0, 2.0] * 32)
    truth = truth_of(scene, file, foreground="KIND=house,shed", ignore="kind=unsure")
    assert (truth.mask.sum(), (~truth.valid).sum()) == (32 * 144, 16 * 144)
    assert truth_of(scene, file, foreground="floors=2").mask.sum() == 32 * 144
    for asked, message in [
        ("kind=barn", "kind is House, shed"),
        ("knd=a", "mean 'kind'"),
        ("a", "FIELD=VALUE"),
    ]:
        with pytest.raises(SodzooError, match=message):
            truth_of(scene, file, foreground=asked)


def test_labels_and_their_area_may_be_layers_of_one_file(site, tmp_path):
    scene, boxes, mask = site
    file = save_polygons(tmp_path / "site.gpkg", boxes, layer="houses")
    save_polygons(file, WEST, layer="drawn")
    with pytest.raises(SodzooError, match="has the layers houses, drawn"):
        truth_of(scene, file)
    truth = truth_of(scene, f"{file}:houses", aoi=f"{file}:drawn")
    assert (truth.mask[:, :128] == mask[:, :128]).all()
    assert truth.valid[:, :128].all()
    assert not truth.valid[:, 128:].any()


def test_labels_that_cannot_be_right_are_refused(site, tmp_path):
    scene, boxes, mask = site
    west = boxes[shapely.within(boxes, WEST[0])]
    swapped = shapely.transform(on_the_ground(boxes, "EPSG:4326"), lambda xy: xy[:, ::-1])
    (tmp_path / "swapped.geojson").write_text(geojson(swapped))
    linked = json.loads(geojson(boxes)) | {"crs": {"type": "link", "properties": {"href": "a.wkt"}}}
    (tmp_path / "linked.geojson").write_text(json.dumps(linked))
    (tmp_path / "virtual.gpkg").write_text("<OGRVRTDataSource></OGRVRTDataSource>")
    for file, message in [
        (tmp_path / "swapped.geojson", "no polygon of .* lies on"),
        (tmp_path / "linked.geojson", "as a link"),
        (tmp_path / "virtual.gpkg", "is not GeoJSON, a GeoPackage"),
        (save_polygons(tmp_path / "points.gpkg", shapely.centroid(boxes)), "Points, not polygons"),
        (save_polygons(tmp_path / "west.gpkg", west), "span only 3\\d%.*aoi="),
    ]:
        with pytest.raises(SodzooError, match=message):
            truth_of(scene, file)
    assert truth_of(scene, tmp_path / "west.gpkg", aoi="whole").mask.sum() == mask.sum() / 2
    away = save_polygons(tmp_path / "away.gpkg", [shapely.box(900, 0, 999, 99)])
    with pytest.raises(SodzooError, match="does not touch"):
        truth_of(scene, tmp_path / "west.gpkg", aoi=away)
    Image.fromarray(mask).save(tmp_path / "plain.png")
    with pytest.raises(SodzooError, match="is in degrees"):
        truth_of(tmp_path / "plain.png", tmp_path / "swapped.geojson")


def test_in_a_folder_each_scene_gets_the_polygons_that_lie_on_it(tmp_path):
    boxes, mask = village(tmp_path / "a.tif")
    east = from_origin(500_000 + 2000, 5_000_000, 2, 2)
    save_scene(tmp_path / "b.tif", np.zeros((256, 256), np.uint8), transform=east)
    save_polygons(tmp_path / "first.gpkg", boxes)
    save_polygons(
        tmp_path / "second.geojson", shapely.transform(boxes, lambda xy: xy + np.array([1001, 0]))
    )
    (tmp_path / "notes.json").write_text("{}")
    a, b = (pair.read_truth().mask for pair in Dataset(tmp_path).scoring_pairs("test"))
    assert (a == mask).all()
    assert (b == np.roll(mask, 1, 1)).all()
    save_polygons(tmp_path / "third.gpkg", boxes)
    with pytest.raises(SodzooError, match="all lie on"):
        Dataset(tmp_path).scoring_pairs("test")


@pytest.fixture
def coco(tmp_path):
    mask = np.zeros((20, 30), np.uint8)
    mask[2:6, 3:9] = 1
    packed = run_lengths.encode(np.asfortranarray(mask))
    outlines = [
        [[3, 2, 9, 2, 9, 6, 3, 6]],
        {"size": [20, 30], "counts": packed["counts"].decode()},
        {"size": [20, 30], "counts": [62, *[4, 16] * 5, 4, 434]},
    ]
    document = {
        "images": [
            {"id": n, "file_name": f"C:\\work\\{n}.jpg", "width": 30, "height": 20}
            for n in range(3)
        ],
        "categories": [
            {"id": n, "name": name} for n, name in enumerate(["ship", "tank", "car"], 1)
        ],
        "annotations": [
            *(
                {"image_id": n, "category_id": 1, "segmentation": each}
                for n, each in enumerate(outlines)
            ),
            {"image_id": 0, "category_id": 2, "segmentation": [[20, 10, 25, 10, 25, 15, 20, 15]]},
        ],
    }
    (tmp_path / "images").mkdir()
    for number in range(3):
        Image.new("RGB", (30, 20)).save(tmp_path / f"images/{number}.jpg")
    (tmp_path / "annotations.json").write_text(json.dumps(document))
    return tmp_path, mask > 0


@pytest.mark.parametrize("foreground", ["Ship", 1])
def test_coco_polygons_and_both_kinds_of_run_lengths(coco, foreground):
    folder, mask = coco
    pairs = Dataset(folder, foreground=foreground).scoring_pairs("test")
    assert [(pair.read_truth().mask == mask).all() for pair in pairs] == [True] * 3


def test_coco_classes_must_be_clear_and_every_image_listed(coco):
    folder, _ = coco
    for asked, message in [
        ((), r"several classes \(ship, tank\)"),
        ("shp", "'ship'"),
        ("car", "has no car"),
    ]:
        with pytest.raises(SodzooError, match=message):
            Dataset(folder, foreground=asked)
    Image.new("RGB", (30, 20)).save(folder / "images/new.jpg")
    with pytest.raises(SodzooError, match=r"no labels for .*new\.jpg"):
        Dataset(folder, foreground="ship").scoring_pairs("test")


def test_a_slip_in_choosing_labels_is_never_silent(site, tmp_path):
    scene, boxes, mask = site
    file = save_polygons(tmp_path / "scene_houses.gpkg", boxes, unsure=[True, False] * 32)
    assert truth_of(scene, file, ignore="unsure=true").mask.sum() == mask.sum() / 2
    with pytest.raises(SodzooError, match="no polygon has unsure=ture"):
        truth_of(scene, file, ignore="unsure=ture")
    save_polygons(tmp_path / "scene_aoi.gpkg", WEST)
    with pytest.raises(SodzooError, match="more than one file of labels"):
        Dataset(tmp_path).scoring_pairs("test")
    corner = [*boxes[:3], *boxes[8:11], shapely.box(5000, 5000, 5010, 5010)]
    with pytest.raises(SodzooError, match="span only"):
        truth_of(scene, save_polygons(tmp_path / "corner.gpkg", corner))
    damaged = json.loads(geojson(on_the_ground(boxes)))
    damaged["features"][3]["geometry"]["coordinates"][0][1][0] = None
    (tmp_path / "damaged.geojson").write_text(json.dumps(damaged))
    with pytest.raises(SodzooError, match="1 feature"):
        truth_of(scene, tmp_path / "damaged.geojson")


def test_coco_never_gives_one_image_the_labels_of_another(coco):
    folder, mask = coco
    document = json.loads((file := folder / "annotations.json").read_text())
    for image, name in zip(
        document["images"], ["north/a.jpg", "south/a.jpg", "b.jpg"], strict=True
    ):
        image.update(file_name=name, id=str(image["id"]))
    file.write_text(json.dumps(document))
    for name in ("north/a.jpg", "south/a.jpg", "west/a.jpg"):
        (folder / "sites" / name).parent.mkdir(parents=True)
        Image.new("RGB", (30, 20)).save(folder / "sites" / name)
    assert truth_of(folder / "sites/south", file, foreground="ship,tank").mask.sum() == mask.sum()
    with pytest.raises(SodzooError, match=r"no labels for \S*west"):
        truth_of(folder / "sites", file, foreground="ship")
