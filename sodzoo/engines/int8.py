"""Rewrites a graph's layers to multiply 8-bit integers, given the ranges of their inputs."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from sodzoo.engines.graph import weighted_layers
from sodzoo.engines.openvino import ov
from sodzoo.io.arrays import Floats, Values

ops = ov.opset13

STEPS = 255
# Without VNNI, pairs of products are added in 16 bits, which weights of 7 bits cannot overflow.
# Depthwise kernels add in 32. These are used everywhere, so a measured loss holds everywhere.
DENSE_LIMIT, DEPTHWISE_LIMIT = 63, 127
# How much of the spread among an input's channels moves into the weights (SmoothQuant's α).
SMOOTHING = 0.4


class Rounded(NamedTuple):
    source: Any
    weight: Any
    drift: Floats  # what each output channel then lacks on average


def can_quantise(layer: Any) -> bool:
    kind, weight = layer.get_type_name(), layer.input_value(1).shape
    if kind == "MatMul":
        return len(weight) == 2 and not layer.get_transpose_a()
    if kind == "GroupConvolution":
        return len(weight) == 5 and weight[1] == weight[2] == 1
    return len(weight) == 4


def channel_axis(layer: Any) -> int:
    return -1 if layer.get_type_name() == "MatMul" else 1


def weight_of(layer: Any) -> Floats:
    """As a convolution's: output channels first, then input channels, then the kernel."""
    weight = layer.input_value(1).node.get_data()
    if layer.get_type_name() != "MatMul":
        return weight
    return (weight if layer.get_transpose_b() else weight.T)[..., None]


def quantised(graph: Any, statistics: Mapping[str, Floats]) -> Any:
    """`statistics` holds, by weight, the least, greatest and mean value of each input channel."""
    graph = graph.clone()
    for name, layer in weighted_layers(graph):
        if name in statistics:
            kind, readers = layer.get_type_name(), layer.output(0).get_target_inputs()
            rounding = _depthwise if kind == "GroupConvolution" else _dense
            source, weight, drift = rounding(layer, weight_of(layer), *statistics[name])
            product = (_linear if kind == "MatMul" else _convolution)(layer, source, weight)
            corrected = ops.add(product, _along(layer, drift))
            for reader in readers:
                reader.replace_source_output(corrected.output(0))
    graph.validate_nodes_and_infer_types()
    return graph


def _depthwise(layer: Any, weight: Floats, low: Floats, high: Floats, mean: Floats) -> Rounded:
    step = _span(low, high) / STEPS
    least = np.round(low / step) * step  # so that 0 is a level
    bounds = _along(layer, least), _along(layer, least + STEPS * step)
    rounded = ops.fake_quantize(layer.input_value(0), *bounds, *bounds, STEPS + 1)
    node, error = _integer_weight(weight[:, 0], DEPTHWISE_LIMIT)
    return Rounded(rounded, ops.reshape(node, weight.shape, False), error.sum((1, 2, 3)) * mean)


def _dense(layer: Any, weight: Floats, low: Floats, high: Floats, mean: Floats) -> Rounded:
    """The layer reads whole numbers. Each channel's step goes into the weights that read it."""
    taps = weight.reshape(*weight.shape[:2], -1)
    importance = (np.abs(taps) / _peaks(taps)).max((0, 2)).clip(1e-5)
    share = _span(low, high) ** SMOOTHING / importance ** (1 - SMOOTHING)
    is_linear = layer.get_type_name() == "MatMul"
    if not is_linear and any(layer.get_pads_begin() + layer.get_pads_end()):
        # Padding adds zeros, so 0 must be the same level in every channel.
        below, above = (-low / share).max(), (high / share).max()
        step = share * max(below + above, 1e-6) / STEPS
        zero, offset = round(STEPS * below / max(below + above, 1e-6)), np.zeros_like(low)
    else:
        step = share * (_span(low, high) / share).max() / STEPS
        zero, offset = 0, np.round(low / step) * step
    low = offset - zero * step
    rounded = _levels(layer, layer.input_value(0), low, low + STEPS * step, zero)
    node, error = _integer_weight((taps * step[:, None]).reshape(weight.shape), DENSE_LIMIT)
    drift = taps.sum(2) @ offset + error.reshape(taps.shape).sum(2) @ ((mean - offset) / step)
    return Rounded(rounded, node, drift)


def _levels(layer: Any, source: Any, low: Floats, high: Floats, zero: int) -> Any:
    """Maps are rounded before they are joined, which then copies a quarter of the bytes."""
    node = source.node
    if node.get_type_name() == "Concat" and node.get_axis() == channel_axis(layer) == 1:
        parts = node.input_values()
        ends = np.cumsum([part.get_partial_shape()[1].get_length() for part in parts])[:-1]
        each = zip(parts, np.split(low, ends), np.split(high, ends), strict=True)
        return ops.concat([_levels(layer, *part, zero) for part in each], 1)
    levels = np.float32(-zero), np.float32(STEPS - zero)
    return ops.fake_quantize(source, _along(layer, low), _along(layer, high), *levels, STEPS + 1)


def _integer_weight(weight: Floats, limit: int) -> tuple[Any, Floats]:
    """Integers with a scale for each output channel, and what they lack of the weight."""
    scale = _peaks(weight) / np.float32(limit)
    integers = np.round(weight / scale)
    stored = ops.constant(integers.astype(np.int8, order="C"))
    return ops.multiply(ops.convert(stored, "f32"), scale), weight - integers * scale


def _convolution(layer: Any, source: Any, weight: Any) -> Any:
    for port, node in zip(layer.inputs(), (source, weight), strict=True):
        port.replace_source_output(node.output(0))
    return layer


def _linear(layer: Any, source: Any, weight: Any) -> Any:
    """As a convolution, since without VNNI OpenVINO's matrix product gains nothing from int8."""
    sides = [
        side.get_length() if side.is_static else -1 for side in layer.get_output_partial_shape(0)
    ]
    if len(sides) != 3:
        source = ops.reshape(source, [1, -1, weight.shape[1]], False)
    product = ops.convolution(ops.transpose(source, [0, 2, 1]), weight, [1], [0], [0], [1])
    tokens = ops.transpose(product, [0, 2, 1])
    return tokens if len(sides) == 3 else ops.reshape(tokens, sides, False)


def _span(low: Floats, high: Floats) -> Floats:
    """A channel that stayed still gets a small range, and not none."""
    return np.maximum(high - low, max(1e-3 * (high - low).max(), 1e-6))


def _peaks(weight: Floats) -> Floats:
    return np.abs(weight).max(tuple(range(1, weight.ndim)), keepdims=True).clip(1e-12)


def _along(layer: Any, values: Values) -> Floats:
    """One value for each channel, in the shape that broadcasts over the layer's maps."""
    return values.astype(np.float32).reshape((1, -1, 1, 1) if channel_axis(layer) == 1 else -1)
