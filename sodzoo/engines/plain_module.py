"""A module that no recipe built, held to what the engines expect of a network."""

from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor, nn

from sodzoo.io.preprocessing import Preprocessing
from sodzoo.nn.baseline import is_from_sigmoid
from sodzoo.nn.cost import count_macs, count_parameters
from sodzoo.nn.network import Network, evaluating, with_merged_adapters
from sodzoo.nn.ops import resize_like
from sodzoo.store.config import ModelConfig
from sodzoo.utils.errors import SodzooError


class PlainModule(nn.Module):
    """From N×C×H×W in [0, 1] to N×1×H×W logits. Of several maps, the first is the prediction."""

    def __init__(self, module: nn.Module, preprocessing: Preprocessing) -> None:
        super().__init__()
        self.module, self.preprocessing, self.name = module, preprocessing, type(module).__name__

    def forward(self, image: Tensor) -> Tensor:
        # In the default layout, since research code calls `view`.
        return resize_like(self._prediction(self.module(image.contiguous())).float(), image)

    def blank_image(self) -> Tensor:
        size, device = self.preprocessing.size, next(self.parameters(), torch.empty(0)).device
        return torch.zeros(1, self.preprocessing.channels, size, size, device=device)

    def describe(self) -> ModelConfig:
        """This runs it, so that a module that does not fit is refused at once."""
        with evaluating(self):
            self._require_logits()
            _, macs = count_macs(lambda: self(self.blank_image()))
        return ModelConfig(
            recipe={"name": self.name},
            preprocessing=self.preprocessing,
            plugins=[],
            parameters=count_parameters(self),
            macs=macs,
        )

    def _prediction(self, result: Any) -> Tensor:
        while isinstance(result, Mapping | list | tuple) and result:
            result = next(iter(result.values() if isinstance(result, Mapping) else result))
        if isinstance(result, Tensor) and result.dim() == 3:
            return result[:, None]
        if isinstance(result, Tensor) and result.dim() == 4 and result.shape[1] == 1:
            return result
        given = tuple(result.shape) if isinstance(result, Tensor) else type(result).__name__
        raise SodzooError(f"{self.name} returns {given}; it must return N×1×H×W logits")

    def _require_logits(self) -> None:
        """A second sigmoid would mark every pixel, and still give plausible scores."""
        with torch.inference_mode(False), torch.enable_grad():
            image = self.blank_image().requires_grad_() + 0.5
            try:
                result = self.module(image)
            except (RuntimeError, TypeError, ValueError) as error:
                raise SodzooError(
                    f"{self.name} cannot take an image of shape {tuple(image.shape)}: {error}\n"
                    "Give Model its size=, or for other bands the samples that it was trained_on=."
                ) from error
            if is_from_sigmoid(self._prediction(result)):
                raise SodzooError(f"{self.name} ends in a sigmoid; return the logits before it")


AnyNetwork = Network | PlainModule


def for_prediction(network: AnyNetwork) -> AnyNetwork:
    return with_merged_adapters(network) if isinstance(network, Network) else network
