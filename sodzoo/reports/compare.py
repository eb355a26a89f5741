"""Compares methods on datasets."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from sodzoo.config.validation import as_list
from sodzoo.data.dataset import Dataset
from sodzoo.evaluation.models import for_dataset
from sodzoo.evaluation.overlap import TEST_IMAGES, caveat_for, common_pairs, public_names
from sodzoo.inference.model import as_model
from sodzoo.metrics.aggregate import Scores
from sodzoo.metrics.names import WEIGHTED_F
from sodzoo.reports.columns import check_columns, scoring_for
from sodzoo.reports.comparison import Comparison
from sodzoo.reports.costs import measure_costs
from sodzoo.reports.figure import figure_files, find_examples
from sodzoo.reports.headings import COSTS, PAPERS_EIGHT, latex_label
from sodzoo.reports.main_table import main_table
from sodzoo.reports.methods import (
    Method,
    Methods,
    Sources,
    assign_methods,
    holds_maps,
    predicted_maps,
    saved_maps,
    stored_configs,
)
from sodzoo.reports.quoted import read_quoted
from sodzoo.reports.tables import comparison_tables
from sodzoo.reports.writing import write_report
from sodzoo.utils.choices import EngineName, Precision, Split, check_choice
from sodzoo.utils.console import console
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.files import PathLike

Data = PathLike | Dataset


def compare(
    methods: Methods,
    data: Data | Sequence[Data],
    out: PathLike,
    *,
    split: Split = "test",
    published: bool | Sequence[str] = False,
    quoted: PathLike | None = None,
    columns: Sequence[str] | None = None,
    label: str = "comparison",
    figure: Sequence[str] = (),
    figure_errors: bool = False,
    tta: bool = False,
    weighted_f: bool = False,
    worst: int = 24,
    device: str = "auto",
    precision: Precision = "auto",
    engine: EngineName = "auto",
) -> dict[str, dict[str, Scores]]:
    """Write a page, and a paper's tables and figures, that compare models and saved maps.

    Args:
        methods: Models, torch modules and folders of maps, or a dict of them by label. A method
            with a model for each dataset is a dict in turn:
            `{"Ours": {"EORSSD": "runs/a", "ORSSD": "runs/b"}}`.
        data: One dataset or several: folders, zips or `Dataset`s.
        out: The folder for the report.
        split: `test`, or `val` for the images that every model's training set aside.
        published: Quote the published scores on EORSSD and ORSSD: all, or those of these methods.
        quoted: A YAML file of more rows to quote.
        columns: Those of the main table: keys of `Scores`, metric plugins, `mparams`, `gmacs` and
            `images_per_s`. By default, the three costs and the eight measures of the papers.
        label: For LaTeX, in which the main table is `tab:LABEL` and the figure `fig:LABEL`.
        figure: The images of the qualitative figure, as in `["0244", "ORSSD/0063"]`.
        figure_errors: In that figure, colour false positives red and misses blue.
        tta: Average the logits of four flips, for every model.
        weighted_f: Also measure weighted F, which is slow.
        worst: How many of the worst cases the gallery shows.
        device: `auto`, `cpu`, `cuda`, `cuda:1` or `mps`.
        precision: `fp32`, `bf16`, `fp16` or `int8`. `auto` is the fastest that keeps the score.
        engine: What runs the network. `auto` is the fastest for the device.

    Returns:
        The scores by dataset and method.

    Example:
        >>> scores = sodzoo.compare({"ours": "lite-eorssd"}, "data", "report", columns=["mae"])
    """
    check_choice("split", split, Split)
    label = latex_label(label)
    added = [WEIGHTED_F] if weighted_f else []
    columns = check_columns(as_list(columns or [*COSTS, *PAPERS_EIGHT, *added]), COSTS)
    scoring = scoring_for([*columns, *added], COSTS)
    given = [data] if isinstance(data, str | os.PathLike | Dataset) else data
    datasets = {dataset.name: dataset for dataset in map(Dataset.of, given)}
    if not (methods and datasets) or len(datasets) < len(given):
        raise SodzooError(
            "give at least one method and one dataset, and no two datasets of one name"
        )
    assigned = assign_methods(methods, list(datasets))
    comparisons = _comparisons(datasets, assigned, split, published, quoted)

    # A missing map or image should be found before any model has run.
    examples = find_examples(list(comparisons.values()), [*map(str, as_list(figure))])
    saved = {
        (name, dataset): saved_maps(source, dataset, comparisons[dataset].pairs, alone=len(of) == 1)
        for name, sources in assigned.items()
        for source, of in sources.items()
        if holds_maps(source)
        for dataset in of
    }

    def add_model(name: str, position: int, source: Method, of: Sequence[str]) -> None:
        model = as_model(source, device=device, precision=precision, engine=engine)
        for dataset in of:
            comparison, predictor = comparisons[dataset], for_dataset(model, datasets[dataset])
            maps = predicted_maps(predictor, comparison.pairs, Path(mkdtemp(dir=scratch)), tta=tta)
            result = comparison.add(name, position, maps, scoring)
            result.caveat = caveat_for(model.config, datasets[dataset], split)
            if result.caveat:
                console.print(f"Note: {name} on {dataset}. {result.caveat.note}")
        # Last, since timing may change the engine, and the scores should be those of `eval`.
        costs = measure_costs(model, columns, tta=tta)
        for result in (comparisons[dataset].results[name] for dataset in of):
            result.costs, result.timed_with = costs

    with TemporaryDirectory() as scratch:
        for position, (name, sources) in enumerate(assigned.items()):
            for source, of in sources.items():
                if not holds_maps(source):
                    add_model(name, position, source, of)
                    continue
                for dataset in of:
                    maps = saved[name, dataset]
                    comparisons[dataset].add(name, position, maps, scoring)
        compared = list(comparisons.values())
        remarks = {
            "Scored on validation images.": split == "val",
            "Models average four flips, which their MACs and speed include.": tta,
        }
        remark = " ".join(text for text, applies in remarks.items() if applies)
        tables = {"table": main_table(compared, columns, remark), **comparison_tables(compared)}
        for stem, table in tables.items():
            table.label = f"tab:{label}" if stem == "table" else f"tab:{label}-{stem}"
        drawn = figure_files(examples, [*assigned], label, errors=figure_errors) if examples else {}
        write_report(Path(out), compared, tables, drawn, split, worst)
    return {dataset: comparison.scores for dataset, comparison in comparisons.items()}


def _comparisons(
    datasets: Mapping[str, Dataset],
    assigned: Mapping[str, Sources],
    split: Split,
    published: bool | Sequence[str],
    quoted: PathLike | None,
) -> dict[str, Comparison]:
    if (published or quoted) and split != "test":
        raise SodzooError("quoted scores are for the test split")
    public = {name: public_names(dataset) for name, dataset in datasets.items()}
    chosen = published if isinstance(published, bool) else as_list(published)
    rows = read_quoted(public, chosen, Path(quoted) if quoted else None)
    comparisons = {}
    for name, dataset in datasets.items():
        scored = (
            each for sources in assigned.values() for each, of in sources.items() if name in of
        )
        pairs = common_pairs(stored_configs(scored), dataset, split)
        is_part = split == "test" and any(len(pairs) < TEST_IMAGES[each] for each in public[name])
        comparisons[name] = Comparison(name, pairs, rows[name], is_whole=not is_part)
    return comparisons
