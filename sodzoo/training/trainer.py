"""One optimisation step, and all the state that it changes."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from copy import deepcopy
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.parallel import DistributedDataParallel
from torch.optim.swa_utils import get_ema_multi_avg_fn

from sodzoo.nn.devices import Runtime
from sodzoo.nn.network import Network
from sodzoo.training.cuda_graph import CudaGraphStep
from sodzoo.training.depthwise import speed_up_depthwise
from sodzoo.training.distributed import SINGLE_PROCESS, Distributed
from sodzoo.training.loss import Losses, LossModule
from sodzoo.utils.allocator import keep_freed_memory


class Trainer:
    def __init__(
        self,
        network: Network,
        runtime: Runtime,
        distributed: Distributed = SINGLE_PROCESS,
        *,
        fuse: bool = False,
        teacher: Network | None = None,
    ) -> None:
        self.settings, self.runtime = network.plan.recipe.train, runtime
        self.loss_module = runtime.place(LossModule(network, runtime, teacher))
        self.network = network
        self.frozen = [*network.backbones().values()] if self.settings.backbone_lr == 0 else []
        for backbone in self.frozen:
            backbone.requires_grad_(False)
        if runtime.device.type == "cpu":
            keep_freed_memory()
        distillation = self.loss_module.distillation
        self.projections = distillation.projections if distillation else nn.ModuleList()
        self.parameters = [*network.parameters(), *self.projections.parameters()]
        # What is validated and saved: the running average of the weights, if there is one.
        self.result = deepcopy(network) if self.settings.average else network
        self.weights, self.averages = _floats(network), _floats(self.result)
        self.optimizer = self._optimizer()
        self.scaler = torch.GradScaler(runtime.device.type, enabled=runtime.precision == "fp16")
        if runtime.device.type == "cpu" and runtime.precision == "bf16" and not fuse:
            speed_up_depthwise(network)
        self.batch = self.settings.batch // distributed.size
        if self.batch == 1:
            _allow_lone_values(network)
        forward: Any = self.loss_module
        self.unsynchronised: Callable[[], AbstractContextManager[None]] = nullcontext
        if distributed.size > 1:
            # A recipe may leave a level unread. torch warns that looking for one costs time.
            forward = DistributedDataParallel(forward, find_unused_parameters=True)
            self.unsynchronised = forward.no_sync
        self.forward: Any = torch.compile(forward, dynamic=False) if fuse else forward
        self.gradients: Callable[[Tensor], Losses] = self._gradients
        if runtime.is_cuda and distributed.size == 1 and (fuse or _is_all_ours(self.loss_module)):
            self.gradients = CudaGraphStep(self._gradients, self.loss_module, runtime.device)

    def _optimizer(self) -> torch.optim.Optimizer:
        settings = self.settings
        backbone = {p for block in self.network.backbones().values() for p in block.parameters()}
        backbone_lr = settings.lr if settings.backbone_lr is None else settings.backbone_lr
        groups = defaultdict(list)
        for parameter in self.parameters:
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

    def step(self, samples: Tensor, rate_factor: float, number: int) -> Losses:
        """Learn from N×H×W×(C + 1) scaled bands and mask, and return each output's loss."""
        losses = self.gradients(samples)
        self.scaler.unscale_(self.optimizer)
        if self.settings.clip_value:
            nn.utils.clip_grad_value_(self.parameters, self.settings.clip_value)
        if self.settings.clip_norm:
            nn.utils.clip_grad_norm_(self.parameters, self.settings.clip_norm)
        for group in self.optimizer.param_groups:
            group["lr"] = group["full_lr"] * rate_factor
        self.scaler.step(self.optimizer)
        self.scaler.update()
        if self.settings.average:
            # The memory is short at first, or the random start would linger in a short run.
            decay = min(self.settings.average, number / (number + 10))
            get_ema_multi_avg_fn(decay)(self.averages, self.weights, number)
        return losses

    def _gradients(self, samples: Tensor) -> Losses:
        self.forward.train()
        for backbone in self.frozen:
            backbone.eval()  # or BatchNorm's statistics would still move
        self.optimizer.zero_grad()
        losses: dict[str, Any] = defaultdict(float)
        for count, batch in enumerate(samples.split(self.batch), 1):
            with self.unsynchronised() if count < self.settings.accumulate else nullcontext():
                parts = self.forward(batch)
                total = torch.stack([*parts.values()]).sum()
                self.scaler.scale(total / self.settings.accumulate).backward()
            for name, loss in parts.items():
                losses[name] += loss.detach() / self.settings.accumulate
        return dict(losses)

    def is_finite(self) -> bool:
        return bool(torch.stack([x.isfinite().all() for x in self.weights]).all())

    def _parts(self) -> dict[str, Any]:
        parts = {"network": self.network, "optimizer": self.optimizer, "scaler": self.scaler}
        if self.projections:
            parts["projections"] = self.projections
        return parts | {"average": self.result} if self.settings.average else parts

    def state_dict(self) -> dict[str, Any]:
        return {name: part.state_dict() for name, part in self._parts().items()}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        for name, part in self._parts().items():
            if state[name]:  # a run without float16 has no scaler state
                part.load_state_dict(state[name])


def _floats(network: nn.Module) -> list[Tensor]:
    return [x for x in (*network.parameters(), *network.buffers()) if x.is_floating_point()]


def _is_all_ours(loss_module: LossModule) -> bool:
    """A replay skips Python, where another's block or loss may count steps or draw numbers."""
    homes = {type(module).__module__.partition(".")[0] for module in loss_module.modules()}
    return homes <= {"sodzoo", "timm", "torch"}


def _allow_lone_values(network: nn.Module) -> None:
    """One value a channel has no variance, so BatchNorm uses its running statistics there."""

    def check(norm: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        norm.training = norm.training and inputs[0][:, 0].numel() > 1

    for module in network.modules():
        if isinstance(module, nn.BatchNorm1d | nn.BatchNorm2d):
            module.register_forward_pre_hook(check)
