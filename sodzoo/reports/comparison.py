"""Compares methods on datasets, and writes the report."""

import os
from base64 import b64encode
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from jinja2 import Environment, PackageLoader, StrictUndefined

import sodzoo
from sodzoo.core.choices import EngineName, Precision, Split, check_choice
from sodzoo.core.errors import SodzooError
from sodzoo.core.files import PathLike, write_files
from sodzoo.data.dataset import Dataset
from sodzoo.reports.contest import Contest
from sodzoo.reports.gallery import worst_cases
from sodzoo.reports.methods import is_model, label_methods, predicted_maps, saved_maps
from sodzoo.reports.plots import PLOTS, encode_figure, plot_cost, plot_curves
from sodzoo.reports.quoted import PUBLISHED, read_quoted
from sodzoo.reports.standings import standings
from sodzoo.scoring.evaluate import warn_if_seen
from sodzoo.scoring.tally import Scores

PAGE = "report.html"
TITLES = {
    "pr": "Precision-recall curves",
    "f": "F-measure curves",
    "e": "E-measure curves",
    "cost": "S-measure against cost",
}
Data = PathLike | Dataset


def compare(
    methods: Sequence[PathLike] | Mapping[str, PathLike],
    data: Data | Sequence[Data],
    out: PathLike,
    *,
    split: Split = "test",
    published: bool = False,
    quoted: PathLike | None = None,
    weighted_f: bool = False,
    worst: int = 24,
    device: str = "auto",
    precision: Precision = "auto",
    engine: EngineName = "auto",
) -> dict[str, dict[str, Scores]]:
    """Write a report on models and folders of maps. Returns the scores by dataset and method."""
    check_choice("split", split, Split)
    labelled = dict(methods) if isinstance(methods, Mapping) else label_methods(methods)
    given = [data] if isinstance(data, str | os.PathLike | Dataset) else data
    datasets = {dataset.name: dataset for dataset in map(Dataset.of, given)}
    if not (labelled and datasets) or len(datasets) < len(given):
        raise SodzooError(
            "give at least one method and one dataset, and no two datasets of one name"
        )
    sources = [*([PUBLISHED] if published else []), *([Path(quoted)] if quoted else [])]
    if sources and split != "test":
        raise SodzooError("quoted scores are for the test split")
    rows = read_quoted(sources, datasets)
    contests = [
        Contest(name, each.scoring_pairs(split), rows[name]) for name, each in datasets.items()
    ]

    # A missing map should be found before any model has run.
    saved = {
        (label, contest.dataset): saved_maps(
            method, contest.dataset, contest.pairs, alone=len(contests) == 1
        )
        for label, method in labelled.items()
        if not is_model(method)
        for contest in contests
    }
    with TemporaryDirectory() as scratch:
        for label, method in labelled.items():
            model = (
                sodzoo.load(method, device=device, precision=precision, engine=engine)
                if is_model(method)
                else None
            )
            for contest in contests:
                if model:
                    warn_if_seen(model, datasets[contest.dataset], split)
                    maps = predicted_maps(model, contest.pairs, Path(mkdtemp(dir=scratch)))
                else:
                    maps = saved[label, contest.dataset]
                macs = model.config.macs if model else None
                contest.enter(label, maps, macs, weighted_f=weighted_f)
        write_files(Path(out), _report(contests, split, worst))
    return {contest.dataset: contest.scores for contest in contests}


def _report(contests: Sequence[Contest], split: str, worst: int) -> dict[str, bytes | str]:
    files: dict[str, bytes | str] = {}
    tables = standings(contests)
    for stem, table in tables.items():
        files |= table.files(stem)
    plots = []
    for contest in contests:
        figures = {plot: plot_curves(plot, contest.dataset, contest.scores) for plot in PLOTS}
        for plot, figure in (figures | {"cost": plot_cost(contest)}).items():
            if figure is None:
                continue
            plots.append((TITLES[plot], png := encode_figure(figure, "png")))
            stem = f"{plot}-{contest.dataset}"
            files |= {f"{stem}.png": png, f"{stem}.pdf": encode_figure(figure, "pdf")}

    pages = Environment(
        loader=PackageLoader("sodzoo.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters["base64"] = lambda content: b64encode(content).decode()
    galleries = [worst_cases(contest, worst) for contest in contests]
    files[PAGE] = pages.get_template(PAGE).render(
        contests=contests, split=split, tables=tables, plots=plots, galleries=galleries
    )
    return files
