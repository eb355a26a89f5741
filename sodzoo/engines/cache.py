"""Converted networks on disk. With one there, a prediction never has to import torch."""

import hashlib
import json
import os
import shutil
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from importlib.metadata import entry_points
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from safetensors import SafetensorError
from safetensors.numpy import load_file

from sodzoo.engines.graph import with_weights
from sodzoo.engines.openvino import core, ov
from sodzoo.io.arrays import Values
from sodzoo.registry import neighbours
from sodzoo.registry.plugins import LOADED_NS, added_files
from sodzoo.store.config import WEIGHTS, ModelConfig, weights_digest
from sodzoo.store.locate import bundled_models
from sodzoo.utils.cache import cache_folder
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.files import write_atomically

CACHE_BYTES = 200_000_000
GRAPH, SOURCES, IDENTITY = "graph.xml", "sources.json", "sodzoo_model"
PROCESSOR = "FULL_DEVICE_NAME", "OPTIMIZATION_CAPABILITIES", "RANGE_FOR_STREAMS"


class CacheEntry:
    """Found by a model's weights and recipe. Valid until any code behind it changes."""

    def __init__(self, folder: Path, config: ModelConfig) -> None:
        self.model = folder
        self.identity = _digest([weights_digest(folder).hexdigest(), config.recipe])
        plugins = [point.value for point in entry_points(group="sodzoo")]
        plugins += sorted(map(str, added_files))
        key = _digest([self.identity, plugins, sys.prefix, ov.__version__])
        self.folder = cache_folder() / "graphs" / key

    def read(self, weights: Mapping[str, Values] | None = None) -> Any | None:
        """The graph, with these weights in it, or else those of the model's file."""
        for read in (self._read_bundled, self._read_cached):
            # A damaged entry is one that is not there.
            with suppress(OSError, ValueError, RuntimeError, TypeError, SafetensorError):
                if (graph := read()) is not None:
                    return with_weights(graph, weights or load_file(self.model / WEIGHTS))
        return None

    def _read_bundled(self) -> Any | None:
        """Only sodzoo's own models bring a graph. Another's could do what its recipe does not."""
        if self.model not in bundled_models().values() or not (self.model / GRAPH).is_file():
            return None
        graph = core().read_model(self.model / GRAPH)
        return graph if graph.get_rt_info(IDENTITY).astype(str) == self.identity else None

    def _read_cached(self) -> Any | None:
        stamps = json.loads((self.folder / SOURCES).read_bytes())
        if stamps != _stamps(stamps):
            return None
        with suppress(OSError):
            self.folder.touch()
        return core().read_model(self.folder / GRAPH)

    def bundle(self, graph: Any) -> None:
        graph.set_rt_info(self.identity, IDENTITY)
        ov.save_model(graph, self.model / GRAPH, compress_to_fp16=False)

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


def remembered(question: Sequence[object], answer: Callable[[], bool]) -> bool:
    """What was measured once on this processor, so that every later run decides alike."""
    processor = [core().get_property("CPU", key) for key in PROCESSOR]
    path = cache_folder() / "measured" / _digest([*question, processor, ov.__version__])
    with suppress(OSError, ValueError):
        return bool(json.loads(path.read_bytes()))
    result = answer()
    with suppress(OSError, SodzooError):
        write_atomically(path, json.dumps(result).encode())
    return result


def _digest(parts: Sequence[object]) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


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
