"""Runs a network without Python between its kernels: torch.compile, and CUDA graphs."""

import threading
from collections.abc import Callable
from copy import deepcopy

import torch
from torch import Tensor, nn

from sodzoo.core.network import Network
from sodzoo.core.recording import recorded
from sodzoo.core.runtime import DTYPES, Runtime
from sodzoo.data.images import Bytes, Floats
from sodzoo.engines.checking import probes, require_agreement
from sodzoo.engines.eager import TorchEngine


class CapturedEngine(TorchEngine):
    """Both techniques need fixed shapes, so short batches are padded to the one size."""

    def __init__(self, network: Network, runtime: Runtime, *, fuse: bool, single: bool) -> None:
        super().__init__(_with_cast_weights(network, DTYPES[runtime.precision]), runtime)
        self.name = "compile" if fuse else "cuda-graph"
        self.batch = 1 if single else self.batch
        blank = torch.zeros(self.batch, self.size, self.size, 3, dtype=torch.uint8)
        self.images, self.lock = blank.to(runtime.device), threading.Lock()
        logits = torch.compile(self.logits, dynamic=False) if fuse else self.logits
        self.step: Callable[[], Tensor] = torch.no_grad()(lambda: logits(self.images))
        if runtime.is_cuda:
            self.step = recorded(self.step, runtime.device)
        # A graph replays whatever branch its first input took.
        is_tf32 = runtime.is_cuda and runtime.precision == "fp32"  # as coarse as float16
        for probe in probes(self.size):
            original = super().__call__(probe)
            require_agreement(self(probe), original, "fp16" if is_tf32 else runtime.precision)

    def __call__(self, images: Bytes) -> Floats:
        results = []
        for part in torch.from_numpy(images).split(self.batch):
            with self.lock:
                self.images[: len(part)] = part
                results.append(self.step()[: len(part)].cpu())
        return torch.cat(results).numpy()


def _with_cast_weights(network: Network, dtype: torch.dtype) -> Network:
    """A copy whose weights autocast need not convert on every call."""
    frozen = deepcopy(network).eval().requires_grad_(False)
    for module in frozen.modules():
        if isinstance(module, nn.Conv2d | nn.ConvTranspose2d | nn.Linear):
            module.to(dtype)
    return frozen
