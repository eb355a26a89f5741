"""From a torch network to OpenVINO's graph or to ONNX, by tracing it."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from typing import Any

import numpy as np
import torch

from sodzoo.core.errors import SodzooError
from sodzoo.core.network import Network
from sodzoo.data.images import Bytes, Floats
from sodzoo.engines.checking import probes, require_agreement
from sodzoo.engines.openvino import compile_graph, ov


def as_input(images: Bytes) -> Floats:
    return np.ascontiguousarray(images.transpose(0, 3, 1, 2) / 255, np.float32)


def to_openvino(network: Network, *, any_batch: bool = False) -> Any:
    with _converting(network) as plain:
        example = plain.blank_image() + 0.5
        traced = torch.jit.trace(plain, example, check_trace=False)
        shape = [-1 if any_batch else 1, *example.shape[1:]]
        graph = ov.convert_model(traced, example_input=example, input=[shape])
    graph.output().set_names({"logits"})
    return graph


def to_onnx(network: Network) -> Any:
    with _converting(network) as plain:
        example = plain.blank_image().repeat(2, 1, 1, 1)  # a batch of one would become a constant
        program = torch.onnx.export(
            plain,
            (example,),
            input_names=["image"],
            output_names=["logits"],
            dynamic_shapes=({0: "batch"},),
            verbose=False,
        )
    assert program
    return program.model_proto


def check_graph(graph: Any, network: Network) -> float:
    """Run a graph in float32 beside torch, and return their largest relative difference."""
    images = probes(network.plan.recipe.input.size)
    if graph.is_dynamic():
        images.append(np.concatenate(images * 2)[:3])
    compiled, errors = compile_graph(graph), []
    for batch in map(as_input, images):
        with torch.no_grad():
            original = _on_cpu(network)(torch.from_numpy(batch)).numpy()
        errors.append(require_agreement(compiled(batch)[0], original))
    return max(errors)


def _on_cpu(network: Network) -> Network:
    return (network if network.blank_image().is_cpu else deepcopy(network).cpu()).eval()


@contextmanager
def _converting(network: Network) -> Iterator[Network]:
    """Converters warn at length of what `check_graph` goes on to test."""
    logging.getLogger("torch.onnx").setLevel(logging.ERROR)
    try:
        with warnings.catch_warnings(action="ignore"), torch.no_grad():
            yield _on_cpu(network)
    except Exception as error:
        lines = [line for line in str(error.__cause__ or error).splitlines() if line.strip()]
        # OpenVINO ends with a list of the operations that it lacks.
        gist = [line[3:] for line in lines if line.startswith("-- ")] or lines[:1]
        raise SodzooError("; ".join(gist) or type(error).__name__) from error
