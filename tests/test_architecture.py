import ast
import re

from support import ROOT

import sodzoo


def imports(folder):
    """Each file below a folder, with each module of sodzoo that it imports."""
    for file in (ROOT / folder).rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                names = (
                    [each.name for each in node.names]
                    if isinstance(node, ast.Import)
                    else [node.module]
                )
                yield from ((file, name) for name in names if str(name).startswith("sodzoo"))


def test_plugins_use_only_the_public_names():
    assert {name for _, name in imports("plugins")} == {"sodzoo"}


def test_imports_point_one_way():
    assert {name.split(".")[1] for _, name in imports("sodzoo/core")} == {"core"}
    users = {
        file.relative_to(ROOT).parts[1]
        for file, name in imports("sodzoo")
        if name.startswith("sodzoo.cli")
    }
    assert users == {"cli", "__main__.py"}
    assert not [file for file, name in imports("sodzoo") if name.startswith("sodzoo.plugins")]


def test_every_public_name_is_there_and_known_to_type_checkers():
    declared = re.findall(r"import (\w+) as \1", (ROOT / "sodzoo/__init__.py").read_text())
    assert sorted(declared) == dir(sodzoo)
    assert all(getattr(sodzoo, name) for name in declared)
