from typing import Annotated, Any

from pydantic import Field, PositiveFloat
from torch.optim import SGD, Adam

from sodzoo import SodzooError

Groups = list[dict[str, Any]]
Momentum = Annotated[float, Field(ge=0, lt=1)]
Betas = tuple[Momentum, Momentum]


def adam(groups: Groups, *, betas: Betas = (0.9, 0.999), eps: PositiveFloat = 1e-8) -> Adam:
    """Adam (Kingma and Ba, ICLR 2015). Weight decay is added to the gradient."""
    return Adam(groups, betas=betas, eps=eps, fused=True)


def adamw(groups: Groups, *, betas: Betas = (0.9, 0.999), eps: PositiveFloat = 1e-8) -> Adam:
    """Adam with decoupled weight decay (Loshchilov and Hutter, ICLR 2019)."""
    return Adam(groups, betas=betas, eps=eps, decoupled_weight_decay=True, fused=True)


def sgd(groups: Groups, *, momentum: Momentum = 0.9, nesterov: bool = False) -> SGD:
    """Stochastic gradient descent with momentum. It needs a far higher `lr` than Adam."""
    if nesterov and not momentum:
        raise SodzooError("nesterov needs a momentum above 0")
    return SGD(groups, momentum=momentum, nesterov=nesterov)
