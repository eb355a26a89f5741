"""A visitor's recipe, checked, built and drawn. It may name no file on the server."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import sodzoo
from sodzoo.config.factory import Factory
from sodzoo.config.loading import load_plan
from sodzoo.config.yaml_io import RecipeError, parse_yaml
from sodzoo.utils.errors import SodzooError, unknown
from sodzoo.utils.failures import blaming

NAME = "recipe.yaml"
NO_FILES = "the page reads no files; use `sodzoo show` for a recipe that names one"


@dataclass(frozen=True)
class Drawing:
    name: str
    size: int
    parameters: int
    macs: int
    svg: bytes


def draw_recipe(text: str, scratch: Path) -> Drawing:
    with TemporaryDirectory(dir=scratch) as folder, blaming(NAME):
        _require_named_parent(text)
        (file := Path(folder, NAME)).write_text(text, "utf-8")
        try:
            return _draw(file)
        except SodzooError as error:
            raise SodzooError(str(error).replace(str(file), NAME)) from error


def _draw(file: Path) -> Drawing:
    # Here, so that only the process that builds imports torch.
    from sodzoo.nn.builder import build_plan
    from sodzoo.tools.introspection.diagram import draw_diagram
    from sodzoo.tools.introspection.summary import summarise

    plan = load_plan(file)
    with plan.recipe.origins.blame():
        for name, step in plan.steps.items():
            if _names_a_file(step.factory):
                raise RecipeError(("net", name), NO_FILES)
    summary = summarise(build_plan(plan, new=True))
    draw_diagram(summary, svg := file.with_suffix(".svg"))
    return Drawing(summary.name, summary.size, summary.parameters, summary.macs, svg.read_bytes())


def _require_named_parent(text: str) -> None:
    document, recipes = parse_yaml(text, NAME), sodzoo.list_recipes()
    parent = document.data.get("extends") if isinstance(document.data, dict) else None
    if parent is not None and parent not in recipes:
        with document.origins.blame():
            raise RecipeError(("extends",), f"{unknown('recipe', parent, recipes)} ({NO_FILES})")


def _names_a_file(value: object) -> bool:
    match value:
        case Factory():
            return _names_a_file(value.options)
        case dict():
            return any(map(_names_a_file, value.values()))
        case list() | tuple():
            return any(map(_names_a_file, value))
    return isinstance(value, Path)
