"""Runs a network without Python between its kernels: torch.compile, and CUDA graphs."""

from collections.abc import Callable
from copy import deepcopy

import torch
from torch import Tensor, nn

from sodzoo.engines.agreement import probes, require_agreement
from sodzoo.engines.eager import TorchEngine
from sodzoo.engines.plain_module import AnyNetwork, for_prediction
from sodzoo.io.arrays import Floats, Values
from sodzoo.io.preprocessing import Preprocessing
from sodzoo.nn.cuda_graph import record_cuda_graph
from sodzoo.nn.devices import DTYPES, Runtime


class CudaGraphEngine(TorchEngine):
    """Both techniques need fixed shapes, so short batches are padded to the one size."""

    def __init__(
        self,
        network: AnyNetwork,
        runtime: Runtime,
        model: Preprocessing,
        *,
        fuse: bool,
        single: bool,
    ) -> None:
        super().__init__(_with_cast_weights(network, DTYPES[runtime.precision]), runtime)
        self.name = "compile" if fuse else "cuda-graph"
        self.batch = 1 if single else self.batch
        self.images = torch.from_numpy(model.noise(self.batch)).to(runtime.device)
        logits = torch.compile(self.logits, dynamic=False) if fuse else self.logits
        self.step: Callable[[], Tensor] = torch.no_grad()(lambda: logits(self.images))
        if runtime.is_cuda:
            self.step = record_cuda_graph(self.step, runtime.device)
        # A graph replays whatever branch its first input took.
        is_tf32 = runtime.is_cuda and runtime.precision == "fp32"  # as coarse as float16
        for probe in probes(model):
            original = super().__call__(probe)
            require_agreement(self(probe), original, "fp16" if is_tf32 else runtime.precision)

    def __call__(self, images: Values) -> Floats:
        results = []
        for part in torch.from_numpy(images).split(self.batch):
            with self.lock:
                self.images[: len(part)] = part
                results.append(self.step()[: len(part)].cpu())
        return torch.cat(results).numpy()


def _with_cast_weights(network: AnyNetwork, dtype: torch.dtype) -> AnyNetwork:
    """A copy whose weights autocast need not convert on every call."""
    frozen = deepcopy(for_prediction(network)).eval().requires_grad_(False)
    for module in frozen.modules():
        if isinstance(module, nn.Conv2d | nn.ConvTranspose2d | nn.Linear):
            module.to(dtype)
    return frozen
