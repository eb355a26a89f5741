"""YAML read as plain data, remembering where each value was written."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path
from typing import Any, TextIO

from ruamel.yaml import YAML, MappingNode, SequenceNode
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from sodzoo.utils import limits
from sodzoo.utils.errors import SodzooError

Place = tuple[str, ...]


class RecipeError(SodzooError):
    """Something wrong at a place in a recipe. `Origins.blame` adds the file and line."""

    def __init__(self, place: Place, problem: str) -> None:
        super().__init__(f"{'.'.join(place)}: {problem}" if place else problem)
        self.place = place


class Origins(dict[Place, str]):
    """Who wrote each place: a file and line, or an override."""

    def of(self, place: Place) -> str:
        while place and place not in self:
            place = place[:-1]
        return self.get(place, "recipe")

    def rewritten(self, place: Place, origin: str) -> None:
        for inner in [known for known in self if known[: len(place)] == place]:
            del self[inner]
        self[place] = origin

    @contextmanager
    def blame(self) -> Iterator[None]:
        try:
            yield
        except RecipeError as mistake:
            raise SodzooError(f"{self.of(mistake.place)}: {mistake}") from mistake


@dataclass
class Document:
    data: Any
    origins: Origins = field(default_factory=Origins)


def read_yaml(path: Path) -> Document:
    try:
        with path.open("rb") as file:
            return parse_yaml(file.read(limits.RECIPE_BYTES + 1), str(path))
    except OSError as error:
        raise SodzooError(f"cannot read {path}: {error.strerror}") from error


def parse_yaml(text: bytes | str, name: str) -> Document:
    if len(text) > limits.RECIPE_BYTES:
        raise SodzooError(f"{name} is over the limit of {limits.RECIPE_BYTES:,} bytes for a recipe")
    try:
        text = text if isinstance(text, str) else text.decode(json.detect_encoding(text))
        text = text.replace("\N{NO-BREAK SPACE}", " ")  # as pasted from a web page
        # Counted before any value is made, since aliases can expand without end.
        tree = YAML(typ="safe", pure=True).compose(text)
        lines = list(islice(_lines(tree, (), 0), limits.RECIPE_VALUES + 1))
        if len(lines) > limits.RECIPE_VALUES:
            raise SodzooError(f"{name} expands past the limit of {limits.RECIPE_VALUES:,} values")
        data = YAML(typ="safe", pure=True).load(text)
    except RecursionError:
        raise SodzooError(f"{name} nests past the limit of {limits.RECIPE_DEPTH} levels") from None
    except MarkedYAMLError as error:
        raise SodzooError(_syntax_error(error, name)) from error
    except (YAMLError, ValueError, TypeError) as error:
        raise SodzooError(f"{name} is not YAML in UTF-8 or UTF-16: {error}") from error
    origins = Origins({place: f"{name}:{line + 1}" for place, line in lines})
    origins[()] = name
    return Document(_unshared(data), origins)


def write_yaml(data: Any, stream: TextIO) -> None:
    yaml = YAML(typ="safe", pure=True)
    yaml.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
    yaml.dump(data, stream)


def _lines(node: Any, place: Place, line: int) -> Iterator[tuple[Place, int]]:
    if len(place) > limits.RECIPE_DEPTH:
        raise RecursionError
    yield place, line
    if isinstance(node, MappingNode):
        for key, value in node.value:
            if not isinstance(key.value, str):
                raise MarkedYAMLError(problem="a key must be a name", problem_mark=key.start_mark)
            yield from _lines(value, (*place, key.value), key.start_mark.line)
    elif isinstance(node, SequenceNode):
        for index, item in enumerate(node.value):
            yield from _lines(item, (*place, str(index)), item.start_mark.line)


def _unshared(data: Any) -> Any:
    """Copy what aliases share, so that an override changes one place only."""
    if isinstance(data, dict):
        return {str(key): _unshared(value) for key, value in data.items()}
    return [_unshared(item) for item in data] if isinstance(data, list) else data


def _syntax_error(error: MarkedYAMLError, name: str) -> str:
    problem = str(error.problem)
    if "but got '['" in problem:
        problem += '; put a slice in quotes, as in "backbone[1:]"'
    elif "'\\t'" in problem:
        problem += "; indent with spaces, not tabs"
    return f"{name}:{error.problem_mark.line + 1}: {problem}"
