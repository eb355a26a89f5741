"""Runs a network on torch as it is. It takes any block, and sees changes to the weights."""

import torch
from torch import Tensor

from sodzoo.core.network import Network
from sodzoo.core.runtime import Runtime
from sodzoo.data.images import Bytes, Floats


class TorchEngine:
    name = "torch"

    def __init__(self, network: Network, runtime: Runtime) -> None:
        self.network, self.runtime = runtime.place(network), runtime
        self.size, self.precision = network.plan.recipe.input.size, runtime.precision
        # A CPU gains nothing once a batch's maps outgrow its cache.
        self.batch = 8 if runtime.is_cuda else 4

    def __call__(self, images: Bytes) -> Floats:
        self.network.eval()
        with torch.inference_mode():
            return self.logits(torch.from_numpy(images)).cpu().numpy()

    def logits(self, images: Tensor) -> Tensor:
        with self.runtime.autocast():
            return self.network(self.runtime.send(images))[:, 0]
