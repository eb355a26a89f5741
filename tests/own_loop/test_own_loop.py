import pickle
import runpy
import shutil
import sys

import numpy as np
import pytest
import shapely
import torch
from rasters import save_scene
from support import ROOT, TINY, photo, pixels_of, save, shape
from torch import nn
from torch.utils.data import DataLoader
from vector_files import save_area

import sodzoo
from sodzoo import SodzooError


class Bright(nn.Module):
    """Written as research code is: it calls `view`, and returns side outputs."""

    def __init__(self):
        super().__init__()
        self.conv = nn.Conv2d(3, 2, 1)
        nn.init.constant_(self.conv.weight, 4)
        nn.init.constant_(self.conv.bias, -6)

    def forward(self, image):
        maps = self.conv(image)
        return maps.view(len(maps), -1).view(maps.shape)[:, 0], maps


def epoch(samples, **options):
    return next(iter(DataLoader(samples, len(samples), **options)))


def test_samples_are_the_images_of_a_run(scenes, tiny_run):
    data, model = sodzoo.Dataset(scenes), sodzoo.load(tiny_run, engine="torch")
    train, val = (data.samples(split, size=32) for split in ("train", "val"))
    assert len(train) == model.config.training.images
    assert train.preprocessing == model.preprocessing
    scored = sodzoo.evaluate(model, data, split="val").per_image
    assert [pair.name.stem for pair in val.pairs] == [*scored]
    assert not {*train.pairs} & {*val.pairs}
    assert len([*data.samples("test", size=32)]) == 4


def test_workers_read_a_zip_and_draw_new_views_that_the_seed_repeats(scenes, tmp_path):
    data = sodzoo.Dataset(shutil.make_archive(tmp_path / "data", "zip", scenes))
    samples = data.samples("train", size=32, augment={"mosaic": 0.5, "scale": [0.8, 1.2]})
    samples[0]  # the parent has its files open when the workers fork

    def two_epochs():
        torch.manual_seed(0)
        loader = DataLoader(samples, 2, num_workers=2)
        return [torch.cat([batch["image"] for batch in loader]) for _ in range(2)]

    (first, second), (again, _) = two_epochs(), two_epochs()
    assert torch.equal(first, again)
    assert not torch.equal(first, second)


def test_a_deep_scene_with_polygons_gives_windows_and_a_model_of_its_bands(tmp_path):
    pixels = np.full((120, 160, 5), 1000, np.uint16)
    corners = [(x, y) for x in (10, 60, 110) for y in (10, 70)]
    for x, y in corners:
        pixels[y : y + 30, x : x + 30] = 4000

    def box(x, y, width, height):
        return shapely.box(5e5 + 2 * x, 5e6 - 2 * (y + height), 5e5 + 2 * (x + width), 5e6 - 2 * y)

    data = sodzoo.Dataset(
        images=save_scene(tmp_path / "scene.tif", pixels),
        masks=save_area(tmp_path / "roofs.geojson", *(box(*each, 30, 30) for each in corners)),
        aoi=save_area(tmp_path / "drawn.geojson", box(0, 0, 150, 120)),
    )
    samples = data.samples("train", size=32, tile=48)
    samples[0]
    batch = epoch(pickle.loads(pickle.dumps(samples)), num_workers=1)  # as a spawned worker gets it
    assert batch["image"].shape == (len(samples), 5, 32, 32)
    assert (batch["valid"].dtype, batch["valid"].shape) == (torch.bool, batch["mask"].shape)
    assert (batch["image"][:, :1] - 0.25 - 0.75 * batch["mask"]).abs().mean() < 0.02

    module = nn.Conv2d(5, 1, 1)
    nn.init.constant_(module.weight, 4), nn.init.constant_(module.bias, -12.5)
    model = sodzoo.Model(module, trained_on=samples)
    scores = sodzoo.evaluate(model, data, split="val")
    assert scores["pooled_iou"] > 0.9
    corrupted = sodzoo.evaluate_corruptions(model, data, split="val")
    assert corrupted["clean"] == scores
    assert corrupted["haze-3"]["pooled_iou"] < 0.7


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"split": "valid"}, "did you mean 'val'"),
        ({"size": 2}, "size: 2 will not do"),
        ({"augment": {"blurr": True}}, "did you mean 'blur'"),
        ({"split": "val", "validation": False}, "validation= is False"),
        ({"validation": 20}, "a share between 0 and 1"),
    ],
)
def test_samples_name_a_mistake(scenes, arguments, message):
    with pytest.raises(SodzooError, match=message):
        sodzoo.Dataset(scenes).samples(**arguments)


def test_metrics_give_the_scores_of_saved_maps(scenes, tmp_path):
    files = sorted(scenes.glob("test-labels/*"))
    masks = np.stack([pixels_of(file) for file in files])
    maps = (masks / 510 + np.random.default_rng(0).random(masks.shape) * 0.5).astype(np.float32)
    for file, each in zip(files, maps, strict=True):
        save(tmp_path / file.name, (255 * each).round().astype(np.uint8))
    extra = {"weighted_f": True, "metrics": "boundary_iou", "threshold": 0.4}
    expected = sodzoo.evaluate_maps(tmp_path, scenes / "test-labels", **extra)

    metrics = sodzoo.Metrics(**extra)
    metrics.update(torch.tensor(maps[:3, None], requires_grad=True), torch.tensor(masks[:3] > 128))
    with pytest.raises(SodzooError, match="sigmoid of logits"):
        metrics.update([maps[0], maps[1] - 3], masks[:2])
    metrics.update(maps[3], masks[3])
    assert metrics.compute() == expected
    assert not metrics.compute().per_image
    metrics.reset()
    with pytest.raises(SodzooError, match="call update first"):
        metrics.compute()


def test_metrics_leave_out_what_is_not_valid():
    metrics, saliency = sodzoo.Metrics(), torch.tensor(shape(), dtype=torch.bfloat16)
    saliency[:4], valid = 1, np.ones_like(shape())
    valid[:4] = False
    metrics.update(saliency, shape(), valid)
    assert metrics.compute()["mae"] == 0


@pytest.mark.parametrize(
    ("saliency", "mask", "message"),
    [
        (np.full((40, 56), np.nan), shape(), "NaN"),
        (np.zeros((2, 40, 56)), shape(), "2 map"),
        (photo(), photo(), "must be H×W"),
        (shape(), shape() * 3, "choose a class"),
        (shape(), np.where(np.eye(40, 56), 255, shape()), "unlabelled"),
    ],
)
def test_metrics_refuse_what_would_score_wrongly(saliency, mask, message):
    with pytest.raises(SodzooError, match=message):
        sodzoo.Metrics().update(saliency, mask)


@pytest.mark.parametrize("engine", ["auto", "openvino"])
def test_any_module_predicts_and_stays_as_it_was(engine):
    model = sodzoo.Model(module := Bright(), size=64, engine=engine)
    assert ((model.predict(photo()) > 0.5) == shape()).mean() > 0.99
    assert model.engine_for(1).name == engine.replace("auto", "torch")
    assert (model.network, module.training, model.config.macs) == (module, True, 6 * 64**2)


def test_any_module_is_scored_compared_and_timed(scenes, tmp_path):
    model = sodzoo.Model(Bright(), size=32)
    compared = sodzoo.compare([model], scenes, tmp_path, columns=["mae"], worst=1)
    assert compared["scenes"]["Bright"] == pytest.approx(sodzoo.evaluate(model, scenes))
    report = sodzoo.benchmark(model, batches=[1], seconds=0.001, engine="torch")
    assert (report["name"], report["parameters"], report["size"]) == ("Bright", 8, 32)
    assert not sodzoo.predict_files(Bright(), scenes / "test-images", tmp_path / "maps").failed


def test_a_module_that_does_not_fit_is_refused(tmp_path):
    for module, message in [
        (nn.Sequential(nn.Conv2d(3, 1, 1), nn.Sigmoid()), "ends in a sigmoid"),
        (nn.Conv2d(3, 2, 1), "must return N×1×H×W"),
        (nn.Conv2d(4, 1, 1), "trained_on="),
        (sodzoo.build(TINY), "'input.size': 48"),
    ]:
        with pytest.raises(SodzooError, match=message):
            sodzoo.Model(module, size=48)
    model = sodzoo.Model(Bright(), size=32)
    for store in (model.save, lambda folder: sodzoo.push(model, folder)):
        with pytest.raises(SodzooError, match="needs a recipe"):
            store(tmp_path / "model")
    assert not [*tmp_path.iterdir()]


def test_the_example_trains_a_model(scenes, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["own_loop.py", *map(str, [TINY, scenes, tmp_path])])
    runpy.run_path(str(ROOT / "examples/own_loop.py"), run_name="__main__")
    printed = [float(line.split()[1]) for line in capsys.readouterr().out.splitlines()]
    assert len(set(printed)) == 3
    saved = sodzoo.load(tmp_path, engine="torch")
    assert sodzoo.evaluate(saved, scenes, split="val")["s_measure"] == pytest.approx(printed[-1])
