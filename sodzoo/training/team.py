"""The processes that torchrun started. Alone, a process is a team of one."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from operator import call
from typing import Any, TypeVar

import torch
import torch.distributed as distributed

from sodzoo.core.console import console
from sodzoo.core.errors import SodzooError, attempting

T = TypeVar("T")
LONGEST_VALIDATION = timedelta(hours=2)  # the others wait for the leader


@dataclass(frozen=True)
class Team:
    rank: int = 0
    size: int = 1

    @property
    def leads(self) -> bool:
        """The leader alone validates, and reads and writes the run folder."""
        return self.rank == 0

    def own_device(self, device: str) -> str:
        if self.size > 1 and device in ("auto", "cuda") and torch.cuda.is_available():
            if (index := int(os.environ["LOCAL_RANK"])) >= torch.cuda.device_count():
                raise SodzooError("there are more processes than GPUs; lower --nproc-per-node")
            torch.cuda.set_device(index)
            return f"cuda:{index}"
        return device

    def from_leader(self, get: Callable[[], T]) -> T:
        values: list[Any] = [attempting(call)(get) if self.leads else None]
        if self.size > 1:
            distributed.broadcast_object_list(values, device=torch.device("cpu"))
        if isinstance(values[0], SodzooError):
            raise values[0]
        return values[0]

    def highest(self, *values: float) -> list[float]:
        """Clocks and signals differ between processes, which must all take the same turn."""
        shared = torch.tensor(values, dtype=torch.float64)
        if self.size > 1:
            distributed.all_reduce(shared, distributed.ReduceOp.MAX)
        return shared.tolist()


ALONE = Team()


@contextmanager
def joined() -> Iterator[Team]:
    if int(os.environ.get("WORLD_SIZE", 1)) == 1:
        yield ALONE
        return
    backend = "cpu:gloo,cuda:nccl" if torch.cuda.is_available() else "gloo"
    distributed.init_process_group(backend, timeout=LONGEST_VALIDATION)
    team = Team(distributed.get_rank(), distributed.get_world_size())
    console.quiet = not team.leads
    try:
        yield team
        team.highest(0)  # nobody returns before the models are written
    finally:
        distributed.destroy_process_group()
