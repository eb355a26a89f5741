"""The processes that torchrun started. Alone, a process is a team of one."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

import torch
import torch.distributed as distributed

from sodzoo.core.console import console

T = TypeVar("T")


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
            torch.cuda.set_device(index := int(os.environ["LOCAL_RANK"]))
            return f"cuda:{index}"
        return device

    def from_leader(self, get: Callable[[], T]) -> T:
        values = [get() if self.leads else None]
        if self.size > 1:
            distributed.broadcast_object_list(values, device=torch.device("cpu"))
        return values[0]  # type: ignore[return-value]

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
    distributed.init_process_group("cpu:gloo,cuda:nccl" if torch.cuda.is_available() else "gloo")
    team = Team(distributed.get_rank(), distributed.get_world_size())
    console.quiet = not team.leads
    try:
        yield team
        team.highest(0)  # nobody returns before the models are written
    finally:
        distributed.destroy_process_group()
