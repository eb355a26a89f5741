"""Picks the fastest engine for each job."""

import ctypes
import platform
import sys
import threading
from collections.abc import Callable
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import TYPE_CHECKING

from sodzoo.engines.base import Engine
from sodzoo.store.calibration import read_calibration
from sodzoo.store.config import ModelConfig
from sodzoo.utils.choices import EngineName, Precision, check_choice
from sodzoo.utils.console import console
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.spelling import option

if TYPE_CHECKING:
    from sodzoo.engines.openvino_source import OpenVinoSource
    from sodzoo.engines.plain_module import AnyNetwork
    from sodzoo.engines.snapshot import Snapshot

# An int8 graph takes longer to compile, which a shorter job would not repay.
INT8_IMAGES = 100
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
        if precision == "int8":
            if wanted not in ("auto", "openvino"):
                raise SodzooError(f"int8 runs only on openvino; leave out {option('engine')}")
            read_calibration(folder)
            wanted = "openvino"
        self.network, self.config, self.precision, self.wanted = network, config, precision, wanted
        self.device, self.folder = _resolve_device(device, wanted), folder
        self.made: dict[tuple[str, bool], Engine] = {}
        self.images, self.lock = 0, threading.Lock()
        self.snapshot: Snapshot | None = None
        self.is_saved = folder is not None
        if folder is None and wanted not in ("auto", "torch"):
            self.watch()

    @cached_property
    def openvino(self) -> "OpenVinoSource":
        from sodzoo.engines.openvino_source import OpenVinoSource

        return OpenVinoSource(self.network, self.config, self.folder)

    @property
    def needs_network(self) -> bool:
        return self._choose() != "openvino" or self.openvino.stored is None

    def watch(self) -> None:
        """Someone else holds the network, so from now on each job checks it for edits."""
        from sodzoo.engines.snapshot import Snapshot

        self.snapshot = self.snapshot or Snapshot(self.network())

    def _drop_stale_engines(self) -> None:
        if self.snapshot and not self.snapshot.is_current():
            self.is_saved, self.folder, self.snapshot, self.made = False, None, None, {}
            vars(self).pop("openvino", None)
            if self.wanted not in ("auto", "torch"):  # torch sees every edit for itself
                self.watch()

    def for_job(self, images: int) -> Engine:
        with self.lock:
            self._drop_stale_engines()
            self.images += images
            name = self._choose()
            may_round = name == "openvino" and self.precision == "auto" and images >= INT8_IMAGES
            if may_round and (rounded := self.openvino.better_in_int8):
                return rounded
            if (key := (name, images == 1 and name != "torch")) not in self.made:
                self.made[key] = self._make_or_fall_back(*key)
                if self.snapshot:  # an engine may move the weights or reorder their memory
                    self.snapshot = None
                    self.watch()
            return self.made[key]

    def _choose(self) -> str:
        if self.wanted != "auto":
            return self.wanted
        if self.is_saved and self.device.startswith("cuda"):
            fuse = self.images * self.config.macs > COMPILE_MACS
            return "compile" if fuse else "cuda-graph" if self.images >= GRAPH_IMAGES else "torch"
        # A saved model is converted once, and every later process is spared torch.
        converts = self.is_saved and self.device == "cpu" and self.precision != "fp16"
        return "openvino" if converts else "torch"

    def _make_or_fall_back(self, name: str, single: bool) -> Engine:
        if self.precision == "int8":
            return self.openvino.engine("int8", single=single)
        if name != "torch":
            try:
                if name == "openvino":
                    return self.openvino.engine(self.precision, single=single)
                return self._torch(name, single)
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

        assert self.precision != "int8"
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


def _resolve_device(device: str, engine: EngineName) -> str:
    if device == "auto" and (engine == "openvino" or not _may_have_gpu()):
        device = "cpu"
    if device != "cpu":
        from sodzoo.nn.devices import Runtime

        device = str(Runtime.choose(device).device)
    needed = {"openvino": "cpu", "cuda-graph": "cuda"}.get(engine, "")
    if not device.startswith(needed):
        raise SodzooError(f"the {engine} engine runs on {needed}, not on {device}")
    return device


def _may_have_gpu() -> bool:
    """Asks for the driver, since asking torch would mean importing it."""
    if "rocm" in version("torch") or (sys.platform, platform.machine()) == ("darwin", "arm64"):
        return True
    try:
        ctypes.CDLL("nvcuda.dll" if sys.platform == "win32" else "libcuda.so.1")
    except OSError:
        return False
    return True
