"""A stranger's path, with real pip and real processes."""

import os
import re
import runpy
import shutil
import subprocess
import sysconfig
import venv
from pathlib import Path

import pytest
from support import ROOT, TINY_PLUGIN, same_weights

import sodzoo
from sodzoo import SodzooError


@pytest.fixture
def shell(tmp_path):
    """Runs a script where `pip install` goes to a throwaway environment that also sees ours."""
    venv.create(environment := tmp_path / "venv")
    packages = sysconfig.get_path("purelib", vars={"base": environment})
    Path(packages, "ours.pth").write_text(
        f"import site; site.addsitedir({sysconfig.get_path('purelib')!r})"
    )
    commands = "".join(
        f'{name}() {{ python -m {name} "$@"; }}\n' for name in ("pip", "pytest", "sodzoo")
    )
    offline = {"PIP_NO_INDEX": "1", "PIP_NO_BUILD_ISOLATION": "0"}  # pip reads the latter inverted

    def run(script):
        path = f"{environment / 'bin'}{os.pathsep}{os.environ['PATH']}"
        result = subprocess.run(
            ["bash", "-euc", commands + script],
            cwd=tmp_path,
            env=os.environ | offline | {"PATH": path},
            capture_output=True,
            text=True,
        )
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout

    return run


def test_the_tutorial_runs_as_written(hub, shell, scenes, tmp_path):
    shutil.copytree(scenes, tmp_path / "scenes")
    steps = re.findall(r"```sh\n(.*?)```", (ROOT / "docs/tutorial.md").read_text(), re.S)
    output = shell("DATA=scenes OWNER=lab\n" + "".join(steps))
    assert re.search(r"^ *halo +halo +Weighs each pixel", output, re.M)
    assert "ok      recipe halo-net --variant without" in output
    assert "3 passed" in output
    assert b'"block": "halo"' in hub.repositories["lab/halo"].files()["config.json"]
    assert same_weights(tmp_path / "pulled", tmp_path / "runs/halo/best")
    assert len(list((tmp_path / "maps").iterdir())) == 4
    with pytest.raises(SodzooError, match="needs the plugin halo"):
        sodzoo.load(tmp_path / "pulled")


def test_the_example_plugin(shell, tmp_path):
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
