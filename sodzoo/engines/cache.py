"""Converted networks on disk. With one there, a prediction never has to import torch."""

import json
import os
import shutil
import sys
from collections.abc import Iterable
from contextlib import suppress
from importlib.metadata import entry_points
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sodzoo.engines.openvino import core, ov
from sodzoo.registry import neighbours
from sodzoo.registry.plugins import LOADED_NS, added_files
from sodzoo.store.config import ModelConfig, weights_digest
from sodzoo.utils.cache import cache_folder

CACHE_BYTES = 2_000_000_000
GRAPH, SOURCES = "graph.xml", "sources.json"


class CacheEntry:
    """Found by a model's weights and recipe. Valid until any code behind it changes."""

    def __init__(self, folder: Path, config: ModelConfig) -> None:
        digest = weights_digest(folder)
        plugins = [point.value for point in entry_points(group="sodzoo")]
        plugins += sorted(map(str, added_files))
        digest.update(json.dumps([config.recipe, plugins, sys.prefix, ov.__version__]).encode())
        root = cache_folder() / "graphs"
        self.folder = root / digest.hexdigest()[:32]

    def read(self) -> Any | None:
        # A damaged entry is one that is not there.
        with suppress(OSError, ValueError, RuntimeError):
            stamps = json.loads((self.folder / SOURCES).read_bytes())
            if stamps == _stamps(stamps):
                graph = core().read_model(self.folder / GRAPH)
                with suppress(OSError):
                    self.folder.touch()
                return graph
        return None

    def write(self, graph: Any, classes: Iterable[type]) -> None:
        files = _source_files(classes)
        if any(modified > LOADED_NS for modified, _ in _stamps(files).values()):
            return  # the code on disk may not be the code that ran
        # A cache that cannot be written costs time, and nothing else.
        with suppress(OSError, RuntimeError):
            self.folder.parent.mkdir(parents=True, exist_ok=True)
            _prune(self.folder.parent)
            with TemporaryDirectory(prefix=".", dir=self.folder.parent) as scratch:
                (entry := Path(scratch, "entry")).mkdir()
                ov.save_model(graph, entry / GRAPH, compress_to_fp16=False)
                (entry / SOURCES).write_text(json.dumps(_stamps(files)))
                shutil.rmtree(self.folder, ignore_errors=True)
                entry.rename(self.folder)


def _source_files(classes: Iterable[type]) -> list[str]:
    """The imported files of each class's package. Those that torch generates have no spec."""
    packages = {each.__module__.partition(".")[0] for each in classes} | {*neighbours.folders}
    modules = [m for name, m in list(sys.modules.items()) if name.partition(".")[0] in packages]
    specs = (vars(module).get("__spec__") for module in modules if module)
    return [spec.origin for spec in specs if spec and spec.has_location]


def _stamps(files: Iterable[str]) -> dict[str, list[int]]:
    return {file: [(status := os.stat(file)).st_mtime_ns, status.st_size] for file in files}  # noqa: PTH116


def _prune(root: Path) -> None:
    """Drop the entries that were used longest ago."""
    total = 0
    for entry in sorted(root.glob("[!.]*"), key=lambda entry: -entry.stat().st_mtime):
        total += sum(file.stat().st_size for file in entry.iterdir())
        if total > CACHE_BYTES:
            shutil.rmtree(entry)
