"""A stranger's path, with real pip and real processes."""

import re
import runpy
import shutil

import pytest
from commands import throwaway_shell
from support import ROOT, TINY_PLUGIN


def test_the_example_plugin(tmp_path):
    shell = throwaway_shell(tmp_path)
    shutil.copytree(ROOT / "examples/sodzoo-aspp", tmp_path / "aspp")
    output = shell("pip install ./aspp && sodzoo plugin check aspp && pytest aspp/tests")
    assert re.findall(r"^ok +(.*)", output, re.M) == [
        "block aspp",
        "loss tversky",
        "recipe deeplab",
    ]


def test_the_hand_written_example(capsys):
    runpy.run_path(str(ROOT / "examples/own_network.py"), run_name="__main__")
    assert "[2, 1, 200, 300]" in capsys.readouterr().out


def test_check_reports_each_fault_and_goes_on(fresh_registry, cli, tmp_path):
    faulty = TINY_PLUGIN.read_text().replace("self.conv(x).sigmoid()", "2")
    (file := tmp_path / "faulty.py").write_text(faulty)
    result = cli("plugin", "check", file)
    assert result.status == 1
    assert re.search(r"FAILED  block gate: .*conv.weight has no finite gradient", result.out)
    assert "ok      backbone tiny" in result.out


@pytest.mark.parametrize(
    ("name", "message"),
    [("../up", "will not do"), ("lam", "already the name"), ("taken", "not an empty folder")],
)
def test_new_refuses(cli, tmp_path, monkeypatch, name, message):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "taken/work").mkdir(parents=True)
    assert message in cli("plugin", "new", name).err
    assert [path.name for path in tmp_path.rglob("*")] == ["taken", "work"]
