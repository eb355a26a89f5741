import shutil

import numpy as np
import pytest
import torch
from support import ROOT
from torch import nn

import sodzoo
from sodzoo import SodzooError
from sodzoo.data.synthetic import scene
from sodzoo.engines.calibrating import measure_statistics
from sodzoo.engines.conversion import as_input, to_openvino
from sodzoo.engines.int8 import quantised
from sodzoo.engines.openvino import compile_graph
from sodzoo.engines.openvino_source import OpenVinoSource
from sodzoo.engines.plain_module import PlainModule
from sodzoo.io.preprocessing import Preprocessing
from sodzoo.store.calibration import Calibration, read_calibration

IMAGE = scene(np.random.default_rng(0), 48)[0]


class EveryLayer(nn.Module):
    """Inputs of both signs and of very unequal channels, joined maps, and a shared weight."""

    def __init__(self):
        super().__init__()
        self.first = nn.Conv2d(3, 16, 3, padding=1)
        self.depthwise = nn.Conv2d(16, 16, 3, padding=1, groups=16)
        self.joined, self.shared = nn.Conv2d(32, 16, 3, padding=1), nn.Conv2d(16, 16, 1)
        self.linear = nn.Linear(16, 8)
        self.gains = nn.Parameter(torch.logspace(-1, 1, 16).view(-1, 1, 1))

    def forward(self, image):
        x = self.first(image) * self.gains
        x = self.joined(torch.cat([x, self.depthwise(x).relu()], 1))
        x = self.shared(self.shared(x).relu())
        return self.linear(x.permute(0, 2, 3, 1)).sum(3)


def test_every_kind_of_layer_runs_in_integers_and_stays_close():
    torch.manual_seed(0)
    takes = Preprocessing(48)
    graph, images = to_openvino(PlainModule(EveryLayer(), takes)), takes.noise(4)
    statistics = measure_statistics(graph, [*images])
    assert len(statistics) == 5
    rounded = quantised(graph, statistics)
    exact, result = (compile_graph(each)(as_input(images[:1]))[0] for each in (graph, rounded))
    assert 0 < np.std(result - exact) < 0.1 * exact.std()
    assert abs(np.mean(result - exact)) < 0.02 * exact.std()
    weights = [
        node.get_data()
        for node in rounded.get_ops()
        if node.get_type_name() == "Constant" and node.get_data().dtype == np.int8
    ]
    dense = [weight for weight in weights if weight.shape[1] > 1]
    assert len(dense) == 5
    assert 2 * 255 * max(int(np.abs(weight).max()) for weight in dense) < 2**15


@pytest.fixture(scope="module")
def calibrated(tiny_run, scenes, tmp_path_factory):
    folder = shutil.copytree(tiny_run.best, tmp_path_factory.mktemp("int8") / "model")
    return folder, sodzoo.calibrate(folder, scenes)


def test_eval_repeats_the_loss_that_was_recorded(calibrated, scenes, cli):
    folder, report = calibrated
    arguments = "eval", "--model", folder, "--data", scenes, "--split", "val", "--json"
    exact, rounded = (cli(*arguments, "--precision", p).json["s_measure"] for p in ("fp32", "int8"))
    assert exact != rounded
    assert read_calibration(folder).loss == report["loss"] == pytest.approx(exact - rounded)


def test_a_calibration_travels_with_its_weights(calibrated, tmp_path, hub):
    sodzoo.push(calibrated[0], "alice/rounded")
    copy = sodzoo.pull("alice/rounded", tmp_path / "copy")
    assert read_calibration(copy).loss == calibrated[1]["loss"]
    sodzoo.push(copy, tmp_path / "half", half=True)
    assert not (tmp_path / "half/int8.safetensors").exists()


def rewritten(folder, tmp_path, **changes):
    copy = shutil.copytree(folder, tmp_path / "model")
    changed = Calibration(**vars(read_calibration(copy)) | changes)
    (copy / "int8.safetensors").write_bytes(changed.encode(copy))
    return copy


@pytest.mark.parametrize(
    ("loss", "faster", "images", "rounds"),
    [(0, True, 600, True), (0.002, True, 600, False), (0, False, 600, False), (0, True, 9, False)],
)
def test_auto_takes_int8_where_it_is_harmless_and_faster(
    calibrated, tmp_path, monkeypatch, loss, faster, images, rounds
):
    monkeypatch.setenv("SODZOO_CACHE", str(tmp_path / "cache"))
    folder = rewritten(calibrated[0], tmp_path, loss=loss)
    for verdict in (faster, not faster):  # the first is remembered
        monkeypatch.setattr(OpenVinoSource, "_is_int8_faster", lambda _, said=verdict: said)
        assert (sodzoo.load(folder, device="cpu").engine_for(images).precision == "int8") == rounds


@pytest.mark.parametrize("fault", ["other weights", "damaged", "does not fit", "calibrated with"])
def test_a_bad_calibration_is_named_for_int8_and_passed_over_by_auto(calibrated, tmp_path, fault):
    statistics = read_calibration(calibrated[0]).statistics
    if fault == "does not fit":
        statistics = {name: each[:, :2].copy() for name, each in statistics.items()}
    folder = rewritten(calibrated[0], tmp_path, loss=0, statistics=statistics)
    if fault == "other weights":
        shutil.copy(ROOT / "hub/lite-eorssd/int8.safetensors", folder)
    elif fault == "damaged":
        (folder / "int8.safetensors").write_text("<html>")
    elif fault == "calibrated with":
        (folder / "int8.safetensors").unlink()
    with pytest.raises(SodzooError, match=fault):
        sodzoo.load(folder, precision="int8").predict(IMAGE)
    assert sodzoo.load(folder, device="cpu").engine_for(600).precision != "int8"


def test_an_edited_network_never_runs_on_the_old_calibration(calibrated):
    model = sodzoo.load(calibrated[0], precision="int8")
    model.network.heads.saliency[0].bias.data.fill_(-1000)
    with pytest.raises(SodzooError, match="unedited"):
        model.predict(IMAGE)


def test_int8_is_only_for_predicting_on_openvino(calibrated, scenes, tmp_path):
    with pytest.raises(SodzooError, match="only on openvino"):
        sodzoo.load(calibrated[0], precision="int8", engine="torch")
    with pytest.raises(SodzooError, match="unknown precision 'int8'"):
        sodzoo.train("lite", scenes, tmp_path / "run", precision="int8")


def test_the_default_model_keeps_an_empty_scene_black_in_int8():
    sea = np.random.default_rng(0).normal((20, 60, 90), 2, (400, 400, 3)).astype(np.uint8)
    assert sodzoo.load(precision="int8").predict(sea).max() < 0.5
