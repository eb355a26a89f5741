from contextlib import closing

import numpy as np
import pytest
from rasters import save_scene

import sodzoo
from sodzoo.evaluation import corruptions
from sodzoo.evaluation.corruptions import STRENGTHS, CleanImage, CorruptedImage
from sodzoo.io.arrays import to_floats
from sodzoo.io.bands import AS_STORED
from sodzoo.io.preprocessing import Preprocessing, ScaledImage


@pytest.mark.parametrize("is_held", [True, False])
@pytest.mark.parametrize(("bands", "channels"), [(1, 3), (3, 3), (4, 4), (7, 7)])
def test_each_strength_does_more_harm(bands, channels, is_held, tmp_path, monkeypatch):
    monkeypatch.setattr(corruptions, "LARGEST_FRAME", 100 if is_held else 10)
    pixels = np.random.default_rng(0).integers(1, 4000, (12, 12, bands), np.uint16)
    file = save_scene(tmp_path / "scene.tif", pixels.repeat(5, 0).repeat(5, 1))
    model = Preprocessing(32, channels, "float32", value_ranges=((0, 4000),) * channels)
    with closing(ScaledImage.open(file, model, AS_STORED)) as image:
        clean, window = CleanImage(image, "scene"), np.s_[8:56, 0:40]
        for kind in STRENGTHS:
            names = (f"{kind.__name__}-{level}" for level in (1, 2, 3))
            views = [CorruptedImage(clean, name).read(window).values for name in names]
            harm = [np.abs(to_floats(each) - image.read(window).values).mean() for each in views]
            assert 0 < harm[0] < harm[1] < harm[2], kind
            assert (views[0].dtype, views[0].shape) == (np.float32, (48, 40, channels))


def test_the_command_repeats_itself_and_keeps_the_clean_scores(cli, tiny_run, scenes):
    command = ["eval", "--data", scenes, "--model", tiny_run.folder, "--engine", "torch"]
    first, again = (cli(*command, "--corruptions", "--json").json for _ in range(2))
    assert first == again
    conditions = first.pop("corruptions")
    assert first == conditions["clean"] == pytest.approx(cli(*command, "--json").json, abs=2e-3)
    assert len({each["mae"] for each in conditions.values()}) == 16
    table = cli(*command, "--corruptions").out
    assert f"{conditions['haze-3']['s_measure']:.4f}" in table


def test_an_image_is_read_once(pointwise, scenes, monkeypatch):
    reads, read = [], ScaledImage.read
    monkeypatch.setattr(ScaledImage, "read", lambda *given: reads.append(0) or read(*given))
    sodzoo.evaluate_corruptions(sodzoo.load(pointwise, engine="torch"), scenes)
    assert len(reads) == 4
