"""The Python interface, as an editor shows it."""

import ast
import doctest
import inspect
import shutil
import subprocess
import sys
from importlib.metadata import version
from itertools import pairwise

import pytest
import torch
from rasters import save_scene
from support import ROOT, TINY, TINY_PLUGIN, photo, save
from torch import nn

import sodzoo
import sodzoo.layers
import sodzoo.testing

PUBLIC = {
    name: getattr(module, name)
    for module in (sodzoo, sodzoo.layers, sodzoo.testing)
    for name in module.__all__
} | {f"Model.{name}": getattr(sodzoo.Model, name) for name in ("predict", "predict_scene", "save")}
DEFINED = {n: x for n, x in PUBLIC.items() if inspect.isfunction(x) or inspect.isclass(x)}


@pytest.mark.parametrize("name", DEFINED)
def test_a_docstring_has_each_argument_the_result_and_an_example(name):
    thing, text = DEFINED[name], DEFINED[name].__doc__
    assert ">>>" in text
    if inspect.isfunction(thing) or "Args:" in text:
        signature = inspect.signature(thing)
        assert [p for p in signature.parameters if p != "self" and f"{p}: " not in text] == []
        assert ("Returns:" in text) == (signature.return_annotation is not None)


def test_constants_and_types_have_the_docstring_that_editors_show():
    documented = {
        node.targets[0].id
        for file in (ROOT / "sodzoo").rglob("*.py")
        for body in [ast.parse(file.read_bytes()).body]
        for node, after in pairwise(body)
        if isinstance(node, ast.Assign) and isinstance(after, ast.Expr)
    }
    assert PUBLIC.keys() - DEFINED.keys() <= documented


@pytest.mark.parametrize("name", DEFINED)
def test_the_example_runs(name, scenes, tmp_path, monkeypatch, fresh_registry):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(scenes, "data")
    shutil.copy(next(scenes.glob("test-images/*")), "photo.jpg")
    shutil.copy(TINY_PLUGIN, "my_blocks.py")
    shutil.copy(ROOT / "tests/formats/v1/recipe.yaml", "small.yaml")
    (tmp_path / "model").symlink_to(ROOT / "hub/lite-eorssd")
    known = {**PUBLIC, "sodzoo": sodzoo, "torch": torch, "nn": nn, "Path": type(tmp_path)}
    example = doctest.DocTestParser().get_doctest(DEFINED[name].__doc__, known, name, None, 0)
    assert doctest.DocTestRunner().run(example).failed == 0


def test_the_version_is_the_installed_one():
    assert sodzoo.__version__ == version("sodzoo")


def test_messages_speak_the_callers_language(cli, pointwise, scenes, tmp_path):
    image = next(scenes.glob("test-images/*"))
    with pytest.raises(sodzoo.SodzooError, match=r"^bands=\(1, 2\) names 2"):
        sodzoo.load(pointwise).predict(image, bands=[1, 2])
    told = cli("predict", image, "--model", pointwise, "--bands", "1,2", "--out", tmp_path).err
    assert told.startswith("error: --bands 1,2 names 2")


GUEST = """
import ctypes, logging, os, sys, warnings
import cv2, matplotlib.figure, numpy, PIL.Image, pyogrio, pyproj, rasterio, scipy.ndimage, shapely
import huggingface_hub.constants, ruamel.yaml, scipy.sparse.csgraph, timm, torch

def settings():
    blocked = [name for name, module in sys.modules.items() if module is None]
    levels = [logging.getLogger(name).level for name in ("", "timm", "torch.onnx", "pyogrio")]
    telemetry = huggingface_hub.constants.HF_HUB_DISABLE_TELEMETRY
    return dict(os.environ), list(warnings.filters), blocked, levels, telemetry

real = ctypes.CDLL.__getattr__
def watched(library, name):
    assert name != "mallopt"
    return real(library, name)
ctypes.CDLL.__getattr__ = watched

before = settings()
import sodzoo
for engine in ("torch", "openvino"):
    model = sodzoo.load(sys.argv[1], engine=engine)
    assert not sodzoo.predict_files(model, sys.argv[2], sys.argv[2] + engine, vector="gpkg").failed
for was, now in zip(before, settings()):
    assert was == now, [each for each in now if each not in was]
assert "openvino_telemetry" not in sys.modules
"""


def test_importing_and_predicting_change_nothing_in_the_process(tmp_path):
    save_scene(tmp_path / "in/scene.tif", photo())
    for number in range(8):
        save(tmp_path / f"in/{number}.tif", photo())
    command = [sys.executable, "-c", GUEST, ROOT / "tests/formats/v1/run/last", tmp_path / "in"]
    result = subprocess.run(command, capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, ""), result.stderr


def test_a_model_leaves_each_module_of_a_network_in_its_mode(tmp_path):
    network = sodzoo.build(TINY)
    network.nodes.narrow.eval()
    before = [module.training for module in network.modules()]
    for engine in ("torch", "openvino"):
        model = sodzoo.Model(network, engine=engine)
        model.predict(torch.rand(3, 20, 20))
        sodzoo.inspect(model, torch.rand(3, 20, 20), tmp_path / engine)
    assert [module.training for module in network.modules()] == before


def test_a_model_is_made_from_a_folders_name(pointwise):
    assert sodzoo.Model(str(pointwise)).config == sodzoo.load(pointwise).config
