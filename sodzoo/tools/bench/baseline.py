"""The same network as the papers' code runs it: eager, float32, and in the default layout."""

from copy import deepcopy
from functools import cached_property

import torch

from sodzoo.engines.plain_module import AnyNetwork
from sodzoo.nn.network import Network
from sodzoo.training.loss import RecipeLoss


class Baseline:
    def __init__(self, network: AnyNetwork, device: torch.device) -> None:
        self.network, self.device = deepcopy(network).to(device), device

    @cached_property
    def recipe_loss(self) -> RecipeLoss:
        assert isinstance(self.network, Network)
        return RecipeLoss(self.network.plan).to(self.device)

    @cached_property
    def optimizer(self) -> torch.optim.Optimizer:
        return torch.optim.Adam(self.network.parameters(), 1e-4)

    @torch.inference_mode()
    def predict(self, images: torch.Tensor) -> None:
        self.network.eval()(images.to(self.device)).cpu()

    def learn(self, images: torch.Tensor, masks: torch.Tensor) -> None:
        logits = self.network.train()(images.to(self.device))
        loss = torch.stack([*self.recipe_loss(logits, masks.to(self.device)).values()]).sum()
        loss.backward()
        self.optimizer.step()
        self.optimizer.zero_grad()
        loss.item()
