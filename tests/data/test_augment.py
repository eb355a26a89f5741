import numpy as np
import pytest
from numpy.random import default_rng
from support import photo, shape

from sodzoo.config.augment_section import read_augment
from sodzoo.data.augment import Augmenter
from sodzoo.io.arrays import to_bytes, to_floats


def views_of(sample, settings, count=100, other=None, bands=3):
    augment = Augmenter(read_augment(settings), bands)
    other = sample if other is None else other
    return [augment(sample, 56, default_rng(seed), lambda: other) for seed in range(count)]


def views(settings, count=100):
    side = Augmenter(read_augment(settings), 3).source_size(56)
    sample = np.dstack([photo(side, side) // 2 + 40, shape(side, side) * np.uint8(255)])
    return views_of(sample, settings, count)


def test_flips_and_turns_give_all_eight_views():
    assert len({view.tobytes() for view in views({})}) == 8


def test_the_mask_stays_on_its_object():
    everything = views({"scale": (0.6, 1.5), "crop": 0.7, "colour": 0.3})
    for view in everything:
        assert view.shape == (56, 56, 4)
        assert np.corrcoef(view[..., 0].ravel(), view[..., 3].ravel())[0, 1] > 0.99
    assert len({int(view[..., 3].sum()) for view in everything}) > 90


@pytest.mark.parametrize("settings", [{"colour": 0.3}, {"blur": 1}, {"noise": 1}])
def test_radiometry_changes_the_image_alone(settings):
    first, second = views({"flips": False, **settings}, 2)
    assert np.array_equal(first[..., 3], shape(56, 56) * 255)
    assert not np.array_equal(first[..., :3], second[..., :3])


@pytest.mark.parametrize("setting", ["rotate", "mosaic", "paste"])
def test_the_mask_follows_turns_mosaics_and_pasting(setting):
    small = np.zeros((56, 56), bool)
    small[8:20, 30:44] = True
    sample = np.dstack([40 + 160 * small] * 3 + [255 * small]).astype(np.uint8)
    plain = {view.tobytes() for view in views_of(sample, {})}
    changed = views_of(sample, {setting: 1}, 20)
    assert sum(view.tobytes() not in plain for view in changed) > 15
    for view in changed:
        assert np.abs((view[..., 0] - 40.0) / 160 - view[..., 3] / 255).max() < 0.02


@pytest.mark.parametrize("cast", [to_bytes, to_floats])
def test_nothing_is_pasted_from_or_onto_nodata(cast):
    sample, donor = np.zeros((2, 56, 56, 7), np.uint8)
    sample[:, :28, 6] = donor[:30, :, 6] = 255
    donor[10:20, 5:45, :6] = 255
    donor[40:50, 5:45, :5], donor[40:50, 5:45, 5] = 100, 255
    pasted = views_of(cast(sample), {"flips": False, "paste": 1}, 10, cast(donor), bands=5)
    for view in map(to_bytes, pasted):
        assert np.array_equal(view[..., 6], sample[..., 6])
        assert np.array_equal(view[..., 0], view[..., 5])
        assert view[:, :28, 5].any()
        assert not view[:, 28:].any()
