"""Metrics. Each scores one map in [0, 1] against a boolean mask, within the valid pixels."""

from collections.abc import Callable

from sodzoo import hookimpl

from .boundary_iou import boundary_iou


@hookimpl
def sodzoo_metrics() -> dict[str, Callable[..., float]]:
    return {"boundary_iou": boundary_iou}
