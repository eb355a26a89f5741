"""A converted network takes its weights as inputs, so it is small and leaves them in one place."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from sodzoo.engines.openvino import ov, passes
from sodzoo.io.arrays import Values

LAYERS = ("Convolution", "GroupConvolution", "MatMul")


def name_weights(graph: Any, names: list[str]) -> None:
    """Name each input after the image, and each layer that reads one, as `state_dict` does."""
    image, *weights = graph.get_parameters()
    for parameter, name in zip([image, *weights], ["image", *names], strict=True):
        parameter.set_friendly_name(name)
        parameter.output(0).set_names({name})
    for layer in _layers(graph):
        source = layer.input_value(1).node
        while source.get_input_size():
            source = source.input_value(0).node
        if source.friendly_name in names:
            layer.set_friendly_name(f"{source.friendly_name}|{layer.friendly_name}")


def with_weights(graph: Any, weights: Mapping[str, Values]) -> Any:
    """A copy that takes only the image."""
    graph = graph.clone()
    image, *inputs = graph.get_parameters()
    for parameter in inputs:
        # Copied, so that no thread of OpenVINO's ever has to release a Python object.
        values = np.asarray(weights[parameter.friendly_name], np.float32, order="C")
        parameter.output(0).replace(ov.op.Constant(values, shared_memory=False).output(0))
    filled = ov.Model(graph.get_results(), [image])
    (manager := passes.Manager()).register_pass(passes.ConstantFolding())
    manager.run_passes(filled)
    return filled


def weighted_layers(graph: Any) -> list[tuple[str, Any]]:
    """In the order that they run, each with its weight's name. Several may share one."""
    return [
        (layer.friendly_name.partition("|")[0], layer)
        for layer in _layers(graph)
        if "|" in layer.friendly_name and layer.input_value(1).node.get_type_name() == "Constant"
    ]


def _layers(graph: Any) -> list[Any]:
    return [node for node in graph.get_ordered_ops() if node.get_type_name() in LAYERS]
