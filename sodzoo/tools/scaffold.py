"""Writes a new plugin package from the files in `template`."""

import re
from pathlib import Path
from string import Template

from sodzoo.registry.plugins import registry
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.files import write_atomically
from sodzoo.utils.spelling import option

TEMPLATE = Path(__file__).with_name("template")
FILES = {
    "pyproject.toml": "pyproject.toml",
    "README.md": "README.md",
    "hooks.py": "sodzoo_${block}/__init__.py",
    "block.py": "sodzoo_${block}/block.py",
    "recipe.yaml": "sodzoo_${block}/${name}-net.yaml",
    "test.py": "tests/test_${block}.py",
}


def scaffold(name: str, folder: Path) -> dict[str, str]:
    """Returns the names that the plugin, its block and its recipe were given."""
    if not re.fullmatch(r"[a-z][a-z0-9]*([_-][a-z0-9]+)*", name):
        raise SodzooError(f"{name!r} will not do: use lower-case letters, digits, - and _")
    block = name.replace("-", "_")
    if {name, block} & {*registry().plugins, *(entry.name for entry in registry().entries)}:
        raise SodzooError(f"{name!r} is already the name of something installed; choose another")
    if folder.is_file() or any(folder.glob("[!.]*")):
        raise SodzooError(f"{folder} is not an empty folder; choose another {option('out')}")
    words = {"name": name, "block": block, "Class": block.title().replace("_", "") + "Block"}
    for source, target in FILES.items():
        text = Template((TEMPLATE / f"{source}.txt").read_text("utf-8")).substitute(words)
        write_atomically(folder / Template(target).substitute(words), text)
    return {"plugin": name, "block": block, "recipe": f"{name}-net", "folder": str(folder)}
