"""Which scores stand beside which: marks, ranks and quoted rows."""

import shutil

import pytest
from support import TINY

import sodzoo
from sodzoo.data.dataset import fingerprint
from sodzoo.evaluation import overlap
from sodzoo.evaluation.overlap import Caveat, caveat_for, learnt_from, public_names
from sodzoo.reports.headings import PAPERS_EIGHT
from sodzoo.reports.quoted import read_quoted
from sodzoo.store.config import read_config
from sodzoo.store.locate import locate

BOTH = {"EORSSD": (), "ORSSD": ()}


def test_a_model_of_eorssd_is_marked_on_orssd_and_not_ranked(scenes, tmp_path, monkeypatch):
    """The run's data has another name, and a second run builds on the first."""
    test_split = fingerprint(sodzoo.Dataset(scenes).pairs("test"))
    with monkeypatch.context() as patch:
        patch.setitem(overlap.FINGERPRINTS, "EORSSD", {test_split})
        first = sodzoo.train(TINY, scenes, tmp_path / "first", overrides={"train.epochs": 1})
    orssd = shutil.copytree(scenes, tmp_path / "ORSSD")
    tuned = sodzoo.train(TINY, orssd, tmp_path / "tuned", overrides={"train.epochs": 1}, init=first)
    assert learnt_from(read_config(tuned.last)) == {"EORSSD", "ORSSD"}

    monkeypatch.setitem(overlap.TEST_IMAGES, "ORSSD", 4)
    methods = {"first": first, "exact": orssd / "test-labels"}
    options = {
        "published": ["GSANet", "IEAM-Net"],
        "columns": ["s_measure"],
        "worst": 0,
        "engine": "torch",
    }
    scores = sodzoo.compare(methods, orssd, tmp_path / "report", **options)["ORSSD"]
    table = (tmp_path / "report/table.md").read_text()
    assert f"| first | {scores['first']['s_measure']:.4f}<sup>‡</sup> |".replace("0.", ".") in table
    assert "| GSANet<sup>a</sup> | <ins>.9491</ins> |" in table
    for stem in ("scores", "sizes", "differences"):
        rows = (tmp_path / f"report/{stem}.md").read_text().splitlines()
        (row,) = (row for row in rows if "first<sup>‡</sup>" in row)
        assert "**" not in row
        assert "<ins>" not in row


def test_a_score_on_training_images_is_marked(scenes, tiny_run):
    seen = sodzoo.Dataset(images=scenes / "train-images", masks=scenes / "train-labels")
    config = read_config(tiny_run.last)
    assert caveat_for(config, seen, "test") is Caveat.SEEN
    assert caveat_for(config, sodzoo.Dataset(scenes), "test") is None


def test_an_older_model_is_known_by_its_fingerprint_or_its_teacher():
    config = read_config(locate("lite-eorssd"))
    config.training.dataset, teacher, config.training.teacher = "data", "lite-eorssd", None
    assert learnt_from(config) == {"EORSSD"}
    config.training.fingerprint = "another"
    assert learnt_from(config) == set()
    config.training.teacher = teacher
    assert learnt_from(config) == {"EORSSD"}


@pytest.mark.parametrize("name", BOTH)
def test_a_public_dataset_is_known_under_any_name(assets, tmp_path, name):
    (tmp_path / "data").symlink_to(assets / "data" / name)
    assert public_names(sodzoo.Dataset(tmp_path / "data")) == {name}


def test_published_rows_have_all_eight_measures_on_both_datasets():
    quoted = read_quoted(BOTH, published=True, file=None)
    assert len(quoted["ORSSD"]) == 36
    for method in quoted["ORSSD"]:
        for scores in (quoted[dataset][method].values for dataset in BOTH):
            assert scores.keys() >= {*PAPERS_EIGHT}
            assert scores["f_mean"] <= scores["f_max"]
            assert scores["e_mean"] <= scores["e_max"]
