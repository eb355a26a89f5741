import csv
import shutil
import subprocess
from importlib import import_module

import numpy as np
import pytest
from support import ROOT, photo, pixels_of, save, shape

import sodzoo
from sodzoo import SodzooError
from sodzoo.data.pair import Pair
from sodzoo.data.synthetic import write_dataset
from sodzoo.io.truth import Truth
from sodzoo.metrics.aggregate import ImageScores
from sodzoo.metrics.bootstrap import interval, resample
from sodzoo.reports.comparison import Comparison
from sodzoo.reports.methods import label_methods
from sodzoo.reports.pictures import show_errors
from sodzoo.reports.plots import encode_figure
from sodzoo.utils.table_cells import Number, rank

HOSTILE = "=SUM(<script>alert(1)</script>_50% & $x^2$ [a]|\\b λ"


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    """Two datasets that reuse names, with exact maps and shifted ones for each."""
    root = tmp_path_factory.mktemp("compare")
    for seed, name in enumerate(["EORSSD", "other_set"]):
        labels = write_dataset(root / name, train=0, test=12, size=48, seed=seed) / "test-labels"
        save(labels / "0000.png", np.zeros((48, 48), np.uint8))
        shutil.copytree(labels, root / "exact" / name)
        for label in labels.iterdir():
            save(root / "shifted" / name / label.name, np.roll(pixels_of(label), 3, 0))
    return root


@pytest.fixture(scope="module")
def report(root, tiny_run):
    methods = {HOSTILE: root / "shifted", "exact": root / "exact", "tiny": tiny_run}
    datasets = [root / "EORSSD", root / "other_set"]
    return root / "report", sodzoo.compare(
        methods,
        datasets,
        root / "report",
        published=True,
        worst=8,
        figure=["0001", "other_set/0002.jpg"],
    )


def rows_of(path):
    return list(csv.DictReader(path.read_text().splitlines()))


def test_the_scores_are_those_of_eval(report, root, tiny_run):
    _, results = report
    for name, scores in results.items():
        assert scores["tiny"] == sodzoo.evaluate(tiny_run, root / name)
        assert scores[HOSTILE] == sodzoo.evaluate_maps(
            root / "shifted" / name, root / name / "test-labels"
        )


def test_tables_mark_the_best_and_label_what_is_quoted(report):
    folder, results = report
    markdown = (folder / "scores.md").read_text()
    assert "| EORSSD | exact | **1.0000** | **0.0000** |" in markdown
    assert "| EORSSD | GSANet (quoted) | 0.9391 | 0.0053 | 0.8937 | 0.8790 |" in markdown
    assert "<script>" not in markdown
    first = rows_of(folder / "scores.csv")[0]
    assert (first["Method"], float(first["S"])) == (
        f"'{HOSTILE}",
        results["EORSSD"][HOSTILE]["s_measure"],
    )
    assert float(rows_of(folder / "differences.csv")[0]["S low"]) > 0
    assert [
        float(rows_of(folder / "empty.csv")[1][key]) for key in ("Images", "False alarms", "S")
    ] == [1, 0, 1]
    assert (folder / "pr-other_set.pdf").read_bytes().startswith(b"%PDF")
    # Only one model has a cost, so it has company only where others are quoted.
    assert [path.name for path in folder.glob("cost-*.png")] == ["cost-EORSSD.png"]


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="no pdflatex")
def test_the_latex_tables_compile(report, tmp_path):
    floats = "".join(path.read_text() for path in report[0].glob("*.tex"))
    preamble = r"\documentclass[twocolumn]{article}\usepackage{booktabs,adjustbox,graphicx}"
    references = r"Table~\ref{tab:comparison} and figure~\ref{fig:comparison}."
    (tmp_path / "paper.tex").write_text(
        f"{preamble}\\begin{{document}}{references}\n{floats}\\end{{document}}"
    )
    shutil.copy(report[0] / "figure.pdf", tmp_path)
    command = ["pdflatex", "-halt-on-error", "-no-shell-escape", "paper.tex"]
    result = subprocess.run(
        command, cwd=tmp_path, capture_output=True, errors="replace", check=False
    )
    assert result.returncode == 0, result.stdout
    assert "Overfull" not in result.stdout
    assert "Float too large" not in result.stdout
    labels = (tmp_path / "paper.aux").read_text()
    assert labels.count(r"\newlabel{tab:comparison") == 6
    assert r"\newlabel{fig:comparison}" in labels


def test_the_main_table_has_costs_and_the_datasets_side_by_side(report, tiny_run):
    folder, results = report
    rows = {row["Method"]: row for row in rows_of(folder / "table.csv")}
    tiny, config = rows["tiny"], sodzoo.load(tiny_run).config
    for dataset, scores in results.items():
        assert float(tiny[f"{dataset} mean E"]) == scores["tiny"]["e_mean"]
    assert float(tiny["Params (M)"]) == config.parameters / 1e6
    assert float(tiny["Speed (img/s)"]) > 0
    assert (rows["exact"]["MACs (G)"], rows["GSANet"]["other_set S"]) == ("", "")
    assert "GSANet paper" in rows["GSANet"]["Note"]
    assert "Measured on only 12 images of EORSSD" in (folder / "table.md").read_text()
    latex = (folder / "table.tex").read_text()
    assert r"\begin{table*}" in latex
    assert r"$F_{\beta}^{\mathrm{max}}$$\uparrow$" in latex


def test_each_dataset_has_its_own_model_and_tta_reaches_it(cli, root, tiny_run, tmp_path):
    methods = f"Ours@eorssd={tiny_run.folder}", f"Ours@other_set={root}/exact"
    data = "--data", root / "EORSSD", "--data", root / "other_set"
    options = "--tta", "--columns", "mae,gmacs", "--label", "tab:mine", "--worst", 0
    results = cli("compare", *methods, *data, *options, "--out", tmp_path, "--json").json
    assert results["EORSSD"]["Ours"] == sodzoo.evaluate(tiny_run, root / "EORSSD", tta=True)
    (row,) = rows_of(tmp_path / "table.csv")
    assert list(row) == ["Method", "MACs (G)", "EORSSD MAE", "other_set MAE"]
    assert float(row["MACs (G)"]) == 4 * sodzoo.load(tiny_run).config.macs / 1e9
    assert float(row["other_set MAE"]) == 0
    assert r"\label{tab:mine}" in (tmp_path / "table.tex").read_text()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"columns": ["fmax"]}, "did you mean 'f_max'"),
        ({"figure": ["00011"]}, "unknown image '00011'; did you mean"),
        ({"label": "a}b"}, "will not do in LaTeX"),
        ({"published": ["GSANt"]}, "did you mean 'gsanet'"),
    ],
)
def test_a_wrong_choice_shows_before_any_model_is_loaded(root, tmp_path, options, message):
    (weightless := tmp_path / "model").mkdir()
    shutil.copy(ROOT / "hub/lite-eorssd/config.json", weightless)
    with pytest.raises(SodzooError, match=message):
        sodzoo.compare([weightless], root / "EORSSD", tmp_path / "report", **options)


@pytest.mark.skipif(not shutil.which("chromium"), reason="no chromium")
def test_the_page_stands_alone_and_its_gallery_sorts(report):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page, fetched = browser.new_page(viewport={"width": 1280, "height": 800}), []
        page.on("request", lambda request: fetched.append(request.url))
        page.on("dialog", lambda _: fetched.append("a script ran"))
        page.goto(address := (report[0] / "report.html").as_uri())
        assert fetched == [address]
        assert page.evaluate("document.documentElement.scrollWidth") <= 1280

        gallery = page.locator(".gallery").first
        assert gallery.locator("tbody tr").first.locator("img").count() == 2 + 3
        for column, heading in [(1, "Image"), (3, HOSTILE)]:
            cells = gallery.locator(f"tbody td:nth-child({column})")
            before = cells.all_inner_texts()
            assert before != sorted(before)
            for reverse in (False, True):
                gallery.locator("button", has_text=heading).click()
                assert cells.all_inner_texts() == sorted(before, reverse=reverse)


def test_the_command_labels_methods_and_reads_quoted_rows(cli, root, tmp_path):
    (quoted := tmp_path / "quoted.yaml").write_text("eorssd: {Theirs: {mae: 0.5}}")
    arguments = "compare", root / "exact", f"moved={root}/shifted/EORSSD", "--data", root / "EORSSD"
    arguments += "--out", tmp_path, "--quoted", quoted
    assert list(cli(*arguments, "--json").json["EORSSD"]) == ["exact", "moved"]
    assert rows_of(tmp_path / "scores.csv")[-1]["Method"] == "Theirs (quoted)"
    quoted.write_text("eorssd: {Theirs: {fmax: 0.5}}")
    assert "quoted.yaml:1: eorssd.Theirs.fmax: unknown measure" in cli(*arguments).err


def test_one_set_of_maps_is_not_scored_against_two_datasets(root, tmp_path):
    with pytest.raises(SodzooError, match="has no subfolder EORSSD"):
        sodzoo.compare([root / "exact/other_set"], [root / "EORSSD", root / "other_set"], tmp_path)


def test_a_report_replaces_no_other_file(root, tmp_path):
    (tmp_path / "scores.tex").write_text("mine")
    with pytest.raises(SodzooError, match=r"would replace .*scores\.tex"):
        sodzoo.compare([root / "exact"], root / "EORSSD", tmp_path)
    assert (tmp_path / "scores.tex").read_text() == "mine"


def test_labels_take_as_much_path_as_they_need():
    assert list(label_methods(["a/run/best", "b/run/best", "c/maps.zip"])) == [
        "a/run/best",
        "b/run/best",
        "maps",
    ]


def test_intervals_have_the_normal_width_and_pairing_cancels_shared_noise():
    values = np.random.default_rng(0).normal(0.5, 0.1, 400)
    first, second = (
        resample([ImageScores("", {"mae": value}, np.zeros((4, 256)), False) for value in each])[
            "mae"
        ]
        for each in (values, values + 0.002)
    )
    reach = 1.96 * values.std() / 20
    assert interval(first) == pytest.approx(
        (values.mean() - reach, values.mean() + reach), abs=1e-3
    )
    assert interval(second - first) == pytest.approx((0.002, 0.002))


def test_ties_as_printed_share_a_mark():
    rank(column := [Number(x) for x in (0.01001, 0.01002, 0.03, 0.02)], lowest_wins=True)
    assert [number.rank for number in column] == [1, 1, None, 2]


def test_false_positives_are_red_and_misses_blue():
    errors = show_errors(~shape() * 0.8, Truth(shape(), None))
    assert (errors[shape()].argmax(1) == 2).all()
    assert (errors[~shape()].argmax(1) == 0).all()


def test_an_old_folder_keeps_nothing_of_the_earlier_report(report, root, tmp_path):
    folder = shutil.copytree(report[0], tmp_path / "report")
    shutil.move(folder / "cost-EORSSD.pdf", folder / "cost-for-the-paper.pdf")
    sodzoo.compare([root / "exact"], root / "EORSSD", folder, worst=0)
    sodzoo.compare([root / "exact"], root / "EORSSD", tmp_path / "new", worst=0)
    old, new = ({path.name for path in each.iterdir()} for each in (folder, tmp_path / "new"))
    assert old == new | {"cost-for-the-paper.pdf"}
    (folder / "figure.pdf").write_text("mine now")
    sodzoo.compare([root / "exact"], root / "EORSSD", folder, worst=0)
    assert (folder / "figure.pdf").read_text() == "mine now"


def test_a_method_has_one_colour_in_every_plot(root, tiny_run, tmp_path, monkeypatch):
    def encode(figure, kind):
        legend = figure.axes[0].get_legend()
        for text, mark in zip(legend.get_texts(), legend.legend_handles, strict=True):
            if text.get_text() == "tiny":
                colours.append(mark.get_color())
        return encode_figure(figure, kind)

    colours, methods = [], {"exact": root / "exact", "tiny": tiny_run}
    monkeypatch.setattr(import_module("sodzoo.reports.writing"), "encode_figure", encode)
    sodzoo.compare(methods, root / "EORSSD", tmp_path, published=True, worst=0, columns="mae")
    assert colours == colours[:1] * 8


def test_unlabelled_pixels_have_a_key_and_plain_pictures_are_not_decoded(tmp_path, monkeypatch):
    save(tmp_path / "data/images/a.png", photo())
    save(tmp_path / "maps/a.png", shape())
    mask = shape().astype(np.uint8)
    mask[:3] = 9
    save(tmp_path / "data/masks/a.png", mask)
    data = sodzoo.Dataset(tmp_path / "data", ignore=9)
    sodzoo.compare([tmp_path / "maps"], data, tmp_path / "report", figure="a")
    assert 'class="key unlabelled"' in (tmp_path / "report/report.html").read_text()
    assert "Unlabelled pixels are grey" in (tmp_path / "report/figure.tex").read_text()
    monkeypatch.setattr(Pair, "open_image", None)
    assert Comparison("data", data.scoring_pairs("test"), {}).pairs


def test_a_quoted_methods_own_maps_share_its_row_and_a_metric_plugin_is_a_column(root, tmp_path):
    (quoted := tmp_path / "quoted.yaml").write_text("other_set: {Net: {s_measure: 0.5, gmacs: 7}}")
    columns = ["gmacs", "s_measure", "boundary_iou"]
    sodzoo.compare(
        {"Net": root / "exact"},
        root / "other_set",
        tmp_path / "out",
        quoted=quoted,
        columns=columns,
    )
    (row,) = rows_of(tmp_path / "out/table.csv")
    figures = [float(row[key]) for key in ("MACs (G)", "other_set S", "other_set boundary_iou")]
    assert figures == pytest.approx([7, 1, 1])
    assert row["Note"] == "Quoted from its publication."
