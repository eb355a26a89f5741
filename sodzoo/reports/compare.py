"""Compares methods on datasets, and writes the report."""

import os
from base64 import b64encode
from collections.abc import Container, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from jinja2 import Environment, PackageLoader, StrictUndefined

from sodzoo.data.dataset import Dataset
from sodzoo.evaluation.models import for_dataset, warn_if_seen
from sodzoo.inference.model import load
from sodzoo.metrics.aggregate import Scores
from sodzoo.reports.comparison import Comparison
from sodzoo.reports.gallery import worst_cases
from sodzoo.reports.methods import is_model, label_methods, predicted_maps, saved_maps
from sodzoo.reports.plots import PLOTS, encode_figure, plot_cost, plot_curves
from sodzoo.reports.quoted import PUBLISHED, read_quoted
from sodzoo.reports.tables import comparison_tables
from sodzoo.utils.choices import EngineName, Precision, Split, check_choice
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.files import PathLike, claim, write_files

PAGE = "report.html"
TITLES = {
    "pr": "Precision-recall curves",
    "f": "F-measure curves",
    "e": "E-measure curves",
    "cost": "S-measure against cost",
}
OPTIONAL_TABLES = ("differences", "sizes", "empty")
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
    """Write a page, tables and plots that compare models and folders of saved maps.

    Args:
        methods: Models and folders of maps, or a dict of them by label.
        data: One dataset or several: folders, zips or `Dataset`s.
        out: The folder for the report.
        split: `test`, or `val` for the images that training sets aside.
        published: Quote the scores of EORSSD's leaders beside the measured ones.
        quoted: A YAML file of more rows to quote.
        weighted_f: Also measure weighted F, which is slow.
        worst: How many of the worst cases the gallery shows.
        device: `auto`, `cpu`, `cuda` or `cuda:1`.
        precision: `fp32`, `bf16` or `fp16`. `auto` is the fastest that the hardware has.
        engine: What runs the network. `auto` is the one that finishes each job soonest.

    Returns:
        The scores by dataset and method.

    Example:
        >>> scores = sodzoo.compare({"ours": "lite-eorssd"}, "data", "report")
    """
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
    comparisons = [
        Comparison(name, each.scoring_pairs(split), rows[name]) for name, each in datasets.items()
    ]

    # A missing map should be found before any model has run.
    saved = {
        (label, comparison.dataset): saved_maps(
            method, comparison.dataset, comparison.pairs, alone=len(comparisons) == 1
        )
        for label, method in labelled.items()
        if not is_model(method)
        for comparison in comparisons
    }
    with TemporaryDirectory() as scratch:
        for label, method in labelled.items():
            model = (
                load(method, device=device, precision=precision, engine=engine)
                if is_model(method)
                else None
            )
            for comparison in comparisons:
                if model:
                    warn_if_seen(model, datasets[comparison.dataset], split)
                    predictor = for_dataset(model, datasets[comparison.dataset])
                    maps = predicted_maps(predictor, comparison.pairs, Path(mkdtemp(dir=scratch)))
                else:
                    maps = saved[label, comparison.dataset]
                macs = model.config.macs if model else None
                comparison.add(label, maps, macs, weighted_f=weighted_f)
        write_files(Path(out), files := _report(comparisons, split, worst))
    _remove_stale(Path(out), files)
    return {comparison.dataset: comparison.scores for comparison in comparisons}


def _remove_stale(out: Path, current: Container[str]) -> None:
    """Remove the plots and tables of an earlier report that this one does not have."""
    plots = [pdf for plot in TITLES for pdf in out.glob(f"{plot}-*.pdf")]
    files = [*plots, *(pdf.with_suffix(".png") for pdf in plots)]
    files += [file for stem in OPTIONAL_TABLES for file in out.glob(f"{stem}.*")]
    for file in files:
        if file.name not in current and file.exists():
            with suppress(SodzooError):  # the user's own file, which cannot be claimed
                claim(out, [file.name])
                file.unlink()


def _report(comparisons: Sequence[Comparison], split: str, worst: int) -> dict[str, bytes | str]:
    files: dict[str, bytes | str] = {}
    tables = comparison_tables(comparisons)
    for stem, table in tables.items():
        files |= table.files(stem)
    plots = []
    for comparison in comparisons:
        figures = {plot: plot_curves(plot, comparison.dataset, comparison.scores) for plot in PLOTS}
        for plot, figure in (figures | {"cost": plot_cost(comparison)}).items():
            if figure is None:
                continue
            plots.append((TITLES[plot], png := encode_figure(figure, "png")))
            stem = f"{plot}-{comparison.dataset}"
            files |= {f"{stem}.png": png, f"{stem}.pdf": encode_figure(figure, "pdf")}

    pages = Environment(
        loader=PackageLoader("sodzoo.reports"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    pages.filters["base64"] = lambda content: b64encode(content).decode()
    galleries = [worst_cases(comparison, worst) for comparison in comparisons]
    files[PAGE] = pages.get_template(PAGE).render(
        comparisons=comparisons, split=split, tables=tables, plots=plots, galleries=galleries
    )
    return files
