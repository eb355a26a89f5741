"""Another paper's whole network, as the one node of a recipe."""

from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from typing import Any

import torch
from torch import Tensor, nn

from sodzoo.nn.backbone import IMAGENET_MEAN, IMAGENET_STD, Backbone
from sodzoo.utils.errors import SodzooError

LEAST_PROBABILITY = 1e-7
RESHAPING = ("Upsample", "View", "Squeeze", "Unsqueeze")  # as autograd names them


class Baseline(Backbone):
    """Wraps any module from an image to saliency maps, so that a recipe can train it.

    Subclass it, and offer the subclass from `sodzoo_backbones`. The module may return one map, or
    a tuple, list or dict of them, each N×1×H×W or N×H×W and of any size.

    Args:
        network: The module, which is kept as `self.network`.
        maps: The indices or keys of the maps to supervise, with the prediction first. By default,
            all in their order. In eval mode the module may return the prediction alone.
        probabilities: Whether those maps have been through a sigmoid. Otherwise they are logits.
        size_multiple: The image's sides must be multiples of this.
        mean: Subtracted from red, green and blue in [0, 1] before the module sees them.
        std: What they are then divided by.

    Example:
        >>> class Pointwise(sodzoo.Baseline):
        ...     def __init__(self, image: sodzoo.Spec):
        ...         super().__init__(nn.Conv2d(image.channels, 1, 1))
        >>> [x.shape for x in Pointwise(sodzoo.Spec(3))(torch.rand(2, 3, 8, 8))]
        [torch.Size([2, 1, 8, 8])]
    """

    def __init__(
        self,
        network: nn.Module,
        *,
        maps: Sequence[int | str] | None = None,
        probabilities: bool = False,
        size_multiple: int = 1,
        mean: Sequence[float] = IMAGENET_MEAN,
        std: Sequence[float] = IMAGENET_STD,
    ) -> None:
        super().__init__(mean, std)
        self.network, self.maps, self.probabilities = network, maps, probabilities
        self.size_multiple = size_multiple

    def features(self, normalised: Tensor) -> list[Tensor]:
        # In bfloat16 a sigmoid is exactly 1 from a logit of about 6, and its gradient is lost.
        exact = self.probabilities and self.training
        with torch.autocast(normalised.device.type, enabled=False) if exact else nullcontext():
            maps = self._chosen(self.network(normalised))
        if self.training and not torch.compiler.is_compiling():
            self._require_declared_kind(maps)
        return [_logit(x) for x in maps] if self.probabilities else maps

    def _chosen(self, result: Any) -> list[Tensor]:
        if isinstance(result, Tensor):
            result = {self.maps[0] if self.maps else 0: result}
        by_key = result if isinstance(result, Mapping) else dict(enumerate(result))
        keys = list(self.maps or by_key)
        if not self.training:
            # Only the first is read then, and it stands in for maps that only training returns.
            keys = [key if key in by_key else keys[0] for key in keys]
        for key in keys:
            if not isinstance(by_key.get(key), Tensor):
                known = [key for key, x in by_key.items() if isinstance(x, Tensor)]
                raise SodzooError(
                    f"{type(self).__name__}'s network returns no map at {key!r}; "
                    f"choose maps= from {known}"
                )
        return [x[:, None] if x.dim() == 3 else x for x in map(by_key.__getitem__, keys)]

    def _require_declared_kind(self, maps: list[Tensor]) -> None:
        """Either mix-up would train without complaint, to a poor score."""
        name = type(self).__name__
        if self.probabilities and any((x - 0.5).abs().max() > 0.501 for x in maps):
            raise SodzooError(
                f"{name}'s network returns values outside [0, 1]; leave out probabilities=True, "
                "or choose the probabilities with maps="
            )
        if not self.probabilities and any(map(is_from_sigmoid, maps)):
            raise SodzooError(
                f"{name}'s network returns a map that has been through a sigmoid; pass "
                "probabilities=True, or choose the logits with maps="
            )


def is_from_sigmoid(x: Tensor) -> bool:
    operation = x.grad_fn
    while operation and operation.name().startswith(RESHAPING):
        operation = operation.next_functions[0][0]
    return operation is not None and operation.name().startswith("Sigmoid")


def _logit(probability: Tensor) -> Tensor:
    # Unlike torch.logit, this stays finite in engines that round 1 − ε to 1.
    p = probability.float()
    return p.clamp(min=LEAST_PROBABILITY).log() - (1 - p).clamp(min=LEAST_PROBABILITY).log()
