"""One optimisation step, and all the state that it changes."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from copy import deepcopy
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.parallel import DistributedDataParallel

from sodzoo.core.network import Network
from sodzoo.core.runtime import Runtime
from sodzoo.training.depthwise import speed_up_depthwise
from sodzoo.training.objective import Objective
from sodzoo.training.team import ALONE, Team


class Learner:
    def __init__(
        self, network: Network, runtime: Runtime, team: Team = ALONE, *, fuse: bool = False
    ) -> None:
        self.settings, self.runtime = network.plan.recipe.train, runtime
        self.network = runtime.place(network)
        torch.backends.cudnn.benchmark = True  # shapes never change, so a search pays
        # What is validated and saved: the running average of the weights, if there is one.
        self.result = deepcopy(network) if self.settings.average else network
        self.objective = Objective(network.plan).to(runtime.device)
        self.optimizer = self._optimizer()
        self.scaler = torch.GradScaler(runtime.device.type, enabled=runtime.precision == "fp16")
        if runtime.device.type == "cpu" and runtime.precision == "bf16" and not fuse:
            speed_up_depthwise(network)
        self.batch = self.settings.batch // team.size
        if self.batch == 1:
            _allow_lone_values(network)
        forward: Any = network
        self.unsynchronised: Callable[[], AbstractContextManager[None]] = nullcontext
        if team.size > 1:
            # A recipe may leave a level unread. torch warns that looking for one costs time.
            forward = DistributedDataParallel(network, find_unused_parameters=True)
            self.unsynchronised = forward.no_sync
        self.forward: Any = torch.compile(forward, dynamic=False) if fuse else forward

    def _optimizer(self) -> torch.optim.Optimizer:
        settings = self.settings
        backbone = {p for block in self.network.backbones().values() for p in block.parameters()}
        backbone_lr = settings.lr if settings.backbone_lr is None else settings.backbone_lr
        groups = defaultdict(list)
        for parameter in self.network.parameters():
            lr = backbone_lr if parameter in backbone else settings.lr
            # Biases, norms and gains do not decay.
            groups[lr, settings.weight_decay if parameter.dim() > 1 else 0.0].append(parameter)
        return torch.optim.Adam(
            [
                {"params": params, "full_lr": lr, "weight_decay": decay}
                for (lr, decay), params in groups.items()
            ],
            decoupled_weight_decay=settings.optimizer == "adamw",
            fused=True,
        )

    def step(self, samples: Tensor, rate_factor: float, number: int) -> dict[str, Tensor]:
        """Learn from N×H×W×4 bytes of RGB and mask, and return each output's loss."""
        self.forward.train()
        losses: dict[str, Any] = defaultdict(float)
        for count, batch in enumerate(samples.split(self.batch), 1):
            with self.unsynchronised() if count < self.settings.accumulate else nullcontext():
                parts = self._backward(batch)
            for name, loss in parts.items():
                losses[name] += loss.detach() / self.settings.accumulate

        self.scaler.unscale_(self.optimizer)
        if self.settings.clip_value:
            nn.utils.clip_grad_value_(self.network.parameters(), self.settings.clip_value)
        if self.settings.clip_norm:
            nn.utils.clip_grad_norm_(self.network.parameters(), self.settings.clip_norm)
        for group in self.optimizer.param_groups:
            group["lr"] = group["full_lr"] * rate_factor
        self.scaler.step(self.optimizer)
        self.scaler.update()
        self.optimizer.zero_grad()
        if self.settings.average:
            # The memory is short at first, or the random start would linger in a short run.
            self._average(min(self.settings.average, number / (number + 10)))
        return dict(losses)

    def _backward(self, batch: Tensor) -> dict[str, Tensor]:
        image, mask = self.runtime.send(batch).split(3, dim=1)
        with self.runtime.autocast():
            logits = self.forward(image.contiguous(memory_format=torch.channels_last))
        parts = self.objective(logits, mask.contiguous())
        total = torch.stack([*parts.values()]).sum()
        self.scaler.scale(total / self.settings.accumulate).backward()
        return parts

    @torch.no_grad()
    def _average(self, decay: float) -> None:
        torch._foreach_lerp_(_floats(self.result), _floats(self.network), 1 - decay)

    def is_finite(self) -> bool:
        return bool(torch.stack([x.isfinite().all() for x in _floats(self.network)]).all())

    def _parts(self) -> dict[str, Any]:
        parts = {"network": self.network, "optimizer": self.optimizer, "scaler": self.scaler}
        return parts | {"average": self.result} if self.settings.average else parts

    def state_dict(self) -> dict[str, Any]:
        return {name: part.state_dict() for name, part in self._parts().items()}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        for name, part in self._parts().items():
            if state[name]:  # a run without float16 has no scaler state
                part.load_state_dict(state[name])


def _floats(network: nn.Module) -> list[Tensor]:
    return [x for x in (*network.parameters(), *network.buffers()) if x.is_floating_point()]


def _allow_lone_values(network: nn.Module) -> None:
    """One value a channel has no variance, so BatchNorm uses its running statistics there."""

    def check(norm: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        norm.training = norm.training and inputs[0][:, 0].numel() > 1

    for module in network.modules():
        if isinstance(module, nn.BatchNorm1d | nn.BatchNorm2d):
            module.register_forward_pre_hook(check)
