import io
import subprocess
import sys
from functools import partial
from xml.etree import ElementTree

import pytest
from support import TINY, pixels_of

import sodzoo
from sodzoo.cli import main
from sodzoo.config.loading import load_plan
from sodzoo.tools import demo


def test_train_predict_and_eval_agree(cli, scenes, tmp_path):
    run, maps = tmp_path / "run", tmp_path / "maps"
    trained = cli("train", TINY, "--data", scenes, "--out", run, "--variant", "wide", "--json").json
    assert trained["best"] == str(run / "best")
    written = cli("predict", scenes / "test-images", "--model", run, "--out", maps, "--json").json
    assert len(written["written"]) == 4
    direct = cli("eval", "--data", scenes, "--model", run, "--record", "--json").json
    assert direct == cli("eval", "--pred", maps, "--gt", scenes / "test-labels", "--json").json
    assert (
        f"| scenes test | 4 | {direct['s_measure']:.4f} |" in (run / "best/README.md").read_text()
    )


@pytest.mark.parametrize(
    ("what", "name"),
    [
        ("blocks", "spfm"),
        ("backbones", "timm"),
        ("losses", "ssim"),
        ("recipes", "ieam"),
        ("plugins", "gsanet"),
        ("models", "lite-eorssd"),
    ],
)
def test_list(cli, what, name):
    assert name in [row["name"] for row in cli("list", what, "--json").json]
    assert name in cli("list").out


def test_show_counts_parameters_and_macs(cli):
    shown = cli("show", "gsanet", "--set", "input.size=256", "--json").json
    assert shown["parameters"] == 49_460_806
    assert shown["macs"] == pytest.approx(11.3e9, rel=0.01)
    assert shown["nodes"][0]["shapes"] == [[64, 64, 64], [128, 32, 32], [320, 16, 16], [512, 8, 8]]


def test_show_prints_a_models_recipe_that_builds_it_again(cli, tiny_run, tmp_path):
    (file := tmp_path / "again.yaml").write_text(cli("show", tiny_run.folder, "--yaml").out)
    assert load_plan(file).dump() == load_plan(TINY, {"train.epochs": 30}).dump()


def test_show_describes_a_block_from_its_signature(cli):
    shown = cli("show", "gate", "--json").json
    assert shown["options"] == {"kernel": {"type": "integer > 0", "default": "7"}}
    assert "bilinear or transposed" in cli("show", "top_down").out


def test_a_diagram_holds_every_node_and_keeps_names_as_text(cli, tmp_path):
    file = tmp_path / "net.svg"
    assert cli("show", TINY, "--set", "name=<script>$x_$", "--diagram", file).status == 0
    text = " ".join(ElementTree.parse(file).getroot().itertext())
    for shown in [
        "<script>$x_$",
        "backbone: tiny",
        "narrow: conv",
        "decoded: top_down",
        "bce + iou",
    ]:
        assert shown in text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("show gsnet", "did you mean 'gsanet'"),
        ("show gsanet --variant nospfm", "did you mean 'no-spfm'"),
        ("show missing.yaml", "cannot read missing.yaml"),
        ("show lite --plugin missing.py", "missing.py"),
        ("train lite --out run", "give either --data"),
        ("train lite --data nowhere --out run", "nowhere is missing"),
        ("predict a.jpg --out maps --model lite-eorsd", "did you mean 'lite-eorssd'"),
        ("eval --pred maps", "--pred and --gt go together"),
    ],
)
def test_a_mistake_exits_2_with_a_message(cli, tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    result = cli(*arguments.split(), "--json")
    assert (result.status, result.out) == (2, "")
    assert message in result.err
    assert not list(tmp_path.iterdir())


def test_the_demo_learns_and_spares_other_files(cli, tmp_path, monkeypatch):
    monkeypatch.setattr(demo, "SIZE", 64)
    monkeypatch.setattr(demo, "load", partial(sodzoo.load, engine="torch"))
    for setting, value in {"input.size": 64, "train.epochs": 3, "train.validate_every": 3}.items():
        monkeypatch.setitem(demo.OVERRIDES, setting, value)
    # A blank map scores under 0.5.
    assert cli("demo", "--out", tmp_path / "demo", "--json").json["s_measure"] > 0.8
    assert pixels_of(tmp_path / "demo/sheet.png").shape == (4 * 68, 8 * 68, 3)
    (tmp_path / "run").mkdir()
    assert "would replace" in cli("demo", "--out", tmp_path).err


def test_help_and_scoring_maps_import_no_torch(scenes):
    labels = scenes / "test-labels"
    for arguments in [["--help"], ["eval", "--pred", labels, "--gt", labels]]:
        command = [sys.executable, "-X", "importtime", "-m", "sodzoo", *arguments]
        imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
        assert " typer" in imports
        assert " torch" not in imports


@pytest.mark.parametrize(
    ("arguments", "flag"),
    [
        ("predict a.jpg --model a --out maps --model=b", "--model"),
        ("train lite --out a --seed 1 --out b", "--out"),
        ("push a ./b --private --public", "--private/--public"),
        ("data check a --bands 1 --bands 2", "--bands"),
    ],
)
def test_a_repeated_option_is_never_dropped(cli, arguments, flag):
    result = cli(*arguments.split())
    assert (result.status, result.err) == (
        2,
        f"error: {flag} is given 2 times, but takes one value\n",
    )


def test_options_that_lose_nothing_may_be_repeated(cli):
    arguments = "--set", "name=twice", "--set", "input.size=48", "--json", "--json"
    assert cli("show", TINY, *arguments).json["size"] == 48


def test_output_can_be_redirected_in_cp1252(monkeypatch):
    def printed(*arguments):
        monkeypatch.setattr(sys, "stdout", stream := io.TextIOWrapper(io.BytesIO(), "cp1252"))
        with pytest.raises(SystemExit, match="0"):
            main(["show", *map(str, arguments)])
        stream.flush()
        return stream.buffer.getvalue()

    assert b"eem: a block" in printed("eem")
    assert rb"\u8239" in printed(TINY, "--set", "name=船")
    assert "name: 船" in printed(TINY, "--set", "name=船", "--yaml").decode()
