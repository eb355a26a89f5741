"""CUDA graphs: the kernels of one call, recorded once and replayed without Python between them."""

from collections.abc import Callable
from typing import TypeVar

import torch

from sodzoo.utils.quiet import ignoring_warnings

T = TypeVar("T")
WARM_UP = 2


def record_cuda_graph(work: Callable[[], T], device: torch.device) -> Callable[[], T]:
    """Each replay reads the same tensors in place, and overwrites the result of the last.

    Raises a RuntimeError if the work waits for a value from the GPU.
    """
    with torch.cuda.device(device):
        side = torch.cuda.Stream()
        side.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(side):
            for _ in range(WARM_UP):
                work()
            _refuse_to_wait(work)
        torch.cuda.current_stream().wait_stream(side)
        graph = torch.cuda.CUDAGraph()
        # Other threads pin memory meanwhile.
        with torch.cuda.graph(graph, stream=side, capture_error_mode="thread_local"):
            result = work()

    def replay() -> T:
        graph.replay()
        return result

    return replay


def _refuse_to_wait(work: Callable[[], object]) -> None:
    """A recording that fails halfway leaves CUDA's random numbers unusable, so rehearse it."""
    with ignoring_warnings():  # that the check is a prototype
        torch.cuda.set_sync_debug_mode("error")
    try:
        work()
    finally:
        torch.cuda.set_sync_debug_mode("default")
