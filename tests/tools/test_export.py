import json
import shutil

import numpy as np
import onnx
import pytest
import torch
from onnx.reference import ReferenceEvaluator
from support import ROOT

import sodzoo
from sodzoo.engines.openvino import compile_graph, core

BATCH = np.random.default_rng(0).random((5, 3, 32, 32), np.float32)


@pytest.fixture
def expected(tiny_run):
    with torch.no_grad():
        return sodzoo.load(tiny_run).network(torch.from_numpy(BATCH)).numpy()


def test_onnx_is_one_file_for_any_batch(cli, tiny_run, tmp_path, expected):
    arguments = "export", tiny_run.folder, "--format", "onnx", "--out", tmp_path / "tiny.onnx"
    assert cli(*arguments, "--json").json["error"] < 1e-4
    (file,) = tmp_path.iterdir()
    onnx.checker.check_model(proto := onnx.load(file), full_check=True)
    assert ReferenceEvaluator(proto).run(None, {"image": BATCH})[0] == pytest.approx(
        expected, abs=1e-3
    )
    assert "bilinear-antialiased" in str(proto.metadata_props)
    assert str(ROOT).encode() not in file.read_bytes()
    assert "already exists" in cli(*arguments).err


def with_preprocessing(run, folder, **changes):
    config = json.loads((shutil.copytree(run.best, folder) / "config.json").read_text())
    config["preprocessing"] |= changes
    (folder / "config.json").write_text(json.dumps(config))
    return folder


def test_deepness_gets_probabilities_and_its_settings(cli, tiny_run, tmp_path, expected):
    model = with_preprocessing(tiny_run, tmp_path / "model", chip_metres=9.6)
    assert "30 cm" in cli("export", model, "--format", "deepness", "--out", tmp_path / "a.onnx").out
    onnx.checker.check_model(proto := onnx.load(tmp_path / "a.onnx"), full_check=True)
    (probabilities,) = ReferenceEvaluator(proto).run(None, {"image": BATCH})
    assert probabilities == pytest.approx(1 / (1 + np.exp(-expected)), abs=1e-3)
    assert (proto.ir_version, probabilities.shape) == (9, (5, 1, 32, 32))
    assert {each.key: json.loads(each.value) for each in proto.metadata_props} == {
        "model_type": "Segmentor",
        "class_names": {"0": "background", "1": "object"},
        "resolution": 30,
        "tile_size": 32,
        "tiles_overlap": 25,
        "seg_thresh": 0.5,
        "seg_small_segment": 0,
    }


def test_deepness_needs_a_resolution_and_8_bit_rgb(cli, tiny_run, tmp_path):
    arguments = "--format", "deepness", "--out", tmp_path / "a.onnx"
    assert "--resolution 50" in cli("export", tiny_run.folder, *arguments).err
    assert "above 0" in cli("export", tiny_run.folder, *arguments, "--resolution", 0).err
    deep = with_preprocessing(tiny_run, tmp_path / "model", value_ranges=[[0, 4000]] * 3)
    assert "8-bit RGB" in cli("export", deep, *arguments, "--resolution", 50).err


def test_openvino_takes_any_batch(tiny_run, tmp_path, expected):
    sodzoo.export(tiny_run, tmp_path, format="openvino")
    graph = core().read_model(tmp_path / "model.xml")
    assert compile_graph(graph)(BATCH)["logits"] == pytest.approx(expected, abs=1e-3)


def test_int8_reports_what_it_costs(cli, tiny_run, scenes, tmp_path):
    arguments = "export", tiny_run.folder, "--format", "openvino", "--out", tmp_path / "small.xml"
    cost = cli(*arguments, "--int8", scenes / "train-images", "--data", scenes, "--json").json[
        "int8"
    ]
    assert "FakeQuantize" in (tmp_path / "small.xml").read_text()
    assert 0 < cost["mean_difference"] < 0.02
    assert cost["after"]["s_measure"] == pytest.approx(cost["before"]["s_measure"], abs=0.05)


def test_a_missing_extra_is_named(cli, tiny_run, tmp_path, monkeypatch):
    monkeypatch.setattr("sodzoo.utils.errors.find_spec", lambda _: None)
    assert 'pip install ".[onnx]"' in cli("export", tiny_run.folder, "--out", tmp_path).err
