"""From a torch network to OpenVINO's graph or to ONNX, by tracing it."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from copy import deepcopy
from typing import Any

import numpy as np
import torch

from sodzoo.engines.agreement import probes, require_agreement
from sodzoo.engines.openvino import compile_graph, ov
from sodzoo.engines.plain_module import AnyNetwork, for_prediction
from sodzoo.io.arrays import Floats, Values, to_floats
from sodzoo.io.preprocessing import Preprocessing
from sodzoo.nn.network import evaluating
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.quiet import ignoring_warnings, logging_only_errors


def as_input(images: Values) -> Floats:
    return np.ascontiguousarray(to_floats(images).transpose(0, 3, 1, 2))


def to_openvino(network: AnyNetwork, *, any_batch: bool = False) -> Any:
    with _converting(network) as plain:
        example = plain.blank_image() + 0.5
        traced = torch.jit.trace(plain, example, check_trace=False)
        shape = [-1 if any_batch else 1, *example.shape[1:]]
        graph = ov.convert_model(traced, example_input=example, input=[shape])
    graph.output().set_names({"logits"})
    return graph


def to_onnx(network: AnyNetwork) -> Any:
    with _converting(network) as plain, redirect_stdout(sys.stderr):  # its optimiser may print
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


def check_graph(graph: Any, network: AnyNetwork) -> float:
    """Run a graph in float32 beside torch, and return their largest relative difference."""
    _, channels, size, _ = network.blank_image().shape
    images = probes(Preprocessing(size, channels))
    if graph.is_dynamic():
        images.append(np.concatenate(images * 2)[:3])
    compiled, errors = compile_graph(graph), []
    for batch in map(as_input, images):
        with _on_cpu(network) as plain:
            original = plain(torch.from_numpy(batch)).numpy()
        errors.append(require_agreement(compiled(batch)[0], original))
    return max(errors)


@contextmanager
def _on_cpu(network: AnyNetwork) -> Iterator[AnyNetwork]:
    plain = network if network.blank_image().is_cpu else deepcopy(network).cpu()
    with evaluating(plain), torch.no_grad():
        yield plain


@contextmanager
def _converting(network: AnyNetwork) -> Iterator[AnyNetwork]:
    """Converters warn at length of what `check_graph` goes on to test."""
    try:
        with ignoring_warnings(), logging_only_errors("torch.onnx"), _on_cpu(network) as plain:
            yield for_prediction(plain)
    except Exception as error:
        lines = [line for line in str(error.__cause__ or error).splitlines() if line.strip()]
        # OpenVINO ends with a list of the operations that it lacks.
        gist = [line[3:] for line in lines if line.startswith("-- ")] or lines[:1]
        raise SodzooError("; ".join(gist) or type(error).__name__) from error
