"""Metric plugins as plain functions of one map. This imports no torch."""

import math
from collections.abc import Iterable

import numpy as np

from sodzoo.config.factory import Factory
from sodzoo.config.training import Named
from sodzoo.config.training_plan import metric_factories
from sodzoo.config.validation import as_list, validating
from sodzoo.io.arrays import Mask, Values, to_floats
from sodzoo.metrics.measures import Metric, MetricChoice
from sodzoo.metrics.names import COUNTS, FACTS, HEADINGS, LOWER_IS_BETTER
from sodzoo.registry.plugins import registry
from sodzoo.utils.errors import SodzooError

# The keys that scores have anyway.
TAKEN = {*HEADINGS, *FACTS, *COUNTS}


def metric_functions(metrics: MetricChoice) -> dict[str, Metric]:
    """From names, or entries such as `{"name": "boundary_iou", "width": 0.01}`, by name.

    Each takes a map of bytes or of floats in [0, 1], a boolean mask of its shape, and the valid
    pixels or None. It may be called from several threads.
    """
    choices = []
    for index, metric in enumerate(as_list(metrics)):
        with validating(("metrics", str(index))):
            choices.append(Named.model_validate(metric))
    return functions_of(metric_factories(choices, ("metrics",)))


def functions_of(factories: Iterable[Factory]) -> dict[str, Metric]:
    return {factory.entry.name: _function(factory) for factory in factories}


def lower_is_better(name: str) -> bool:
    """Of a built-in measure or a metric plugin."""
    if name in HEADINGS:
        return name in LOWER_IS_BETTER
    return bool(getattr(registry().find(name, "metric").value, "lower_is_better", False))


def _function(factory: Factory) -> Metric:
    name, measure = factory.entry.name, factory.function()
    if name in TAKEN:
        raise SodzooError(
            f"scores already have a {name!r}; rename that metric in the plugin "
            f"{factory.entry.plugin!r}"
        )

    def metric(saliency: Values, mask: Mask, valid: Mask | None) -> float:
        valid = np.ones(mask.shape, bool) if valid is None else valid
        # Copies, so that one metric cannot change what the next is given.
        value = float(measure(to_floats(saliency.copy()), mask.copy(), valid.copy()))
        if not math.isfinite(value):
            raise SodzooError(
                f"the metric {name} returned {value}; it needs a finite value for every map, "
                "also where the map or the mask is empty"
            )
        return value

    return metric
