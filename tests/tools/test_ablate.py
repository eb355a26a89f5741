import csv
import statistics

import numpy as np
import pytest
from support import TINY

import sodzoo
from sodzoo import SodzooError
from sodzoo.metrics.bootstrap import difference_interval
from sodzoo.tools.ablation_arms import plan_arms
from sodzoo.tools.ablation_parts import find_parts
from sodzoo.training.trainer import Trainer


def test_variants_over_seeds_end_in_mean_and_spread(cli, scenes, tmp_path):
    summary = cli("ablate", TINY, "--data", scenes, "--out", tmp_path, "--seeds", 2, "--json").json
    assert list(summary) == ["tiny", "wide"]
    runs = [tmp_path / "wide" / f"seed-{seed}" / "last" for seed in (0, 1)]
    scores = [
        sodzoo.evaluate(sodzoo.load(run, engine="torch"), scenes, split="val")["s_measure"]
        for run in runs
    ]
    mean, sd = statistics.fmean(scores), statistics.stdev(scores)
    wide = summary["wide"]["s_measure"]
    assert (wide["mean"], wide["sd"]) == (mean, sd)
    assert wide["low"] < wide["change"] < wide["high"]
    assert f"± {sd:.4f}".replace("0.", ".") in (tmp_path / "ablation.md").read_text()
    row = list(csv.DictReader((tmp_path / "ablation.csv").read_text().splitlines()))[1]
    assert float(row["Change in S"]) == mean - summary["tiny"]["s_measure"]["mean"]
    assert float(row["Change in S low"]) == wide["low"]
    assert float(row["MACs (G)"]) == sodzoo.load(runs[0]).config.macs / 1e9
    assert "images and of the 2 seeds" in (tmp_path / "changes.tex").read_text()

    table = sodzoo.ablate(
        TINY, scenes, tmp_path, seeds=2, columns=["boundary_iou", "mparams"]
    ).table()
    headings = [column.name for column in table.columns]
    assert headings == ["Arm", "boundary_iou", "Change in S", "Parameters"]
    assert len({row[-1] for row in table.cells()}) == 2


def test_ticks_show_the_parts_that_differ_or_those_asked_for():
    arms = plan_arms("gsanet", None, {}, {})
    sdem, spfm = {"gsanet", "no-spfm"}, {"gsanet", "no-sdem"}
    assert find_parts(arms, None) == {"cbam + sdem": sdem, "semantic_map + spfm": spfm}
    assert find_parts(arms, ["SPFM=spfm", "fused"]) == {"SPFM": spfm, "fused": sdem}
    with pytest.raises(SodzooError, match="did you mean 'sdem'"):
        find_parts(arms, ["sdm"])


@pytest.mark.parametrize(("seeds", "between_seeds"), [(1, 0), (3, 0), (3, 0.02)])
def test_the_interval_of_a_change_covers_the_truth(seeds, between_seeds):
    def arm(gain):
        images = difficulty + random.normal(gain, 0.05, 100)
        runs = images + random.normal(0, between_seeds, (seeds, 1))
        return [(run.mean(), shares @ run) for run in runs]

    random, covered = np.random.default_rng(0), []
    shares = random.multinomial(100, np.full(100, 0.01), 500) / 100
    for _ in range(400):
        difficulty = random.normal(0.8, 0.2, 100)
        low, high = difference_interval(arm(0.01), arm(0))
        covered.append(low < 0.01 < high)
    assert 0.91 < np.mean(covered) < 0.985


def test_it_picks_up_where_it_stopped(scenes, tmp_path, monkeypatch):
    def ablate(name):
        grid = {"train.lr": [0.01, 0.02]}
        return sodzoo.ablate(TINY, scenes, tmp_path / name, grid=grid, seeds=1, device="cpu")

    whole, real, steps = ablate("whole"), Trainer.step, []

    def step(*arguments):
        steps.append(arguments[-1])
        if len(steps) == 13:
            raise KeyboardInterrupt
        return real(*arguments)

    monkeypatch.setattr(Trainer, "step", step)
    with pytest.raises(KeyboardInterrupt):
        ablate("cut")
    assert ablate("cut").summary() == whole.summary()
    assert steps[13:] == [3, 4, 5, 6, 7, 8]


def test_a_grid_crosses_with_variants():
    arms = plan_arms(TINY, ["wide"], {"net.decoded.refine": ["lam", {"block": "eem"}]}, {})
    assert [arm.label for arm in arms] == [
        f"{name} net.decoded.refine={value}"
        for name in ("tiny", "wide")
        for value in ("lam", "{block: eem}")
    ]
    assert len({arm.folder for arm in arms}) == 4


def test_a_shared_override_suits_every_variant_and_twins_train_once():
    shared = {"net.lam.repeats": 1, "net.backbone.name": "resnet18"}
    labels = [arm.label for arm in plan_arms("ieam", None, {}, shared)]
    assert "no-saem" in labels
    assert "resnet50" not in labels


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"grid": {"net.narrow.width": [8, -1]}}, "-1 will not do"),
        ({"grid": {"train.lr": 0.1}}, "needs a list"),
        ({"grid": {"train.epochs": [*range(1, 2000)]}}, "over the limit"),
        ({"overrides": {"train.validation": False}}, "trains on the validation split"),
    ],
)
def test_a_mistake_in_any_arm_shows_before_training(scenes, tmp_path, options, message):
    with pytest.raises(SodzooError, match=message):
        sodzoo.ablate(TINY, scenes, tmp_path, **options)
    assert not list(tmp_path.iterdir())


def test_an_arm_that_diverges_stops_no_other(cli, scenes, tmp_path):
    arguments = "ablate", TINY, "--data", scenes, "--out", tmp_path, "--seeds", 1
    arguments += "--grid", "train.lr=[1e30, 0.01]"
    assert cli(*arguments).status == 1
    table = (tmp_path / "ablation.md").read_text()
    assert "| train.lr=0.01 |" in table
    assert "diverged: train.lr=1e+30" in table
    assert "another --max-minutes" in cli(*arguments, "--max-minutes", 5).err


def test_a_time_limit_gives_every_arm_the_steps_of_the_slowest(scenes, tmp_path, monkeypatch):
    def step(trainer, *arguments):
        clock[0] += seconds[trainer.network.plan.recipe.name]
        return real(trainer, *arguments)

    def steps(seeds):
        options = {"overrides": {"train.epochs": 100}, "seeds": seeds, "max_minutes": 1}
        runs = sodzoo.ablate(TINY, scenes, tmp_path, **options).runs
        return [run["steps"] for arm in runs.values() for run in arm]

    real, clock, seconds = Trainer.step, [0.0], {"tiny": 2, "tiny-wide": 10}
    monkeypatch.setattr(Trainer, "step", step)
    for module in ("loop", "train"):
        monkeypatch.setattr(f"sodzoo.training.{module}.monotonic", lambda: clock[0])
    assert steps(seeds=1) == [6, 6]
    seconds["tiny-wide"] = 30  # it goes on on a slower machine
    assert steps(seeds=2) == [6, 6, 6, 6]
    rows = csv.DictReader((tmp_path / "ablation.csv").read_text().splitlines())
    assert [float(row["Steps"]) for row in rows] == [6, 6]
    with pytest.raises(SodzooError, match="another max_minutes"):
        sodzoo.ablate(TINY, scenes, tmp_path, overrides={"train.epochs": 100})
