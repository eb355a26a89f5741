"""One optimisation step, and all the state that it changes."""

import math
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
from sodzoo.training.parameter_groups import parameter_groups
from sodzoo.utils.allocator import keep_freed_memory
from sodzoo.utils.errors import SodzooError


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
        with network.plan.training.blame("sizes"):
            _require_sizes(network, self.settings.sizes)
        if runtime.device.type == "cpu":
            keep_freed_memory()
        distillation = self.loss_module.distillation
        self.projections = distillation.projections if distillation else nn.ModuleList()
        parameters = [*network.parameters(), *self.projections.parameters()]
        self.parameters = [x for x in parameters if x.requires_grad]
        if not self.parameters:
            raise SodzooError("there is nothing to train: the network has no unfrozen parameter")
        # What is validated and saved: the running average of the weights, if there is one.
        self.result = _copy_sharing_frozen(network) if self.settings.average else network
        self.weights, self.averages = _changing(network), _changing(self.result)
        groups = parameter_groups(parameters, network.backbones().values(), self.settings)
        make_optimizer: Callable[..., Any] = network.plan.training.optimizer.make
        with network.plan.training.blame("optimizer"):
            self.optimizer: torch.optim.Optimizer = make_optimizer(groups)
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
        repeats = distributed.size == 1 and len({*self.settings.sizes}) <= 1  # as a graph must
        if runtime.is_cuda and repeats and (fuse or _is_all_ours(self.loss_module)):
            self.gradients = CudaGraphStep(self._gradients, self.loss_module, runtime.device)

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


def _changing(network: nn.Module) -> list[Tensor]:
    trained = (x for x in network.parameters() if x.requires_grad)
    return [x for x in (*trained, *network.buffers()) if x.is_floating_point()]


def _copy_sharing_frozen(network: Network) -> Network:
    return deepcopy(network, {id(x): x for x in network.parameters() if not x.requires_grad})


def _require_sizes(network: Network, sizes: list[int]) -> None:
    backbones, own = network.backbones(), network.plan.recipe.input.size
    multiple = math.lcm(*(backbone.size_multiple for backbone in backbones.values()))
    fixed = [name for name, backbone in backbones.items() if backbone.fixed_size]
    for size in {*sizes} - {own}:
        if fixed:
            raise SodzooError(f"net.{fixed[0]} takes only {own} pixels; use augment.scale instead")
        if size % multiple:
            raise SodzooError(f"{size} will not do: the backbone needs a multiple of {multiple}")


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
