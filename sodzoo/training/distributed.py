"""The processes that torchrun started. Without it, there is one."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from operator import call
from typing import Any, TypeVar

import torch
import torch.distributed as dist

from sodzoo.utils.console import console
from sodzoo.utils.errors import SodzooError, returning_errors

T = TypeVar("T")
LONGEST_VALIDATION = timedelta(hours=2)  # the others wait for the main process


@dataclass(frozen=True)
class Distributed:
    rank: int = 0
    size: int = 1

    @property
    def is_main(self) -> bool:
        """The main process alone validates, and reads and writes the run folder."""
        return self.rank == 0

    def own_device(self, device: str) -> str:
        if self.size > 1 and device in ("auto", "cuda") and torch.cuda.is_available():
            if (index := int(os.environ["LOCAL_RANK"])) >= torch.cuda.device_count():
                raise SodzooError("there are more processes than GPUs; lower --nproc-per-node")
            torch.cuda.set_device(index)
            return f"cuda:{index}"
        return device

    def from_main(self, get: Callable[[], T]) -> T:
        values: list[Any] = [returning_errors(call)(get) if self.is_main else None]
        if self.size > 1:
            dist.broadcast_object_list(values, device=torch.device("cpu"))
        if isinstance(values[0], SodzooError):
            raise values[0]
        return values[0]

    def all_reduce_max(self, *values: float) -> list[float]:
        """Clocks and signals differ between processes, which must all take the same turn."""
        shared = torch.tensor(values, dtype=torch.float64)
        if self.size > 1:
            dist.all_reduce(shared, dist.ReduceOp.MAX)
        return shared.tolist()


SINGLE_PROCESS = Distributed()


@contextmanager
def process_group() -> Iterator[Distributed]:
    if int(os.environ.get("WORLD_SIZE", 1)) == 1:
        yield SINGLE_PROCESS
        return
    backend = "cpu:gloo,cuda:nccl" if torch.cuda.is_available() else "gloo"
    dist.init_process_group(backend, timeout=LONGEST_VALIDATION)
    distributed = Distributed(dist.get_rank(), dist.get_world_size())
    console.quiet = not distributed.is_main
    try:
        yield distributed
        distributed.all_reduce_max(0)  # nobody returns before the models are written
    finally:
        dist.destroy_process_group()
