"""A training step as a CUDA graph. A small network's kernels take less time than their launches."""

from collections.abc import Callable
from functools import partial

import torch
from torch import Tensor, nn

from sodzoo.nn.cuda_graph import record_cuda_graph
from sodzoo.training.loss import Losses
from sodzoo.utils.console import console


class CudaGraphStep:
    """Stands in for `gradients`, which it records on its first call."""

    def __init__(
        self, gradients: Callable[[Tensor], Losses], module: nn.Module, device: torch.device
    ) -> None:
        self.gradients, self.module, self.device = gradients, module, device
        self.replay: Callable[[], Losses] | None = None

    def __call__(self, samples: Tensor) -> Losses:
        if self.replay is None:
            self.samples = samples.to(self.device)
            self.replay = self._record(partial(self.gradients, self.samples))
        self.samples.copy_(samples, non_blocking=True)
        return {name: loss.clone() for name, loss in self.replay().items()}

    def _record(self, work: Callable[[], Losses]) -> Callable[[], Losses]:
        # Rehearsals must not count in BatchNorm's statistics.
        before = {buffer: buffer.clone() for buffer in self.module.buffers()}
        try:
            return record_cuda_graph(work, self.device)
        except RuntimeError as error:
            console.print(f"Training without a CUDA graph: {str(error).splitlines()[0]}")
            return work
        finally:
            for buffer, values in before.items():
                buffer.copy_(values)
