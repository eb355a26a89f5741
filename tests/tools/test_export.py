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
