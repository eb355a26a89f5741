"""Any number of bands, from the reader to the card."""

import json

import numpy as np
import pytest
import rasterio
import timm
import torch
from rasters import save_scene
from safetensors.torch import save_file
from sodzoo.plugins.backbones import UniFormer
from support import TINY, pixels_of, save
from torch.testing import assert_close

import sodzoo
from sodzoo import SodzooError
from sodzoo.data.synthetic import scene
from sodzoo.engines.openvino import compile_graph, core

AUGMENTED = {"train.augment.rotate": 0.3, "train.augment.mosaic": 0.2, "train.epochs": 30}


def write_chips(root, count):
    """Only the last band shows the objects, and its values are a thousandth of the others'."""
    random = np.random.default_rng(0)
    for number in range(24):
        split, mask = "train" if number < 20 else "test", scene(random, 48)[1]
        bands = random.uniform(0, 4000, (48, 48, count)).astype(np.float32)
        bands[..., -1] = random.normal(-3, 0.1, mask.shape) + mask / 128
        save_scene(root / f"{split}/images/{number}.tif", bands)
        save(root / f"{split}/masks/{number}.png", mask)
    return root


@pytest.fixture(scope="module", params=[2, 7])
def trained(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("bands")
    data = write_chips(folder / "data", request.param)
    return request.param, data, sodzoo.train(TINY, data, folder / "run", overrides=AUGMENTED)


def test_each_band_gets_its_own_range_and_a_faint_one_is_learnt_from(trained):
    count, data, run = trained
    ranges = sodzoo.load(run).config.preprocessing.value_ranges
    assert np.allclose(ranges[:-1], [(0, 4000)] * (count - 1), atol=10)
    assert ranges[-1] == pytest.approx((-3.35, -0.7), abs=0.1)
    assert sodzoo.evaluate(run, data)["iou"] > 0.6
    card = (run.best / "README.md").read_text()
    assert f"| {count} | {ranges[-1][0]:g} to {ranges[-1][1]:g} |" in card
    assert f"--bands {','.join(map(str, range(1, count + 1)))}" in card


@pytest.mark.parametrize(
    ("engine", "device"),
    [("openvino", "cpu"), pytest.param("cuda-graph", "cuda", marks=pytest.mark.gpu)],
)
def test_every_engine_and_container_gives_the_same_map(trained, engine, device):
    _, data, run = trained
    file = data / "test/images/20.tif"
    expected = sodzoo.load(run, engine="torch", device="cpu", precision="fp32").predict(file)
    model = sodzoo.load(run, engine=engine, device=device, precision="fp32")
    with rasterio.open(file) as dataset:
        planes = dataset.read()
        maps = model.predict(
            [file, dataset, planes, planes.transpose(1, 2, 0), torch.tensor(planes)]
        )
    assert model.engine_for(5).name == engine
    assert np.abs(np.array(maps) - expected).max() < (1e-4 if device == "cpu" else 0.01)


def test_an_export_says_how_to_scale_its_bands(trained, tmp_path):
    count, data, run = trained
    sodzoo.export(run, tmp_path / "a.xml", format="openvino")
    graph = core().read_model(tmp_path / "a.xml")
    recorded = json.loads(graph.get_rt_info(["sodzoo", "preprocessing"]).astype(str))
    low, high = np.array(recorded["value_ranges"]).T[..., None, None]
    with rasterio.open(data / "test/images/20.tif") as dataset:
        planes = dataset.read()[:, :32, :32]
    logits = compile_graph(graph)(((planes - low) / (high - low)).clip(0, 1)[None])[0][0, 0]
    expected = sodzoo.load(run, precision="fp32").predict(planes, tile="whole")
    assert recorded["channels"] == count
    assert np.abs(1 / (1 + np.exp(-logits)) - expected).max() < 1e-3


def test_the_other_commands_take_them(trained, cli, tmp_path):
    _, data, run = trained
    image, model = data / "test/images/20.tif", ["--model", run.folder]
    assert cli("data", "check", data).status == 0
    assert cli("compare", run.folder, "--data", data, "--out", tmp_path / "report").status == 0
    assert cli("inspect", image, *model, "--out", tmp_path / "inside").status == 0
    assert (
        cli("predict", image, *model, "--out", tmp_path, "--save=overlay", "--tile=32").status == 0
    )
    assert pixels_of(tmp_path / "20.tif").shape == (48, 48, 3)


def test_other_bands_are_refused_with_both_counts(trained):
    count, _, run = trained
    with pytest.raises(SodzooError, match=rf"has 3 band\(s\), but the model learnt .* of {count}"):
        sodzoo.load(run).predict(np.zeros((20, 20, 3), np.uint8))


def test_init_adapts_the_first_layer(tiny_run, tmp_path, capsys):
    data, frozen = write_chips(tmp_path / "data", 6), {"train.backbone_lr": 0, "train.epochs": 1}
    run = sodzoo.train(TINY, data, tmp_path / "run", init=tiny_run, overrides=frozen)
    before, after = (sodzoo.load(x).network.nodes.backbone[0].stages[0][0] for x in (tiny_run, run))
    assert_close(after.weight, before.weight.repeat(1, 2, 1, 1) / 2)
    assert "afresh" not in capsys.readouterr().err
    with pytest.raises(SodzooError, match="the teacher takes 3 band"):
        sodzoo.train(TINY, data, tmp_path / "taught", teacher=tiny_run)


@pytest.mark.parametrize("block", ["timm", "uniformer"])
def test_a_pretrained_backbone_sees_rgb_given_twice_as_rgb(block, tmp_path):
    is_timm, file = block == "timm", tmp_path / "weights.safetensors"
    donor = (
        timm.create_model("test_resnet") if is_timm else UniFormer(sodzoo.ImageSpec(), size="small")
    )
    save_file(donor.state_dict(), file)
    options = {"name": "test_resnet"} if is_timm else {"size": "small"}
    changes = {"net.backbone": {"block": block, "pretrained": str(file), **options}}
    three, six = (
        sodzoo.build(TINY, changes | {"input.channels": count}, pretrained=True)
        .eval()
        .nodes.backbone[0]
        for count in (3, 6)
    )
    image = torch.rand(1, 3, 32, 32)
    assert_close(six(image.repeat(1, 2, 1, 1)), three(image), atol=1e-4, rtol=1e-3)


def test_a_height_model_beside_colours_may_be_of_another_type(tmp_path):
    rgb, mask = scene(np.random.default_rng(0), 48)
    sources = [("rgb", "Byte", band) for band in (1, 2, 3)] + [("height", "Float32", 1)]
    save_scene(tmp_path / "rgb.tif", rgb)
    save_scene(tmp_path / "height.tif", np.float32(900) + mask / np.float32(25.5))
    bands = "".join(
        f'<VRTRasterBand dataType="{kind}"><SimpleSource><SourceFilename>{tmp_path / name}.tif'
        f"</SourceFilename><SourceBand>{band}</SourceBand></SimpleSource></VRTRasterBand>"
        for name, kind, band in sources
    )
    save(tmp_path / "data/masks/a.png", mask)
    (tmp_path / "data/images").mkdir()
    (tmp_path / "data/images/a.vrt").write_text(
        f'<VRTDataset rasterXSize="48" rasterYSize="48">{bands}</VRTDataset>'
    )
    run = sodzoo.train(TINY, tmp_path / "data", tmp_path / "run")
    highs = [high for _, high in sodzoo.load(run).config.preprocessing.value_ranges]
    assert highs == pytest.approx([*rgb.max((0, 1)), 910], abs=1)
