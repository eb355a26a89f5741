"""Watches a graph on sample images, to find which layers can run in int8 and over what range."""

import math
from bisect import bisect_left
from collections.abc import Collection, Sequence
from functools import partial
from typing import Any

import numpy as np
from scipy.special import expit

from sodzoo.engines.conversion import as_input
from sodzoo.engines.graph import weighted_layers
from sodzoo.engines.int8 import can_quantise, channel_axis, quantised, weight_of
from sodzoo.engines.openvino import compile_graph, ov
from sodzoo.io.arrays import Floats, Values
from sodzoo.utils.console import tracked

CALIBRATION_IMAGES = 160
CHECKED_EVERY = 5  # these images set no range, and judge the result
GROUPS, RANKING_IMAGES = 32, 6
# The share of the maps' mass that may move. bfloat16 moves two thirds as much.
TOLERANCE = 0.01


def choose_statistics(graph: Any, images: Sequence[Values]) -> dict[str, Floats]:
    """Those of as many layers as keep the maps within the tolerance. The rest stay in float."""
    checked = [*map(_unfamiliar, images[::CHECKED_EVERY])]
    watched = [image for index, image in enumerate(images) if index % CHECKED_EVERY] or images
    statistics, exact = measure_statistics(graph, watched), _logits(graph, checked)
    groups = _most_harmful_first(
        graph, statistics, checked[:RANKING_IMAGES], exact[:RANKING_IMAGES]
    )

    def without(count: int) -> dict[str, Floats]:
        return {name: statistics[name] for group in groups[count:] for name in group}

    def is_close(count: int) -> bool:
        return _moved_share(exact, _logits(quantised(graph, without(count)), checked)) <= TOLERANCE

    # The last group always stays, so that there is an int8 model whose loss can be measured.
    return without(bisect_left(range(len(groups) - 1), True, key=is_close))


def _unfamiliar(image: Values) -> Values:
    """A model is sure of the images that it learnt from, and rounding matters where it is not."""
    return np.roll(image, 1, axis=2) if image.shape[2] == 3 else (image / 2).astype(image.dtype)


def measure_statistics(graph: Any, images: Sequence[Values]) -> dict[str, Floats]:
    layers = _worthwhile_layers(graph)
    if not layers:
        return {}
    inputs = [layer.input_value(0) for _, layer in layers]
    watching = compile_graph(ov.Model(inputs, graph.get_parameters()).clone())
    seen: dict[str, list[Floats]] = {name: [] for name, _ in layers}
    for image in tracked(images, "measuring ranges"):
        maps = watching(as_input(image[None]), share_outputs=True).to_tuple()
        for (name, layer), x in zip(layers, maps, strict=True):
            others = tuple(np.delete(np.arange(x.ndim), channel_axis(layer)))
            seen[name].append(np.stack([x.min(others), x.max(others), x.mean(others)]))
    return {name: _summary(np.stack(each, 1)) for name, each in seen.items()}


def _summary(by_image: Floats) -> Floats:
    """Nothing is clipped, since an object is just the rare value that a percentile would cut."""
    lows, highs, means = by_image
    return np.stack([lows.min(0, initial=0), highs.max(0, initial=0), means.mean(0)])


def _worthwhile_layers(graph: Any) -> list[tuple[str, Any]]:
    """Not those on one pooled vector, such as a channel gate's, which take no time."""

    def reads_a_map(layer: Any) -> bool:
        shape = [*layer.input_value(0).shape]
        return math.prod(shape) > shape[channel_axis(layer)]

    return [(name, x) for name, x in weighted_layers(graph) if can_quantise(x) and reads_a_map(x)]


def _most_harmful_first(
    graph: Any, statistics: dict[str, Floats], images: Sequence[Values], exact: Floats
) -> list[list[str]]:
    """Runs of neighbouring layers, by the error that each makes alone for the work that it does."""
    names, macs = [*statistics], partial(_macs, weighted_layers(graph))
    size = math.ceil(len(names) / GROUPS) or 1
    groups = [names[start : start + size] for start in range(0, len(names), size)]
    harms = []
    for group in tracked(groups, "trying layers"):
        alone = quantised(graph, {name: statistics[name] for name in group})
        harms.append(np.square(_logits(alone, images) - exact).mean() / macs(group))
    return [groups[index] for index in np.argsort(harms)[::-1]]


def _macs(layers: Sequence[tuple[str, Any]], names: Collection[str]) -> int:
    return sum(
        math.prod(layer.output(0).shape) * weight_of(layer)[0].size
        for name, layer in layers
        if name in names
    )


def _logits(graph: Any, images: Sequence[Values]) -> Floats:
    compiled = compile_graph(graph)
    return np.concatenate([compiled(as_input(image[None]))[0] for image in images])


def _moved_share(exact: Floats, rounded: Floats) -> float:
    """Each image counts alike. One with no object counts as if it had a very small one."""
    before, after = (expit(each).reshape(len(each), -1) for each in (exact, rounded))
    mass = np.maximum(before, after).mean(1) + 1e-3
    return float(np.mean(np.abs(before - after).mean(1) / mass))
