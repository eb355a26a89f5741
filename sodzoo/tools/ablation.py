"""Trains each arm of an ablation over several seeds, and tabulates the results."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from sodzoo.config.loading import RecipeLike
from sodzoo.config.validation import as_list
from sodzoo.data.dataset import DataLike, Dataset
from sodzoo.data.pair import Pair
from sodzoo.data.splits import is_tiled
from sodzoo.evaluation.models import for_dataset, measure_model
from sodzoo.evaluation.scoring import Scoring
from sodzoo.inference.model import Model, load
from sodzoo.metrics.aggregate import Scores
from sodzoo.metrics.bootstrap import resample
from sodzoo.metrics.measures import Array
from sodzoo.nn.builder import build_plan
from sodzoo.reports.columns import check_columns, scoring_for
from sodzoo.reports.headings import latex_label
from sodzoo.tools.ablation_arms import Arm, plan_arms
from sodzoo.tools.ablation_parts import find_parts
from sodzoo.tools.ablation_results import COLUMNS, COSTS, Ablation
from sodzoo.tools.ablation_steps import limited, measure_limit, stored_limit
from sodzoo.training.loop import DivergedError
from sodzoo.training.resume import edited_code, stored_settings
from sodzoo.training.run import Run
from sodzoo.training.train import check_minutes, train
from sodzoo.utils.choices import FloatPrecision, Split, check_choice
from sodzoo.utils.console import console, tracked
from sodzoo.utils.errors import SodzooError, some
from sodzoo.utils.files import PathLike, claim, write_files
from sodzoo.utils.spelling import option

FILES = [
    *(f"{stem}.{kind}" for stem in ("ablation", "changes") for kind in ("md", "tex", "csv")),
    "runs.csv",
]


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
    parts: Sequence[str] | None = None,
    columns: Sequence[str] | None = None,
    label: str = "ablation",
    device: str = "auto",
    precision: FloatPrecision = "auto",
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
        parts: The blocks, losses or nodes that the table ticks, as `sdem` or `HEADING=sdem`. By
            default, the blocks and losses that some arms have and others lack.
        columns: The table's: keys of `Scores`, metric plugins, `mparams`, `gmacs`, `minutes` and
            `steps`. By default, four measures and all those costs.
        label: For LaTeX, in which the table is `tab:LABEL`.
        device: `auto`, `cpu`, `cuda`, `cuda:1` or `mps`.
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
    pairs = _scored_pairs(dataset, split, arms)
    columns = check_columns(as_list(columns or COLUMNS), COSTS)
    scoring = scoring_for(columns, COSTS)
    ablation = Ablation(dataset.label(split), find_parts(arms, parts), latex_label(label), columns)
    earlier = {arm.label: _earlier_runs(Path(out), arm) for arm in arms}
    for arm in arms:
        build_plan(arm.plan, new=not earlier[arm.label])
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
            model = load(run.last, engine="torch", **hardware)
            scores, draws = _results(model, dataset, pairs, scoring)
            ablation.add(
                arm.label, {"seed": seed, "steps": run.history[-1]["step"], **scores}, draws
            )
        if not ablation.runs:
            raise SodzooError(
                f"every arm diverged; try a lower train.lr, or {option('precision', 'fp32')}"
            )
        write_files(Path(out), ablation.files())
    return ablation


def _scored_pairs(dataset: Dataset, split: Split, arms: Sequence[Arm]) -> list[Pair]:
    """The same for every arm, and for `val` those that each of them sets aside."""
    if split == "test":
        return dataset.scoring_pairs(split)
    if seen := [arm for arm in arms if not arm.plan.recipe.train.validation]:
        raise SodzooError(
            f"{seen[0].label} trains on the validation split; keep train.validation on"
        )
    recipes = (arm.plan.recipe for arm in arms)
    kinds = {(recipe.train.validation, recipe.input.tile): recipe for recipe in recipes}
    pairs, *others = (
        dataset.scoring_pairs(split, validation=validation, tiled=is_tiled(dataset, recipe))
        for (validation, _), recipe in kinds.items()
    )
    if any(each != pairs for each in others):
        raise SodzooError(
            "the arms set aside different images, so their scores cannot be compared; give them "
            f"the same train.validation and input.tile, or use {option('split', 'test')}"
        )
    return pairs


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


def _results(
    model: Model, dataset: Dataset, pairs: Sequence[Pair], scoring: Scoring
) -> tuple[dict[str, float], dict[str, Array]]:
    """A run's scores and costs, and its scores on redraws of the images."""
    config = model.config
    assert config.training
    costs = {
        "parameters": config.parameters,
        "macs": config.macs,
        "minutes": config.training.minutes,
    }
    results = list(
        tracked(measure_model(for_dataset(model, dataset), pairs, scoring), "scoring", len(pairs))
    )
    return Scores(results) | costs, resample(list(filter(None, results)))
