"""A cloud-optimised GeoTIFF by its URL."""

import re
import traceback
from dataclasses import dataclass, field

import numpy as np
import pytest
import rasterio.shutil
import shapely
from loopback import serving
from rasters import read_scene, save_scene
from support import photo
from vector_files import save_area

import sodzoo

QUERY = "?sv=1&sig=hush%2Fhush"


@dataclass
class RangeHost:
    files: dict
    readable: float = float("inf")  # where each file breaks off
    sent: int = 0
    paths: set = field(default_factory=set)
    cut: str = ""

    def answer(self, method, path, headers, _body):
        self.paths.add(path)
        if (content := self.files.get(path[1:])) is None:
            return 403, b"", {}
        if method == "HEAD":
            return 200, content, {"Accept-Ranges": "bytes"}
        start, last = map(int, re.findall(r"\d+", headers["Range"]))
        if start > self.readable:
            return 403, b"", {}
        self.sent += len(part := content[start : last + 1])
        return 206, part, {"Content-Range": f"bytes {start}-{start + len(part) - 1}/{len(content)}"}


@pytest.fixture(scope="module")
def cog(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cog")
    pixels = np.random.default_rng(0).integers(60, 200, (1536, 1536, 3), np.uint8)
    pixels[0, 0] = 0  # as in a collar, which must not be looked for at full size
    source = save_scene(folder / "plain.tif", pixels)
    rasterio.shutil.copy(source, folder / "a.tif", driver="COG", blocksize=128, compress="NONE")
    return folder / "a.tif"


@pytest.fixture
def predict(cli, pointwise, tmp_path):
    options = "--model", pointwise, "--engine", "torch", "--tile", 112, "--out", tmp_path / "out"
    return lambda *arguments: cli("predict", *arguments, *options)


def test_only_the_windows_of_the_area_are_fetched(predict, cog, tmp_path):
    aoi = save_area(tmp_path / "aoi.geojson", shapely.box(501_400, 4_998_400, 501_600, 4_998_600))
    with serving(RangeHost({"data/my scene.tif": cog.read_bytes()})) as site:
        url = f"{site.url}/data/my%20scene.tif"
        result = predict(url + QUERY, "--aoi", aoi, "--vector", "geojson", "--json")
        assert site.sent < 0.2 * cog.stat().st_size
        assert site.paths == {"/data/my scene.tif"}
        assert predict(url + "?sig=renewed", "--aoi", aoi).status == 0
    assert result.json["written"] == [
        str(tmp_path / f"out/my scene.{x}") for x in ("tif", "geojson")
    ]
    assert "hush" not in result.out + result.err
    assert not any(b"hush" in file.read_bytes() for file in (tmp_path / "out").iterdir())
    predict(cog, "--aoi", aoi)
    assert np.array_equal(*(read_scene(tmp_path / "out" / x) for x in ("a.tif", "my scene.tif")))


@pytest.mark.parametrize("name", ["denied.tif", "page.tif", "broken.tif"])
def test_a_failure_names_the_scene_and_never_its_signature(predict, pointwise, cog, name):
    files = {"page.tif": b"<html>Sign in</html>" * 99, "broken.tif": cog.read_bytes()}
    with serving(RangeHost(files, readable=20_000)) as site:
        url = f"{site.url.replace('//', '//me:hush@')}/{name}{QUERY}"
        result = predict(url, "--json")
        with pytest.raises(sodzoo.SodzooError) as failure:
            sodzoo.load(pointwise, engine="torch").predict(url)
    assert result.status == 1
    assert f"cannot read {site.url}/{name}: " in result.err
    assert "hush" not in result.out + result.err + "".join(
        traceback.format_exception(failure.value)
    )


def test_a_url_leads_nowhere_else(predict, tmp_path):
    with serving(
        RangeHost({"b.tif": save_scene(tmp_path / "b.tif", photo()).read_bytes()})
    ) as site:
        source = f"<SourceFilename>/vsicurl/{site.url}/b.tif</SourceFilename>"
        band = (
            f'<VRTRasterBand dataType="Byte"><SimpleSource>{source}</SimpleSource></VRTRasterBand>'
        )
        site.files["a.vrt"] = (
            f'<VRTDataset rasterXSize="56" rasterYSize="40">{band}</VRTDataset>'.encode()
        )
        assert "must lead to a GeoTIFF" in predict(f"{site.url}/a.vrt").err
        assert "share one output" in predict(f"{site.url}/get?id=1", f"{site.url}/get?id=2").err
    assert site.paths == {"/a.vrt"}
