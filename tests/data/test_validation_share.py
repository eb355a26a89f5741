import shutil

import pytest
from PIL import Image
from support import TINY

import sodzoo
from sodzoo.config.loading import load_plan
from sodzoo.evaluation.overlap import Caveat, caveat_for, common_pairs

SHARE = {"train.validation": 0.3, "train.epochs": 1}


@pytest.fixture(scope="module")
def twins(scenes, tmp_path_factory):
    """Every picture twice, the second time larger and saved anew. There are no splits."""
    root = tmp_path_factory.mktemp("twins")
    for role, folder in [("images", "train-images"), ("masks", "train-labels")]:
        for file in [*shutil.copytree(scenes / folder, root / role).iterdir()]:
            with Image.open(file) as picture:
                picture.resize([2 * side for side in picture.size]).save(
                    file.with_stem(f"{file.stem}x"), quality=95
                )
    return sodzoo.Dataset(root)


@pytest.fixture(scope="module")
def model(twins, tmp_path_factory):
    run = sodzoo.train(TINY, twins, tmp_path_factory.mktemp("run"), overrides=SHARE, device="cpu")
    return sodzoo.load(run, engine="torch")


def pictures(pairs):
    return {pair.name.stem.removesuffix("x") for pair in pairs}


def test_near_duplicates_stay_on_one_side_only_with_a_share(twins):
    train, held = twins.training_pairs(validation=0.3)
    assert (len(train), len(held)) == (14, 6)
    assert not pictures(train) & pictures(held)
    assert set.intersection(*map(pictures, twins.training_pairs()))


def test_a_model_is_scored_on_what_it_set_aside(twins, model, capsys):
    held = twins.training_pairs(validation=0.3)[1]
    assert model.config.training.images == 14
    assert [*sodzoo.evaluate(model, twins, split="val").per_image] == [p.name.stem for p in held]
    assert "trained on" not in capsys.readouterr().err
    assert caveat_for(model.config, twins, "val") is None
    assert caveat_for(model.config, twins, "test") is Caveat.SEEN


def test_models_are_compared_on_what_all_set_aside(twins, model, tiny_run):
    shared, tenth = ({*twins.training_pairs(validation=each)[1]} for each in (0.3, True))
    assert {*common_pairs([model.config], twins, "val")} == shared
    both = [model.config, sodzoo.load(tiny_run).config]
    assert {*common_pairs(both, twins, "val")} == shared & tenth


def test_arms_must_set_aside_the_same_images(twins, tmp_path):
    with pytest.raises(sodzoo.SodzooError, match="set aside different images"):
        sodzoo.ablate(TINY, twins, tmp_path, grid={"train.validation": [0.2, 0.4]})


@pytest.mark.parametrize(("written", "read"), [(1, True), (0, False), ("no", False), (0.2, 0.2)])
def test_a_switch_stays_a_switch(written, read):
    found = load_plan(TINY, {"train.validation": written}).dump()["train"]["validation"]
    assert (found, type(found)) == (read, type(read))
