"""Trains each arm of an ablation over several seeds, and tabulates the results."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from statistics import fmean, stdev
from typing import Any

from sodzoo.config.loading import RecipeLike
from sodzoo.data.dataset import DataLike, Dataset
from sodzoo.evaluation.models import evaluate
from sodzoo.inference.model import Model, load
from sodzoo.metrics.names import LOWER_IS_BETTER, MEASURES
from sodzoo.nn.builder import build_plan
from sodzoo.reports.tables import HEADLINE
from sodzoo.tools.ablation_arms import Arm, plan_arms
from sodzoo.tools.ablation_steps import limited, measure_limit, stored_limit
from sodzoo.training.loop import DivergedError
from sodzoo.training.resume import edited_code, stored_settings
from sodzoo.training.run import Run
from sodzoo.training.train import check_minutes, train
from sodzoo.utils.choices import Precision, Split, check_choice
from sodzoo.utils.console import console
from sodzoo.utils.errors import SodzooError, some
from sodzoo.utils.files import PathLike, claim, write_files
from sodzoo.utils.spelling import option
from sodzoo.utils.tables import Cell, Number, Table, rank, to_csv

FILES = ["ablation.md", "ablation.tex", "ablation.csv", "runs.csv"]


@dataclass
class Ablation:
    data: str
    runs: dict[str, list[dict[str, float]]] = field(default_factory=dict)  # by arm, then seed
    diverged: list[str] = field(default_factory=list)

    def summary(self) -> dict[str, dict[str, dict[str, float | None]]]:
        """For each arm and measure, the mean and the sample deviation between seeds."""
        return {
            arm: {
                key: {"mean": (n := _over_seeds(runs, key)).value, "sd": n.spread}
                for key in MEASURES
            }
            for arm, runs in self.runs.items()
        }

    def table(self) -> Table:
        first = next(iter(self.runs.values()))
        caption = (
            f"The final weights on {self.data}: mean ± standard deviation over {len(first)} "
            "seed(s). Best in bold, second best underlined."
        )
        if self.diverged:
            caption += f" Left out, since their training diverged: {', '.join(self.diverged)}."
        columns = [[_over_seeds(runs, key) for runs in self.runs.values()] for key in HEADLINE]
        for key, column in zip(HEADLINE, columns, strict=True):
            rank(column, lowest_wins=key in LOWER_IS_BETTER)
        headings = [MEASURES[key] for key in HEADLINE]
        headings += ["Change in S", "Parameters (M)", "Minutes", "Steps"]
        table = Table("Ablation", caption, ["Arm", *headings])
        for (arm, runs), *cells in zip(self.runs.items(), *columns, strict=True):
            change = Number(cells[0].value - columns[0][0].value, signed=True)
            size, minutes = runs[0]["parameters"] / 1e6, fmean(run["minutes"] for run in runs)
            steps = fmean(run["steps"] for run in runs)
            costs: list[Cell] = [Number(size, 2), Number(minutes, 1), Number(steps, 0)]
            table.rows.append([arm, *cells, None if runs is first else change, *costs])
        return table

    def runs_csv(self) -> str:
        keys = ["seed", *MEASURES, "parameters", "minutes", "steps"]
        rows = (
            [arm, *(run[key] for key in keys)] for arm, runs in self.runs.items() for run in runs
        )
        return to_csv([["arm", *keys], *rows])


def _over_seeds(runs: Sequence[Mapping[str, float]], key: str) -> Number:
    values = [run[key] for run in runs]
    return Number(fmean(values), spread=stdev(values) if len(values) > 1 else None)


def ablate(
    recipe: RecipeLike,
    data: DataLike,
    out: PathLike,
    *,
    variants: Sequence[str] | None = None,
    grid: Mapping[str, Sequence[Any]] | None = None,
    overrides: Mapping[str, Any] | None = None,
    seeds: int = 3,
    split: Split = "val",
    max_minutes: float | None = None,
    device: str = "auto",
    precision: Precision = "auto",
) -> Ablation:
    """Train and score a recipe's variants, or a grid. Calling it again goes on where it stopped.

    Args:
        recipe: A name from `list_recipes`, a YAML file, or a dict of the same form.
        data: A dataset's folder or zip, a `Dataset`, or a list of them.
        out: The folder for the runs and the table.
        variants: Those to train beside the recipe itself. By default all, or none with a grid.
        grid: Values to try for each dotted path. Every combination is trained.
        overrides: Changes to the recipe that all arms share.
        seeds: How many times to train each arm.
        split: The images to score on.
        max_minutes: Train every arm for as many steps as the slowest takes in this time.
        device: `auto`, `cpu`, `cuda` or `cuda:1`.
        precision: `fp32`, `bf16` or `fp16`. `auto` is the fastest that the hardware has.

    Returns:
        Each arm's `runs`, with a `summary()` and a `table()` of them.

    Example:
        >>> ablation = sodzoo.ablate("small.yaml", "data", "rates", grid={"train.lr": [0.01, 0.1]})
    """
    check_choice("split", split, Split)
    if seeds < 1:
        raise SodzooError(f"{option('seeds')} must be at least 1, not {seeds}")
    check_minutes(max_minutes)
    dataset, arms = Dataset.of(data), plan_arms(recipe, variants, grid or {}, overrides or {})
    # Whatever is wrong with the last arm should show now, not after hours of training.
    dataset.scoring_pairs(split)
    earlier = {arm.label: _earlier_runs(Path(out), arm) for arm in arms}
    for arm in arms:
        build_plan(arm.plan, new=not earlier[arm.label])
        if split == "val" and not arm.plan.recipe.train.validation:
            raise SodzooError(
                f"{arm.label} trains on the validation split; keep train.validation on"
            )
    limit, runs = stored_limit(Path(out)), [run for each in earlier.values() for run in each]
    if any(each["max_minutes"] != max_minutes for each in ([limit] if limit else runs)):
        raise SodzooError(
            f"{out} was started with another {option('max_minutes')}; all runs need the same"
        )
    claim(Path(out), FILES)

    hardware: dict[str, Any] = {"device": device, "precision": precision}
    train_arm = partial(train, data=dataset, **hardware)
    if max_minutes and not (limit or runs):
        limit = measure_limit(Path(out), arms, max_minutes, train_arm)
    ablation = Ablation(dataset.label(split))
    for seed in range(seeds):
        for arm in (arm for arm in arms if arm.label not in ablation.diverged):
            console.print(f"\n{arm.label}, seed {seed}")
            folder = Path(out, arm.folder, f"seed-{seed}")
            try:
                run = train_arm(
                    recipe=limited(arm, limit.get("max_steps")),
                    out=folder,
                    seed=seed,
                    resume=True,
                    # Runs that were started by the clock can only go on by it.
                    max_minutes=None if limit else max_minutes,
                )
            except DivergedError:
                console.print(f"{arm.label} diverged, and is left out")
                ablation.diverged.append(arm.label)
                ablation.runs.pop(arm.label, None)
                continue
            # The last model, since the best was picked on the images that it would be scored on.
            row = {
                "seed": seed,
                "steps": run.history[-1]["step"],
                **_results(load(run.last, engine="torch", **hardware), dataset, split),
            }
            ablation.runs.setdefault(arm.label, []).append(row)
        if not ablation.runs:
            raise SodzooError(
                f"every arm diverged; try a lower train.lr, or {option('precision', 'fp32')}"
            )
        write_files(
            Path(out), ablation.table().files("ablation") | {"runs.csv": ablation.runs_csv()}
        )
    return ablation


def _earlier_runs(out: Path, arm: Arm) -> list[dict[str, Any]]:
    """The settings of an arm's runs. Weights that other code trained must not be scored."""
    folders = sorted((out / arm.folder).glob("seed-*"))
    runs = [*filter(None, (stored_settings(Run(folder), resume=True) for folder in folders))]
    if edited := {name for stored in runs for name in edited_code(stored, arm.plan)}:
        raise SodzooError(
            f"{out / arm.folder} was trained with other code for the {some(sorted(edited))}. "
            f"Delete that folder to train it again, or choose another {option('out')}"
        )
    return runs


def _results(model: Model, dataset: Dataset, split: Split) -> dict[str, float]:
    assert model.config.training
    costs = {"parameters": model.config.parameters, "minutes": model.config.training.minutes}
    return evaluate(model, dataset, split=split) | costs
