"""A recipe's loss as one number, for a training loop of the user's own."""

import torch
from torch import Tensor, nn

from sodzoo.config.plan import Plan
from sodzoo.nn.network import Network, Pyramids
from sodzoo.training.loss import RecipeLoss
from sodzoo.utils.errors import SodzooError


def loss_for(network: Network) -> nn.Module:
    """The loss that `train` minimises: every output of the recipe, with its losses and weights.

    Args:
        network: A network from `build`, or a model's `network`.

    Returns:
        A module to call as `loss(outputs, mask, valid=None)`, which returns a scalar. `outputs` is
        what the network returns in train mode. `mask` is in [0, 1], and `valid` is true for the
        pixels that count. Both are N×1×H×W or N×H×W. Losses between nodes are included.

    Example:
        >>> network = sodzoo.build("small.yaml")
        >>> image, mask = torch.rand(2, 3, 32, 32), torch.rand(2, 1, 32, 32) > 0.5
        >>> sodzoo.loss_for(network)(network(image), mask).backward()
    """
    if not isinstance(getattr(network, "plan", None), Plan):
        raise SodzooError(
            f"loss_for takes a network from sodzoo.build, not a {type(network).__name__}; "
            "give it the network before anything wraps it"
        )
    return TotalLoss(network.plan)


class TotalLoss(nn.Module):
    def __init__(self, plan: Plan) -> None:
        super().__init__()
        self.parts = RecipeLoss(plan)

    def forward(self, outputs: Pyramids, mask: Tensor, valid: Tensor | None = None) -> Tensor:
        if not (isinstance(outputs, dict) and outputs.keys() >= self.parts.outputs.keys()):
            raise SodzooError(
                f"the loss needs the outputs {', '.join(self.parts.outputs)}, which its network "
                "returns only in train mode; call network.train() first"
            )
        prediction = next(iter(outputs.values()))[0]
        mask = _like(prediction, mask, "mask")
        valid = None if valid is None else _like(prediction, valid, "valid") > 0.99
        if (mask - 0.5).abs().max() > 0.501:
            raise SodzooError(
                f"mask= runs from {mask.min():g} to {mask.max():g}; scale it to [0, 1]"
            )
        with torch.autocast(prediction.device.type, enabled=False):
            parts = self.parts.to(prediction.device)(outputs, mask, valid)
        return torch.stack([*parts.values()]).sum()


def _like(prediction: Tensor, plane: Tensor, name: str) -> Tensor:
    """As floats of the prediction's shape and device."""
    shaped = plane[:, None] if plane.dim() == 3 else plane
    if shaped.shape != prediction.shape:
        raise SodzooError(
            f"{name}= has the shape {tuple(plane.shape)}; give it the prediction's, "
            f"{tuple(prediction.shape)}"
        )
    return shaped.to(prediction.device, torch.float32)
