"""Optimisers, schedules, augmentations, metrics and callbacks, as recipes use them."""

import io
import re
import signal
import subprocess
import sys
from types import ModuleType

import cv2
import numpy as np
import pytest
import timm
import torch
from PIL import Image
from support import ROOT, TINY, TINY_PLUGIN, same_weights, shape
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator
from timm.optim import param_groups_layer_decay

import sodzoo
from sodzoo import SodzooError
from sodzoo.config.loading import load_plan
from sodzoo.metrics.plugins import metric_functions
from sodzoo.nn.devices import Runtime
from sodzoo.registry.plugins import added_files, registry
from sodzoo.training.parameter_groups import parameter_groups
from sodzoo.training.trainer import Trainer

MANUAL = (ROOT / "docs/plugins.md").read_text()
DOCUMENTED = "\n".join(re.findall(r"```python\n(.*?)```", MANUAL, re.S)[1:])
OWN = {
    "train.optimizer": "rmsprop",
    "train.schedule": "exponential",
    "train.augment.haze": 1,
    "train.augment.shift": True,
    "train.metrics": "false_alarms",
    "train.monitor": "false_alarms",
    "train.callbacks": "count_down",
}
EVERYTHING = {
    "train.epochs": 20,
    "train.optimizer": {"name": "sgd", "nesterov": True},
    "train.schedule": {"kind": "poly", "warmup": 0.1},
    "train.layer_decay": 0.8,
    "train.sizes": [24, 32, 40],
    "train.augment": {"scale": [0.8, 1.2], "paste": True, "blur": 0.5, "noise": {"sigma": 0.1}},
    "train.metrics": "boundary_iou",
    "train.monitor": "mae",
    "train.callbacks": [
        {"name": "early_stopping", "patience": 3, "min_delta": 1},
        {"name": "sample_predictions", "count": 1},
    ],
    "outputs.saliency.loss": ["dice", "focal"],
}


@pytest.fixture
def train(scenes, tmp_path):
    def run(overrides, name="run", **options):
        return sodzoo.train(
            TINY, scenes, tmp_path / name, overrides=overrides, device="cpu", **options
        )

    return run


@pytest.fixture
def steps(monkeypatch):
    """The side of each step's batch. Ctrl-C comes once, in the seventh step."""
    real, sides = Trainer.step, []

    def step(trainer, samples, *arguments):
        sides.append(samples.shape[1])
        if len(sides) == 7:
            signal.raise_signal(signal.SIGINT)
        return real(trainer, samples, *arguments)

    monkeypatch.setattr(Trainer, "step", step)
    return sides


@pytest.fixture
def restart(fresh_registry):
    """Loads the manual's plugins as a new process would, after an edit."""

    def load(old="", new="", *, plugin=True):
        assert old in DOCUMENTED
        registry.cache_clear()
        added_files.clear()
        sodzoo.add_plugin(TINY_PLUGIN)
        if plugin:
            exec(DOCUMENTED.replace(old, new), vars(module := ModuleType("mine")))
            sodzoo.add_plugin(module)

    return load


def curve(run, key):
    return [record[key] for record in run.history if key in record]


def test_a_run_with_every_built_in_stops_early_and_resumes_exactly(train, steps):
    with pytest.raises(KeyboardInterrupt):
        train(EVERYTHING)
    resumed, whole = train(EVERYTHING, resume=True), train(EVERYTHING, "whole")
    assert steps == [24, 32, 40] * 4 * 2  # four epochs of twenty, twice
    assert same_weights(whole.last, resumed.last)
    assert same_weights(whole.best, resumed.best)
    assert curve(whole, "val/boundary_iou") == curve(resumed, "val/boundary_iou") != []
    assert whole.scores["mae"] == min(curve(whole, "val/mae")) < max(curve(whole, "val/mae"))
    train(EVERYTHING, resume=True)
    assert len(steps) == 24

    board = EventAccumulator(str(resumed.folder / "tensorboard"), {"images": 0}).Reload()
    pictures = board.Images("image, truth, prediction/1")
    assert [picture.step for picture in pictures] == [3, 6, 9, 12]
    assert Image.open(io.BytesIO(pictures[0].encoded_image_string)).size == (100, 32)

    reordered = dict(reversed(EVERYTHING["train.augment"].items()))
    with pytest.raises(SodzooError, match="augment was in the order"):
        train(EVERYTHING | {"train.augment": reordered}, resume=True)


def test_the_manuals_plugins_keep_the_contract(restart, cli):
    restart()
    assert len(cli("plugin", "check", "mine", "--json").json["passed"]) == 6
    assert "haze: an augmentation from the mine plugin" in cli("show", "haze").out
    assert "count_down" in [row["name"] for row in cli("list", "callbacks", "--json").json]


def test_a_run_knows_the_code_behind_its_weights_and_its_model_needs_none(restart, train, cli):
    restart()
    assert sorted(load_plan(TINY, OWN | {"train.monitor": "mae"}).code) == [
        "augmentation haze",
        "augmentation shift",
        "backbone tiny",
        "callback count_down",
        "optimizer rmsprop",
        "schedule exponential",
    ]
    run = train(OWN)
    assert run.scores["false_alarms"] == min(curve(run, "val/false_alarms"))
    restart("1 - sample.image", "0.9 - sample.image")
    with pytest.raises(SodzooError, match="other code for the augmentation haze"):
        train(OWN, resume=True)
    restart(plugin=False)
    copy = sodzoo.load(run, engine="torch").save(run.folder.parent / "copy")
    assert "haze:" in cli("show", copy, "--yaml").out


def test_a_metric_imports_no_torch():
    script = """
import sys
from sodzoo.metrics.plugins import metric_functions
metric_functions("boundary_iou")
assert "torch" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_only_a_recipe_imports_training_plugins(fresh_registry, tmp_path, monkeypatch):
    (info := tmp_path / "broken-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: sodzoo-broken\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[sodzoo.training]\nbroken = no_such_module\n")
    monkeypatch.syspath_prepend(tmp_path)
    sodzoo.load(ROOT / "tests/formats/v1/run/last", engine="torch").save(tmp_path / "copy")
    assert not registry().failures
    load_plan("lite")
    assert "no_such_module" in registry().failures["broken"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("optimizer: sdg", "did you mean 'sgd'"),
        ("optimizer: {name: sgd, momentun: 0.5}", "did you mean 'momentum'"),
        ("optimizer: {name: timm_optim, algorithm: lambb}", "did you mean 'lamb'"),
        ("optimizer: {name: timm_optim, algorithm: lion, arguments: {beta: 1}}", "mean 'betas'"),
        ("schedule: {kind: poly, powr: 2}", "did you mean 'power'"),
        ("schedule: {warmp: 0.1}", "did you mean 'warmup'"),
        ("schedule: step", "every: step needs this option"),
        ("augment: {scal: [1, 2]}", "did you mean 'scale'"),
        ("augment: {crop: 2}", "train.augment.crop: 2 will not do"),
        ("augment: {blur: {sigm: 1}}", "did you mean 'sigma'"),
        ("metrics: [{name: boundary_iou, widht: 0.1}]", "did you mean 'width'"),
        ("metrics: [boundary_iou, boundary_iou]", "listed twice"),
        ("monitor: fmax", "did you mean 'f_max'"),
        ("monitor: boundary_iou", "must be in train.metrics"),
        ("callbacks: [{name: early_stopping, patients: 2}]", "did you mean 'patience'"),
        ("callbacks: [{name: early_stopping, monitor: mea}]", "did you mean 'mae'"),
        ("callbacks: early_stopping\n  validation: false", "no validation images"),
    ],
)
def test_a_mistake_has_its_line_and_starts_no_run(scenes, tmp_path, line, message):
    (file := tmp_path / "mine.yaml").write_text(re.sub("augment:.*", line, TINY.read_text()))
    with pytest.raises(SodzooError, match=rf"(?s)mine.yaml:13: .*{message}"):
        sodzoo.train(file, scenes, tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_overrides_reach_into_bare_names_and_drop_a_replaced_plugins_options():
    overrides = {"train.optimizer.eps": 0.1, "train.schedule.kind": "poly"}
    settings = load_plan("gsanet", overrides).dump()["train"]
    assert settings["optimizer"] == {"name": "adam", "betas": [0.9, 0.999], "eps": 0.1}
    assert settings["schedule"] == {"kind": "poly", "power": 0.9, "warmup": 0}
    with pytest.raises(SodzooError, match="unknown poly option 'factor'"):
        load_plan("gsanet", overrides | {"train.schedule.factor": 0.5})


def test_layer_decay_gives_a_transformers_blocks_timms_rates():
    model = timm.create_model("test_vit")
    settings = load_plan(TINY, {"train.lr": 1, "train.layer_decay": 0.5}).recipe.train
    ours = parameter_groups(model.parameters(), [model], settings)
    theirs = param_groups_layer_decay(model, layer_decay=0.5)
    ours, theirs = (
        {parameter: group[key] for group in groups for parameter in group["params"]}
        for groups, key in [(ours, "lr"), (theirs, "lr_scale")]
    )
    trunk = [model.pos_embed, *model.patch_embed.parameters(), *model.blocks.parameters()]
    assert [ours[parameter] for parameter in trunk] == [theirs[parameter] for parameter in trunk]


def test_frozen_weights_are_neither_copied_nor_averaged():
    network = sodzoo.build(TINY, {"train.layer_decay": 0.5})
    frozen = network.nodes.backbone[0].stages[1][0].requires_grad_(False).weight
    trainer, before = Trainer(network, Runtime.choose("cpu", "fp32")), frozen.clone()
    trainer.step(torch.randint(256, (4, 16, 16, 4)).byte(), 1, 100)
    assert torch.equal(frozen, before)
    assert trainer.result.nodes.backbone[0].stages[1][0].weight is frozen
    assert all(x is not frozen for x in trainer.averages)


def test_sizes_are_refused_for_a_backbone_of_one_size():
    backbone = {"block": "timm", "name": "test_vit"}
    network = sodzoo.build(TINY, {"net.backbone": backbone, "train.sizes": [32, 64]})
    with pytest.raises(SodzooError, match=r"train\.sizes: net\.backbone takes only 32"):
        Trainer(network, Runtime.choose("cpu"))


def test_boundary_iou_is_that_of_eroded_masks():
    def band(region):
        padded = np.pad(region, 1).view(np.uint8)
        return region & (cv2.erode(padded, np.ones((3, 3)), iterations=3)[1:-1, 1:-1] == 0)

    mask = shape(90, 120)  # a diagonal of 150, so the band is 3 wide
    found = np.roll(mask, (2, -1), (0, 1))
    found[:8, :20] = True
    expected = (band(mask) & band(found)).sum() / (band(mask) | band(found)).sum()
    metric = metric_functions(["boundary_iou"])["boundary_iou"]
    assert 0.2 < metric(found * np.uint8(200), mask, None) == expected < 0.8


def test_the_mlflow_example_keeps_one_run_across_a_resume(
    fresh_registry, train, steps, tmp_path, monkeypatch
):
    monkeypatch.setenv("MLFLOW_DISABLE_TELEMETRY", "true")
    monkeypatch.setenv("MLFLOW_TRACKING_URI", f"sqlite:///{tmp_path / 'mlflow.db'}")
    monkeypatch.chdir(tmp_path)
    sodzoo.add_plugin(TINY_PLUGIN)
    sodzoo.add_plugin(ROOT / "examples/mlflow_callback.py")
    with pytest.raises(KeyboardInterrupt):
        train({"train.callbacks": "mlflow"})
    client = sys.modules["mlflow"].MlflowClient()
    experiment = client.get_experiment_by_name("sodzoo").experiment_id
    assert [each.info.status for each in client.search_runs(experiment)] == ["KILLED"]
    run = train({"train.callbacks": "mlflow"}, resume=True)
    (logged,) = client.search_runs(experiment)
    assert (logged.info.status, logged.data.params["optimizer.name"]) == ("FINISHED", "adam")
    for key in ("loss", "val/s_measure"):
        history = client.get_metric_history(logged.info.run_id, key)
        assert [point.value for point in history] == pytest.approx(curve(run, key))
