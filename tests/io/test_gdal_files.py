"""A file leads GDAL to local rasters and to nothing else."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import numpy as np
import pytest
import rasterio
import rasterio.shutil
from loopback import serving
from rasterio.vrt import WarpedVRT
from rasters import read_rgb, save_scene
from support import photo, save

from sodzoo import SodzooError
from sodzoo.io.inputs import open_image
from sodzoo.io.listing import list_images


def vrt(*bands):
    return f'<VRTDataset rasterXSize="56" rasterYSize="40">{"".join(bands)}</VRTDataset>'


def band(source, dtype="Byte"):
    name = f'<SourceFilename relativeToVRT="1">{source}</SourceFilename>'
    return f'<VRTRasterBand dataType="{dtype}"><SimpleSource>{name}</SimpleSource></VRTRasterBand>'


RAW = vrt(
    '<VRTRasterBand dataType="Byte" subClass="VRTRawRasterBand">'
    '<SourceFilename relativeToVRT="1">private.txt</SourceFilename></VRTRasterBand>'
)


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"b.tif": RAW}, "not recognized"),
        ({"b.jpg": RAW, "b.jgw": "2\n0\n0\n-2\n1\n1\n"}, "not a picture"),
        ({"b.vrt": RAW}, "only rasters"),
        (
            {"b.vrt": RAW.replace("subClass", "SUBCLASS").replace("VRTRaw", "vrtraw")},
            "only rasters",
        ),
        ({"b.vrt": vrt(band("c.vrt")), "c.vrt": RAW}, "only rasters"),
        ({"b.vrt": vrt(band("c.tif")), "c.tif": RAW}, "under another name"),
        ({"b.vrt": vrt(band("private.txt"))}, "not recognized"),
        ({"b.vrt": vrt(band("b.vrt"))}, "cannot read"),
        ({"b.vrt": vrt(band("a.tif")), "a.tif.ovr": RAW}, "under another name"),
        ({"a.tif.msk": RAW}, "under another name"),
    ],
)
def test_no_file_is_read_as_bare_bytes(tmp_path, files, message):
    save_scene(tmp_path / "a.tif", photo())
    (tmp_path / "private.txt").write_text("not for anyone else " * 200)
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    with pytest.raises(SodzooError, match=message):
        read_rgb(tmp_path / next(iter(files)).removesuffix(".msk"))


class Listener:
    cut = ""

    def __init__(self):
        self.requests = []

    def answer(self, _method, path, _headers, _body):
        self.requests.append(path)
        return 404, b"", {}


@pytest.mark.parametrize("source", ["{}", "/vsicurl/{}", "vrt://{}", "/vsizip//vsicurl/{}.zip/a"])
def test_a_vrt_sends_no_request(tmp_path, source):
    with serving(Listener()) as site:
        (tmp_path / "inner.vrt").write_text(vrt(band(source.format(f"{site.url}/a.tif"))))
        (tmp_path / "outer.vrt").write_text(vrt(band("inner.vrt")))
        for name in ("inner.vrt", "outer.vrt"):
            with pytest.raises(SodzooError, match="not a local file"):
                read_rgb(tmp_path / name)
    assert site.requests == []


def test_vrts_of_local_rasters_are_read(tmp_path):
    folder, grey = tmp_path / "in", photo()[..., 0]
    with rasterio.open(save_scene(folder / "a.tif", grey)) as scene, WarpedVRT(scene) as warped:
        rasterio.shutil.copy(warped, folder / "warped.vrt", driver="VRT")
    save_scene(folder / "b.img", grey, driver="HFA")
    save_scene(folder / "c.bil", grey, driver="ENVI")
    rasterio.shutil.copy(folder / "a.tif", folder / "d.nc", driver="netCDF")
    (folder / "inner.vrt").write_text(vrt(band("a.tif"), band("b.img"), band("c.bil")))
    (folder / "sub").mkdir()
    (folder / "sub/outer.vrt").write_text(vrt(band("../inner.vrt")))
    archive = shutil.make_archive(tmp_path / "all", "zip", folder)
    (folder / "named.vrt").write_text(
        vrt(band(f"/vsizip/{archive}/a.tif"), *[band(f'NETCDF:"{folder}/d.nc":Band1')] * 2)
    )
    for file in [*list_images(folder).values(), *list_images(archive).values()]:
        assert np.array_equal(read_rgb(file), photo()), file


def test_a_scene_opened_on_one_thread_closes_on_another(tmp_path):
    with ThreadPoolExecutor(1) as pool:
        image = pool.submit(open_image, save_scene(tmp_path / "a.tif", photo())).result()
    image.close()
    assert image.dataset.closed


@pytest.mark.parametrize("size", [0, 12])
def test_unfinished_overviews_do_not_cost_the_scene(tmp_path, size):
    scene = save_scene(tmp_path / "a.tif", photo())
    (tmp_path / "a.tif.ovr").write_bytes(scene.read_bytes()[:size])
    assert np.array_equal(read_rgb(scene), photo())


def test_a_vrt_of_mixed_types(tmp_path):
    save_scene(tmp_path / "a.tif", photo()[..., 0])
    (tmp_path / "a.vrt").write_text(vrt(*(band("a.tif", t) for t in ("Byte", "UInt16", "Float32"))))
    assert np.array_equal(read_rgb(tmp_path / "a.vrt"), photo())


def test_a_picture_under_another_pictures_name_keeps_its_place(tmp_path):
    save(tmp_path / "a.jpg", photo(), format="PNG")
    (tmp_path / "a.wld").write_text("2\n0\n0\n-2\n1\n1\n")
    with closing(open_image(tmp_path / "a.jpg")) as image:
        assert image.georeference
