"""The two papers' networks as wholes."""

import runpy

import numpy as np
import pytest
import torch
from sodzoo.plugins.gsanet.importer import import_gsanet
from support import pixels_of

import sodzoo
from sodzoo.config.loading import load_plan
from sodzoo.data.synthetic import write_dataset
from sodzoo.training.schedule import RateSchedule


def parameters(module):
    return sum(parameter.numel() for parameter in module.parameters())


@pytest.fixture(scope="module")
def authors_checkpoint(assets, tmp_path_factory):
    path = tmp_path_factory.mktemp("parity") / "GSANet.pth"
    runpy.run_path(str(assets / "gsanet-parity" / "make_checkpoint.py"))["main"](str(path))
    return path


@pytest.fixture(scope="module")
def seeded_gsanet(authors_checkpoint):
    return import_gsanet(torch.load(authors_checkpoint)).eval()


def test_gsanet_has_the_parameters_of_the_release():
    network = sodzoo.build("gsanet", {"input.size": 64})
    assert (parameters(network), parameters(network.nodes.backbone)) == (49_460_806, 49_282_496)


@torch.no_grad()
def test_gsanet_agrees_with_the_authors_code_at_every_stage(seeded_gsanet, assets):
    expected = dict(np.load(assets / "gsanet-parity" / "expected.npz"))
    backbone = seeded_gsanet.backbones()["backbone"]
    image = torch.from_numpy(expected.pop("input")) * backbone.std + backbone.mean
    maps = seeded_gsanet.pyramids(image, seeded_gsanet.plan.steps)
    ours = {"logits": seeded_gsanet(image), "semantic": maps["prior"][0]}
    for theirs, node in {"stage": "backbone", "attended": "attended", "sdem": "fused"}.items():
        ours |= {f"{theirs}{level}": x for level, x in enumerate(maps[node], 1)}
    for step, spfm in enumerate(seeded_gsanet.nodes.decoded[0].refine):
        ours[f"spfm{4 - step}"] = spfm(maps["decoded"][3 - step], maps["prior"][0])
    assert ours.keys() == expected.keys()
    for name, array in expected.items():
        assert np.linalg.norm(ours[name].numpy() - array) < 1e-3 * np.linalg.norm(array), name


def test_the_imported_checkpoint_gives_the_authors_map(authors_checkpoint, assets, cli, tmp_path):
    model, image = tmp_path / "model", assets / "data/EORSSD/test-images/0004.jpg"
    assert cli("import", "gsanet", authors_checkpoint, "--out", model).status == 0
    cli(
        "predict",
        image,
        "--model",
        model,
        "--out",
        tmp_path,
        "--precision",
        "fp32",
        "--device",
        "cpu",
    )
    expected = pixels_of(assets / "gsanet-parity/expected-0004.png")
    assert np.abs(pixels_of(tmp_path / "0004.png").astype(int) - expected).mean() < 2


def test_the_schedules_are_the_papers_in_samples():
    gsanet, ieam = (RateSchedule(load_plan(name).training) for name in ("gsanet", "ieam"))
    assert (gsanet.epochs, ieam.epochs) == (45 * 8, 100 * 8)
    assert [gsanet(e / 45, e / 45) for e in (0, 29.99, 30, 44.9)] == [1, 1, 0.1, 0.1]
    rates = [ieam(e / 100, e / 100) for e in (2.5, 5, 52.5, 100)]
    assert rates == pytest.approx([0.5, 1, 0.5, 0])


@pytest.mark.parametrize(("recipe", "size"), [("gsanet", 64), ("ieam", 48)])
def test_overfits_a_handful_of_images(recipe, size, tmp_path):
    root = write_dataset(tmp_path / "data", train=4, test=0, size=size)
    data = sodzoo.Dataset(images=root / "train-images", masks=root / "train-labels")
    settings = {"epochs": 60, "batch": 4, "lr": 5e-3, "backbone_lr": 1e-4}
    settings |= {"validation": False, "validate_every": 60, "augment": {"flips": False}}
    overrides = {"net.backbone.pretrained": False, "input.size": size, "train": settings}
    run = sodzoo.train(recipe, data, tmp_path / "run", overrides=overrides)
    assert sodzoo.evaluate(run, data)["f_max"] > 0.85
