"""What MkDocs needs to build the Python reference from the docstrings."""

from typing import Any

import griffe

import sodzoo

PLACEHOLDER = "<!-- every public name -->"


def on_page_markdown(markdown: str, **_: Any) -> str:
    names = sorted(sodzoo.__all__)
    sections = {
        "Functions": [name for name in names if name.islower()],
        "Classes and types": [name for name in names if not name.islower()],
    }
    parts = []
    for heading, members in sections.items():
        parts += [f"## {heading}", *(f"::: sodzoo.{name}" for name in members)]
    return markdown.replace(PLACEHOLDER, "\n\n".join(parts))


class ExamplesAsCode(griffe.Extension):
    """Griffe reads `>>>` as code only under the plural heading."""

    def on_instance(self, *, obj: griffe.Object, **_: Any) -> None:
        if obj.docstring:
            obj.docstring.value = obj.docstring.value.replace("\nExample:\n", "\nExamples:\n")
