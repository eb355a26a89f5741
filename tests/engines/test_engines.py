import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pytest
import torch
from support import ROOT, TINY_PLUGIN, photo, pixels_of, save, shape
from torch import nn

import sodzoo
import sodzoo.testing
from sodzoo import SodzooError
from sodzoo.data.synthetic import scene
from sodzoo.engines.conversion import check_graph, to_openvino
from sodzoo.engines.plain_module import PlainModule
from sodzoo.io.preprocessing import Preprocessing
from sodzoo.registry.plugins import added_files, registry

IMAGES = [scene(np.random.default_rng(seed), 48)[0] for seed in range(19)]

# Runs the command line, failing if anything opens a connection, and tells if torch was imported.
WATCHED = """
import atexit, os, sys
def watch(event, _):
    if event in ("socket.connect", "socket.getaddrinfo"):
        os._exit(9)
sys.addaudithook(watch)
atexit.register(lambda: print("torch" in sys.modules, bool(sys.modules.get("openvino_telemetry"))))
from sodzoo.cli import main
main(sys.argv[1:])
"""


def gap(first, second):
    return np.abs(np.array(first) - np.array(second)).max()


@pytest.mark.parametrize(
    ("engine", "device"),
    [
        ("openvino", "cpu"),
        ("compile", "cpu"),
        pytest.param("cuda-graph", "cuda", marks=pytest.mark.gpu),
        pytest.param("compile", "cuda", marks=pytest.mark.gpu),
    ],
)
def test_every_engine_gives_torchs_maps(tiny_run, engine, device):
    expected = sodzoo.load(tiny_run, device="cpu", precision="fp32", engine="torch").predict(IMAGES)
    model = sodzoo.load(tiny_run, device=device, precision="fp32", engine=engine)
    assert gap(model.predict(IMAGES), expected) < (1e-4 if device == "cpu" else 0.01)
    assert model.engine_for(19).name == engine


@pytest.mark.parametrize(
    "resize",
    [
        {"size": 32, "mode": "bilinear"},
        {"size": 32, "mode": "bilinear", "align_corners": True},
        {"size": 32, "mode": "bicubic"},
        {"size": 32, "mode": "nearest"},
    ],
)
def test_openvino_keeps_the_kind_of_the_last_resize(resize):
    network = nn.Sequential(nn.Conv2d(3, 1, 5, 5), nn.Upsample(**resize))
    models = [
        sodzoo.Model(network, size=32, device="cpu", precision="fp32", engine=engine)
        for engine in ("torch", "openvino")
    ]
    assert gap(*(model.predict(IMAGES[:3]) for model in models)) < 1e-4
    assert models[1].engine_for(3).name == "openvino"


@pytest.mark.parametrize("block", [entry.name for entry in registry().of_kind("block")])
def test_openvino_takes_every_block(block):
    network = sodzoo.build(sodzoo.testing.recipe_around(block))
    assert check_graph(to_openvino(network), network) < 1e-4


@pytest.mark.parametrize("recipe", ["gsanet", "ieam"])
def test_openvino_takes_the_papers_networks(recipe):
    network = sodzoo.build(recipe, {"input.size": 64})
    assert check_graph(to_openvino(network), network) < 1e-4


@pytest.mark.gpu
@pytest.mark.parametrize("recipe", ["gsanet", "ieam", "lite"])
def test_a_cuda_graph_takes_every_recipe(recipe):
    model = sodzoo.Model(sodzoo.build(recipe), device="cuda", engine="cuda-graph")
    assert model.engine_for(1).name == "cuda-graph"


class Moody(nn.Module):
    def __init__(self, image: sodzoo.Spec):
        super().__init__()

    def forward(self, image):
        return image if image.mean() > 0.3 else -image


class Exotic(Moody):
    def forward(self, image):
        return torch.special.bessel_j0(image)


class Compound(Moody):
    def forward(self, image):
        return image[:, 0] * torch.logspace(-1, 1, 16)


def test_an_operation_that_openvino_lacks_is_converted_by_its_parts():
    network = PlainModule(Compound(None), Preprocessing(16))
    assert check_graph(to_openvino(network), network) < 1e-4


@pytest.mark.parametrize(("block", "cause"), [(Moody, "data-dependent"), (Exotic, "bessel")])
def test_a_block_that_openvino_cannot_take_runs_on_torch(fresh_registry, capsys, block, cause):
    plugin = type("Plugin", (), {"sodzoo_blocks": sodzoo.hookimpl(lambda self: {"odd": block})})
    registry().add("odd", "a test", plugin)
    network = sodzoo.build(
        {"net": {"x": "odd"}, "outputs": {"y": {"from": "x"}}, "input": {"size": 16}}
    )
    results = [
        sodzoo.Model(network, device="cpu", engine=e).predict(IMAGES) for e in ("openvino", "torch")
    ]
    assert gap(*results) == 0
    assert re.search(f"Running on torch, since openvino cannot.*{cause}", capsys.readouterr().err)


EDITS = {
    "through data": lambda net: net.heads.saliency[0].bias.data.fill_(-1000),
    "new data": lambda net: setattr(net.heads.saliency[0].bias, "data", torch.tensor([-1000.0])),
    "a hook": lambda net: net.heads.saliency[0].register_forward_hook(lambda m, x, y: y - 1000),
    "a new module": lambda net: net.heads.saliency.insert(0, Dark()),
    "a new method": lambda net: setattr(net.heads.saliency[0], "forward", Dark().forward),
}


class Dark(nn.Module):
    def forward(self, x):
        return x[:, :1] - 1000


@pytest.mark.parametrize("engine", ["auto", "openvino"])
@pytest.mark.parametrize("edit", EDITS)
def test_an_edit_never_gives_a_stale_map(tiny_run, engine, edit):
    model = sodzoo.load(tiny_run, device="cpu", engine=engine)
    network = model.network
    assert model.predict(IMAGES[0]).max() > 0.5
    EDITS[edit](network)
    assert model.predict(IMAGES[0]).max() == 0


def test_looking_at_a_network_keeps_its_engine(tiny_run, tmp_path):
    model = sodzoo.load(tiny_run, device="cpu")
    engine = model.engine_for(1)
    sodzoo.inspect(model, IMAGES[0], tmp_path)
    model.network.train()
    assert (model.engine_for(1), engine.name) == (engine, "openvino")


def test_an_engine_for_other_hardware_is_refused(tiny_run):
    with pytest.raises(SodzooError, match="runs on cuda, not on cpu"):
        sodzoo.load(tiny_run, device="cpu", engine="cuda-graph")


def predict_twice(tmp_path, *options):
    """Whether each of two processes imported torch and telemetry, from an empty cache."""
    command = [sys.executable, "-c", WATCHED, "predict", save(tmp_path / "a.png", IMAGES[0])]
    command += ["--out", tmp_path / "maps", "--device", "cpu", *options]
    environment = {key: value for key, value in os.environ.items() if key != "CI"}
    environment["SODZOO_CACHE"] = str(tmp_path / "cache")
    outputs, maps = [], []
    for _ in range(2):
        outputs.append(
            subprocess.check_output(command, text=True, env=environment).splitlines()[-1]
        )
        maps.append(pixels_of(tmp_path / "maps/a.png"))
    assert gap(*maps) == 0
    return outputs


def test_a_warm_cache_needs_no_torch_and_nothing_goes_online(tmp_path):
    model = ROOT / "tests/formats/v1/run/last"
    assert predict_twice(tmp_path, "--model", model) == ["True False", "False False"]


@pytest.mark.parametrize("precision", ["auto", "int8"])
def test_the_default_model_never_needs_torch(tmp_path, precision):
    assert predict_twice(tmp_path, "--precision", precision) == ["False False"] * 2


def test_the_default_models_graph_is_that_of_the_present_code():
    """If this fails, run hub/convert.py."""
    model = sodzoo.load(device="cpu")
    assert check_graph(model.engines.openvino.stored, model.load_network()) < 1e-4


def test_a_graph_in_anothers_folder_is_never_read(tmp_path, monkeypatch):
    monkeypatch.setenv("SODZOO_CACHE", str(tmp_path / "cache"))
    copy = shutil.copytree(ROOT / "hub/lite-eorssd", tmp_path / "copy")
    assert sodzoo.load(copy, device="cpu").engines.openvino.stored is None


def test_the_cache_notices_changed_code_and_damage(
    fresh_registry, pointwise, tmp_path, monkeypatch
):
    monkeypatch.setenv("SODZOO_CACHE", str(tmp_path / "cache"))
    plugin = shutil.copy(TINY_PLUGIN, tmp_path)

    def found(written):
        os.utime(plugin, (written, written))
        registry.cache_clear()
        added_files.clear()
        sodzoo.add_plugin(plugin)
        return (sodzoo.load(pointwise, engine="openvino").predict(photo()) > 0.5)[shape()].mean()

    assert found(time.time()) > 0.9
    assert not (tmp_path / "cache").exists()  # it might have changed since it was imported
    assert found(1) > 0.9
    Path(plugin).write_text(TINY_PLUGIN.read_text().replace("return 40 *", "return -40 *"))
    assert found(2) < 0.1
    next((tmp_path / "cache").rglob("graph.xml")).write_text("<net")
    assert found(2) < 0.1


@pytest.mark.parametrize("engine", ["auto", "torch"])
def test_speed_costs_no_score(assets, tmp_path, engine):
    data = sodzoo.Dataset(assets / "data/EORSSD")
    exact = sodzoo.load(device="cpu", precision="fp32", engine="torch")
    scores = [
        sodzoo.evaluate(m, data, split="val")["s_measure"]
        for m in (exact, sodzoo.load(engine=engine))
    ]
    assert scores[1] == pytest.approx(scores[0], abs=0.001)
