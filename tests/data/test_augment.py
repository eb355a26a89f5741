import numpy as np
import pytest
from numpy.random import default_rng
from support import photo, shape

from sodzoo.config.training import Augment
from sodzoo.data.augment import augment, source_size


def views(settings, count=100):
    side = source_size(56, settings)
    sample = np.dstack([photo(side, side) // 2 + 40, shape(side, side) * np.uint8(255)])
    return [
        augment(sample, 56, settings, default_rng(seed), lambda: sample) for seed in range(count)
    ]


def test_flips_and_turns_give_all_eight_views():
    assert len({view.tobytes() for view in views(Augment())}) == 8


def test_the_mask_stays_on_its_object():
    everything = views(Augment(scale=(0.6, 1.5), crop=0.7, colour=0.3))
    for view in everything:
        assert view.shape == (56, 56, 4)
        assert np.corrcoef(view[..., 0].ravel(), view[..., 3].ravel())[0, 1] > 0.99
    assert len({int(view[..., 3].sum()) for view in everything}) > 90


def test_colour_changes_the_image_alone():
    first, second = views(Augment(flips=False, colour=0.3), 2)
    assert np.array_equal(first[..., 3], shape(56, 56) * 255)
    assert not np.array_equal(first[..., :3], second[..., :3])


@pytest.mark.parametrize("setting", ["rotate", "mosaic"])
def test_the_mask_follows_turns_and_mosaics(setting):
    small = np.zeros((56, 56), bool)
    small[8:20, 30:44] = True
    sample = np.dstack([40 + 160 * small] * 3 + [255 * small]).astype(np.uint8)
    plain = {augment(sample, 56, Augment(), default_rng(n), None).tobytes() for n in range(99)}
    changed = [
        augment(sample, 56, Augment(**{setting: 1}), default_rng(n), lambda: sample)
        for n in range(20)
    ]
    assert sum(view.tobytes() not in plain for view in changed) > 15
    for view in changed:
        assert np.abs((view[..., 0] - 40.0) / 160 - view[..., 3] / 255).max() < 0.02
