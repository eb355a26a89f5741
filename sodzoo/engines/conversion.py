"""From a torch network to OpenVINO's graph or to ONNX, through `torch.export`."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from copy import deepcopy
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from sodzoo.engines.agreement import probes, require_agreement
from sodzoo.engines.graph import name_weights, with_weights
from sodzoo.engines.openvino import compile_graph, ov
from sodzoo.engines.plain_module import AnyNetwork, for_prediction
from sodzoo.io.arrays import Floats, Values, to_floats
from sodzoo.io.preprocessing import Preprocessing
from sodzoo.nn.network import evaluating
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.quiet import ignoring_warnings, logging_only_errors


def as_input(images: Values) -> Floats:
    return np.ascontiguousarray(to_floats(images).transpose(0, 3, 1, 2))


class _WeightsAsInputs(nn.Module):
    def __init__(self, network: AnyNetwork) -> None:
        super().__init__()
        self.run = partial(torch.func.functional_call, network)

    def forward(self, image: Tensor, weights: dict[str, Tensor]) -> Tensor:
        return self.run(weights, image)


def to_weightless(network: AnyNetwork, *, any_batch: bool = False) -> Any:
    with _converting(network) as plain:
        # A batch of one would become a constant.
        image = plain.blank_image().repeat(1 + any_batch, 1, 1, 1)
        weights, free = _stored_weights(plain), torch.export.ShapesCollection()
        if any_batch:
            free[image] = {0: torch.export.Dim.DYNAMIC}
        program = torch.export.export(
            _WeightsAsInputs(plain), (image, weights), dynamic_shapes=free
        )
        shapes = [
            [-1 if any_batch else 1, *image.shape[1:]],
            *([*x.shape] for x in weights.values()),
        ]
        try:
            graph = ov.convert_model(program, input=shapes)
        except ov.frontend.OpConversionFailure:  # it may know the parts of what it lacks
            graph = ov.convert_model(program.run_decompositions(), input=shapes)
    name_weights(graph, [*weights])
    graph.output().set_names({"logits"})
    return graph


def weights_of(network: AnyNetwork) -> dict[str, Values]:
    return {name: x.cpu().float().numpy() for name, x in _stored_weights(network).items()}


def _stored_weights(network: AnyNetwork) -> dict[str, Tensor]:
    stored, tensors = network.state_dict(), [*network.named_parameters(), *network.named_buffers()]
    return {name: x.detach() for name, x in tensors if name in stored and x.is_floating_point()}


def to_openvino(network: AnyNetwork, *, any_batch: bool = False) -> Any:
    return with_weights(to_weightless(network, any_batch=any_batch), weights_of(network))


def to_onnx(network: AnyNetwork) -> Any:
    with _converting(network) as plain, redirect_stdout(sys.stderr):  # its optimiser may print
        example = plain.blank_image().repeat(2, 1, 1, 1)  # a batch of one would become a constant
        program = torch.onnx.export(
            for_prediction(plain),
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
            yield plain
    except Exception as error:
        lines = [line for line in str(error.__cause__ or error).splitlines() if line.strip()]
        # OpenVINO ends with a list of the operations that it lacks.
        gist = [line[3:] for line in lines if line.startswith("-- ")] or lines[:1]
        raise SodzooError("; ".join(gist) or type(error).__name__) from error
