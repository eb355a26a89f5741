"""Picks the engine that finishes a job soonest, counting the time to prepare it."""

import ctypes
import sys
import threading
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sodzoo.engines.base import Engine
from sodzoo.store.config import WEIGHTS, ModelConfig
from sodzoo.utils.choices import EngineName, Precision, check_choice
from sodzoo.utils.console import console
from sodzoo.utils.errors import SodzooError

if TYPE_CHECKING:
    from sodzoo.engines.plain_module import AnyNetwork
    from sodzoo.engines.snapshot import Snapshot

# A conversion quicker than this is repaid by the next process alone, which need not import torch.
TORCH_IMPORT_SECONDS = 1.5
# Estimates that no GPU has checked: a graph costs a few calls, and torch.compile about a minute.
GRAPH_IMAGES, COMPILE_MACS = 8, 3e15


class EngineSelector:
    """The engines of one model, each made when a job first calls for it."""

    def __init__(
        self,
        network: Callable[[], "AnyNetwork"],
        config: ModelConfig,
        folder: Path | None,
        device: str,
        precision: Precision,
        wanted: EngineName,
    ) -> None:
        check_choice("engine", wanted, EngineName)
        check_choice("precision", precision, Precision)
        self.network, self.config, self.precision, self.wanted = network, config, precision, wanted
        self.device = _resolve_device(device, wanted)
        self.made: dict[tuple[str, bool], Engine] = {}
        self.images, self.lock = 0, threading.Lock()
        self.snapshot: Snapshot | None = None
        self.is_saved = folder is not None
        self.graph: Any = None
        self.entry = None
        if (
            folder
            and (folder / WEIGHTS).is_file()
            and self.device == "cpu"
            and wanted in ("auto", "openvino")
        ):
            from sodzoo.engines.cache import CacheEntry

            self.entry = CacheEntry(folder, config)
            self.graph = self.entry.read()
        if folder is None and wanted not in ("auto", "torch"):
            self.watch()

    def watch(self) -> None:
        """Someone else holds the network, so from now on each job checks it for edits."""
        from sodzoo.engines.snapshot import Snapshot

        self.snapshot = self.snapshot or Snapshot(self.network())

    def _drop_stale_engines(self) -> None:
        if self.snapshot and not self.snapshot.is_current():
            self.is_saved, self.graph, self.entry, self.made = False, None, None, {}
            self.snapshot = None
            if self.wanted not in ("auto", "torch"):  # torch sees every edit for itself
                self.watch()

    def for_job(self, images: int) -> Engine:
        with self.lock:
            self._drop_stale_engines()
            self.images += images
            name = self._fastest() if self.wanted == "auto" else self.wanted
            if (key := (name, images == 1 and name != "torch")) not in self.made:
                self.made[key] = self._make_or_fall_back(*key)
                if self.snapshot:  # an engine may move the weights or reorder their memory
                    self.snapshot = None
                    self.watch()
            return self.made[key]

    def _fastest(self) -> str:
        macs = self.config.macs
        if not self.is_saved:
            return "torch"
        if self.device.startswith("cuda"):
            fuse = self.images * macs > COMPILE_MACS
            return "compile" if fuse else "cuda-graph" if self.images >= GRAPH_IMAGES else "torch"
        if self.device != "cpu" or self.precision == "fp16":
            return "torch"
        # In seconds, fitted to the built-in recipes on two cores.
        converting, saved = 0.8 + self.config.parameters / 15e6, self.images * (0.005 + macs / 6e11)
        worthwhile = self.graph is not None or converting < max(saved, TORCH_IMPORT_SECONDS)
        return "openvino" if worthwhile else "torch"

    def _make_or_fall_back(self, name: str, single: bool) -> Engine:
        if name != "torch":
            try:
                return self._openvino(single) if name == "openvino" else self._torch(name, single)
            except Exception as error:  # converters and compilers raise all kinds
                cause = next(iter(str(error).strip().splitlines()), type(error).__name__)
                self.wanted = (
                    "cuda-graph" if name == "compile" and "cuda" in self.device else "torch"
                )
                console.print(
                    f"Running on {self.wanted}, since {name} cannot take this network: {cause}"
                )
                return self._make_or_fall_back(self.wanted, single)
        return self._torch("torch", single)

    def _torch(self, name: str, single: bool) -> Engine:
        from sodzoo.engines.cuda_graph import CudaGraphEngine
        from sodzoo.engines.eager import TorchEngine
        from sodzoo.nn.devices import Runtime

        runtime = Runtime.choose(self.device, self.precision)
        if name == "torch":
            return TorchEngine(self.network(), runtime)
        return CudaGraphEngine(
            self.network(),
            runtime,
            self.config.preprocessing,
            fuse=name == "compile",
            single=single,
        )

    def _openvino(self, single: bool) -> Engine:
        from sodzoo.engines.openvino import OpenVinoEngine

        if self.graph is None:
            from sodzoo.engines.conversion import check_graph, to_openvino

            network = self.network()
            check_graph(graph := to_openvino(network), network)
            self.graph = graph
            if self.entry:
                self.entry.write(graph, {type(module) for module in network.modules()})
                # Saving changes how a graph is fused, and every run should round alike.
                self.graph = self.entry.read() or graph
        return OpenVinoEngine(self.graph, self.config.preprocessing, self.precision, single=single)


def _resolve_device(device: str, engine: EngineName) -> str:
    if device == "auto" and (engine == "openvino" or not _may_have_cuda()):
        device = "cpu"
    if device != "cpu":
        from sodzoo.nn.devices import Runtime

        device = str(Runtime.choose(device).device)
    needed = {"openvino": "cpu", "cuda-graph": "cuda"}.get(engine, "")
    if not device.startswith(needed):
        raise SodzooError(f"the {engine} engine runs on {needed}, not on {device}")
    return device


def _may_have_cuda() -> bool:
    """Asks for the driver, since asking torch would mean importing it."""
    if "rocm" in version("torch"):
        return True
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    return True
