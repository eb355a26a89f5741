"""A plugin's manual, read from its signature and docstring."""

import inspect
import json
from dataclasses import dataclass
from typing import Any

from sodzoo.registry.plugins import TRAINING_KINDS, Entry
from sodzoo.registry.signature import REQUIRED, Option, options_of, signature_of


@dataclass(frozen=True)
class Reference:
    name: str
    kind: str
    plugin: str
    description: str
    inputs: dict[str, str]
    options: dict[str, dict[str, str]]


def first_line(entry: Entry) -> str:
    return _docstring(entry).partition("\n")[0]


def reference(entry: Entry) -> Reference:
    options = {
        name: {"type": _type(option), "default": _default(option)}
        for name, option in options_of(entry.value).items()
    }
    inputs = {} if entry.kind in TRAINING_KINDS else _inputs(entry)
    return Reference(entry.name, entry.kind, entry.plugin, _docstring(entry), inputs, options)


def _inputs(entry: Entry) -> dict[str, str]:
    signature = signature_of(entry.value)
    inputs = {
        each.name: ("a pyramid" if each.whole else "a map")
        + ("" if each.required else ", optional")
        for each in signature.inputs
    }
    if signature.rest:
        inputs["..."] = "any more"
    return inputs


def _docstring(entry: Entry) -> str:
    return inspect.cleandoc(entry.value.__doc__ or "")  # its own, never nn.Module's


def _default(option: Option) -> str:
    return "required" if option.default is REQUIRED else json.dumps(option.default, default=str)


def _type(option: Option) -> str:
    return "block" if option.takes_block else _words(option.adapter.json_schema()["prefixItems"][0])


def _words(schema: dict[str, Any]) -> str:
    """A JSON schema as a recipe's author would say it."""
    if "anyOf" in schema:
        return " or ".join(_words(each) for each in schema["anyOf"] if each.get("type") != "null")
    if "enum" in schema:
        return " or ".join(map(str, schema["enum"]))
    if "prefixItems" in schema:
        return f"[{', '.join(map(_words, schema['prefixItems']))}]"
    if schema.get("type") == "object":
        return "mapping"
    if schema.get("type") == "array":
        return f"list of {_words(schema.get('items', {}))}"
    signs = {"minimum": "≥", "exclusiveMinimum": ">", "maximum": "≤", "exclusiveMaximum": "<"}
    bounds = [f"{sign} {schema[key]:g}" for key, sign in signs.items() if key in schema]
    return " ".join([schema.get("format") or schema.get("type", "value"), *bounds])
