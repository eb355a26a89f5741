import pytest
from support import TINY_PLUGIN

import sodzoo
from sodzoo import SodzooError
from sodzoo.config.loading import load_plan

GATED = {"net.gate": {"block": "gate", "after": "narrow"}}


def test_a_broken_plugin_is_named_and_stops_nothing_else(
    fresh_registry, tmp_path, monkeypatch, cli
):
    (info := tmp_path / "broken-1.dist-info").mkdir()
    (info / "METADATA").write_text("Name: sodzoo-broken\nVersion: 1\n")
    (info / "entry_points.txt").write_text("[sodzoo]\nbroken = no_such_module\n")
    monkeypatch.syspath_prepend(tmp_path)
    assert "fine" in load_plan("lite").steps
    with pytest.raises(SodzooError, match=r"(?s)'gate'.*'broken'.*no_such_module"):
        load_plan("lite", GATED)
    assert "no_such_module" in cli("list", "plugins").out


def test_a_clash_is_named_and_stops_nothing_else(fresh_registry, tmp_path):
    (rival := tmp_path / "rival.py").write_text(TINY_PLUGIN.read_text())
    sodzoo.add_plugin(TINY_PLUGIN)
    sodzoo.add_plugin(rival)
    assert "fine" in load_plan("lite").steps
    with pytest.raises(SodzooError, match=r"'gate' is offered by 'tiny_plugin' .* and 'rival'"):
        load_plan("lite", GATED)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("def sodzoo_blocks", "def sodzoo_block", "unknown hook 'sodzoo_block'"),
        ("import sodzoo", "import sodzoo(", "SyntaxError"),
        ("@sodzoo.hookimpl", "", "offers nothing"),
    ],
)
def test_a_faulty_plugin_file_is_named(fresh_registry, tmp_path, old, new, message):
    (file := tmp_path / "mine.py").write_text(TINY_PLUGIN.read_text().replace(old, new))
    with pytest.raises(SodzooError, match=f"'mine'.*{message}"):
        sodzoo.add_plugin(file)
