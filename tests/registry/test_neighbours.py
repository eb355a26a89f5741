import sys

import pytest

import sodzoo
from sodzoo.registry import neighbours

PLUGIN = """
import colorsys
import sodzoo
from paper.net import HALF

def half(progress, epoch):
    import paper_tools
    return HALF * paper_tools.ONE * colorsys.ONE_THIRD * 3

@sodzoo.hookimpl
def sodzoo_schedules():
    return {"half": half}
"""


@pytest.fixture
def write(fresh_registry, tmp_path):
    def plugin(name):
        (tmp_path / name / "paper").mkdir(parents=True)
        files = {f"{name}.py": PLUGIN, "paper/net.py": "from paper_sizes import HALF"}
        files |= {"paper_sizes.py": "HALF = 0.5", "paper_tools.py": "ONE = 1"}
        for file, text in (files | {"colorsys.py": "", "paper_unused.py": ""}).items():
            (tmp_path / name / file).write_text(text)
        return tmp_path / name / f"{name}.py"

    yield plugin
    for name in [name for name in sys.modules if name.partition(".")[0] in neighbours.folders]:
        del sys.modules[name]
    neighbours.folders.clear()


def test_a_plugin_imports_its_neighbours_and_hides_nothing_installed(write, capsys):
    path = [*sys.path]
    sodzoo.add_plugin(write("first"))
    assert sys.modules["sodzoo_plugin_first"].half(0, 0) == pytest.approx(0.5)
    assert "`import colorsys` gives" in capsys.readouterr().err
    assert sys.path == path
    with pytest.raises(ImportError):
        __import__("paper_unused")


def test_two_plugins_neighbours_of_one_name_are_refused(write):
    sodzoo.add_plugin(write("first"))
    with pytest.raises(sodzoo.SodzooError, match=r"'second'.*another plugin imports 'paper.*first"):
        sodzoo.add_plugin(write("second"))
