"""A digest of a block's code, so that a run can tell that it was edited.

It is of the bytecode that was loaded, since the file may have changed since, and a notebook has
none. It follows the block's bases, helpers and constants. Comments, docstrings and other blocks in
the file do not count. Libraries count by name alone, so that upgrading them changes nothing.
"""

import dis
import hashlib
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from types import CodeType, FunctionType, MethodType, ModuleType
from typing import Any

PYTHON = sys.implementation.cache_tag  # digests compare only within one version of the bytecode
LIBRARIES = {"sodzoo", "timm", "torch", *sys.stdlib_module_names}
PLAIN = (type(None), bool, int, float, complex, str, bytes, range, slice)


def code_digest(block: Any) -> str:
    home = _package(getattr(block, "__module__", None))
    digest, waiting = hashlib.sha256(), [block]
    seen: dict[int, Any] = {}  # holds each value, so that no other gets its id
    while waiting:
        if type(value := waiting.pop()) in PLAIN:
            digest.update(f"{value!r},".encode())
        elif type(value) is tuple:
            waiting += [*value, len(value)]
        elif id(value) not in seen:
            seen[id(value)] = value
            waiting += _parts(value, home)
    return digest.hexdigest()[:16]


def _parts(value: Any, home: str) -> list[Any]:
    match value:
        case list() | tuple():
            return [*value]
        case set() | frozenset():
            return sorted(repr(each) for each in value if isinstance(each, PLAIN))
        case dict():
            return [*value.items()]
        case partial():
            return [value.func, value.args, value.keywords]
        case property():
            return [value.fget]
        case cached_property():
            return [value.func]
        case CodeType():
            # Constants are looked up, since dis does not show the names of keyword arguments.
            return [
                (x.opname, value.co_consts[x.arg or 0] if x.opcode in dis.hasconst else x.argval)
                for x in dis.get_instructions(value)
            ]
        case MethodType():
            return [value.__func__, value.__self__]
        case ModuleType():
            return [_package(value.__name__)]
        case FunctionType() if _is_own(value.__globals__.get("__name__"), home):
            return [value.__code__, value.__defaults__, value.__kwdefaults__, *_used(value, home)]
        case type() if _is_own(value.__module__, home):
            return [value.__bases__, *_members(value)]
        case type():
            return [value.__name__]
    if _is_own(type(value).__module__, home):
        return [type(value), *getattr(value, "__dict__", {}).items()]
    if hasattr(value, "tolist"):  # a tensor or an array
        return [value.tolist()]
    # Decorators such as staticmethod and torch.no_grad keep the function that they wrap.
    return [getattr(value, "__wrapped__", getattr(value, "__name__", type(value).__name__))]


def _members(owner: type) -> Iterator[tuple[str, Any]]:
    for name, member in sorted(vars(owner).items()):
        if not name.startswith("__") or (callable(member) and "annotate" not in name):
            yield name, member


def _used(function: FunctionType, home: str) -> Iterator[Any]:
    """What a function reads from its closure, its module, and the own modules that it names."""
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # an empty cell
            yield cell.cell_contents
    steps = list(_instructions(function.__code__))
    names = [step.argval for step in steps if step.opname == "LOAD_GLOBAL"]
    attributes = [step.argval for step in steps if step.opname in ("LOAD_ATTR", "LOAD_METHOD")]
    found = [function.__globals__.get(name) for name in names if not name.startswith("__")]
    modules = set()
    while found:
        yield (value := found.pop())
        if isinstance(value, ModuleType) and value not in modules and _is_own(value.__name__, home):
            modules.add(value)
            found += [vars(value).get(name) for name in attributes if not name.startswith("__")]


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    for step in dis.get_instructions(code):
        yield from _instructions(step.argval) if isinstance(step.argval, CodeType) else [step]


def _is_own(module: str | None, home: str) -> bool:
    """The block's own package, and any module that is not installed."""
    if (package := _package(module)) in LIBRARIES:
        return False
    file = getattr(sys.modules.get(package), "__file__", None) or ""
    return package == home or not {"site-packages", "dist-packages"} & {*Path(file).parts}


def _package(module: str | None) -> str:
    return (module or "").partition(".")[0]
