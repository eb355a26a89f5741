"""Runs a network on torch."""

import torch

from sodzoo.core.network import Network
from sodzoo.core.runtime import Runtime
from sodzoo.data.images import Bytes, Floats


class TorchEngine:
    def __init__(self, network: Network, runtime: Runtime) -> None:
        self.network, self.runtime = runtime.place(network), runtime
        self.size = network.plan.recipe.input.size
        # A CPU gains nothing once a batch's maps outgrow its cache.
        self.batch = 16 if runtime.is_cuda else 4

    def __call__(self, images: Bytes) -> Floats:
        self.network.eval()
        with torch.inference_mode(), self.runtime.autocast():
            logits = self.network(self.runtime.send(torch.from_numpy(images)))
        return logits[:, 0].cpu().numpy()
