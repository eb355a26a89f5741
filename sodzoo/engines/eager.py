"""Runs a network on torch as it is. It takes any block, and sees changes to the weights."""

import threading

import torch
from torch import Tensor, nn

from sodzoo.engines.plain_module import PlainModule
from sodzoo.io.arrays import Floats, Values
from sodzoo.nn.devices import Runtime
from sodzoo.nn.network import evaluating
from sodzoo.utils.allocator import tune_for_torch


class TorchEngine:
    name = "torch"

    def __init__(self, network: nn.Module, runtime: Runtime) -> None:
        keeps_layout = isinstance(network, PlainModule)
        self.network = network.to(runtime.device) if keeps_layout else runtime.place(network)
        self.runtime = runtime
        self.precision, self.lock = runtime.precision, threading.Lock()
        tune_for_torch()
        # A CPU gains nothing once a batch's maps outgrow its cache.
        self.batch = 8 if runtime.is_cuda else 4

    def __call__(self, images: Values) -> Floats:
        with self.lock, evaluating(self.network), torch.inference_mode():
            return self.logits(torch.from_numpy(images)).cpu().numpy()

    def logits(self, images: Tensor) -> Tensor:
        with self.runtime.autocast():
            return self.network(self.runtime.send(images))[:, 0]
