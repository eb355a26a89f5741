import re

import pytest
from commands import command_lines, commands, parse

import sodzoo

PATHS = [path for path, _ in commands()]


@pytest.mark.parametrize("path", PATHS, ids=" ".join)
def test_help_ends_with_examples_that_parse(cli, path, monkeypatch):
    monkeypatch.setattr(sodzoo, "add_plugin", lambda file: None)
    examples = command_lines(cli(*path, "--help").out.partition("\nExamples:\n")[2])
    assert {parse(words) for words in examples} == {path}


@pytest.mark.parametrize("line", ["predict a --out b --sve map", "predict a", "list blcks"])
def test_a_wrong_example_would_be_noticed(line):
    with pytest.raises(Exception, match=r"--sve|out|blcks"):
        parse(["sodzoo", *line.split()])


def test_commands_are_grouped_by_task(cli):
    text = cli("--help").out
    assert re.search(r"Find objects.*predict.*Train.*finetune.*Share models.*pull", text, re.S)
    assert "Commands" not in text


def test_version(cli):
    result = cli("--version")
    assert (result.status, result.out) == (0, f"sodzoo {sodzoo.__version__}\n")


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("pre", ["predict"]),
        ("data f", ["fetch"]),
        ("predict a.jpg --vec", ["--vector"]),
        ("predict a.jpg --out a --out b --vector gp", ["gpkg"]),
        ("show lite --plugin missing.py --dia", ["--diagram"]),
    ],
)
def test_completion(cli, monkeypatch, typed, offered):
    monkeypatch.setattr(sodzoo, "add_plugin", lambda file: pytest.fail("a plugin ran"))
    monkeypatch.setenv("_SODZOO_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"sodzoo {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert cli().out.split() == offered
