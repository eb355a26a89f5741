"""Finds the fill that a file does not declare: a collar around its footprint, or a marker value."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce

import cv2
import numpy as np

from sodzoo.io.arrays import Mask, Values, Window

SENTINEL = -9999  # no measurement is at or below this
NOISE = 10  # the most that JPEG adds to a flat 8-bit collar, away from its edge
STEP = 20  # of 255: a collar ends abruptly, where dark water and snow shade into their shore
GRID = 256  # rows and columns at which an image is looked at

Read = Callable[[Values, Values], Values]  # the pixels where rows and columns cross


@dataclass(frozen=True)
class Fill:
    value: float  # in every band
    footprint: Values | None = None  # a convex outline, inside which that value is data

    def covers(self, window: Window, values: Values) -> Mask:
        is_fill = _is_near(values, self.value)
        if self.footprint is not None and is_fill.any():
            inside = np.zeros(is_fill.shape, np.uint8)
            corner = window[1].start, window[0].start
            cv2.fillConvexPoly(inside, (self.footprint - corner).astype(np.int32), (1,))
            is_fill &= inside == 0
        return is_fill


def find_fill(corners: Sequence[Values], read: Read, size: tuple[int, int]) -> Fill | None:
    """Fill reaches a corner, so most images cost four pixels."""
    if not corners:
        return None
    dtype = corners[0].dtype
    white = 1 if dtype.kind == "f" else np.iinfo(dtype).max
    extremes = [v for v in (white, 0) if any((corner == v).all() for corner in corners)]
    if not extremes:
        return None
    rows, columns = (np.linspace(0, n - 1, min(n, GRID)).round().astype(int) for n in size[::-1])
    look = read(rows, columns)
    for value in extremes:
        if not (data := ~_is_near(look, value)).any() and value > 255:
            return Fill(value)
        if len(np.unique(look[data])) < 32:
            continue  # a drawing on a plain ground
        if value > 255 and look[data].max() < value / 2:
            return Fill(value)
        # Without the specks that JPEG leaves along an edge.
        data = cv2.morphologyEx(data.view(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3))) > 0
        if data.any() and _is_collar(look, data, value):
            core = cv2.erode(data.view(np.uint8), np.ones((5, 5)))
            ys, xs = np.nonzero(core)
            return Fill(value, cv2.convexHull(np.c_[columns[xs], rows[ys]].astype(np.int32))[:, 0])
    return None


def _is_collar(look: Values, data: Mask, value: float) -> bool:
    """Exactly flat, and outside a large footprint with straight, abrupt edges."""
    outline = cv2.convexHull(cv2.findNonZero(data.view(np.uint8)))
    hull = np.zeros(data.shape, np.uint8)
    cv2.fillConvexPoly(hull, outline, (1,))
    outside = hull == 0
    is_polygon = len(cv2.approxPolyDP(outline, 2, closed=True)) <= 8
    if not (is_polygon and 0.005 < outside.mean() < 0.75 and (look[outside] == value).mean() > 0.8):
        return False
    rim = (hull > 0) & (cv2.dilate(outside.view(np.uint8), np.ones((5, 5))) > 0)
    full = 255 if look.dtype == np.uint8 else np.nanmax(np.abs(look[data].astype(float)))
    steps = np.abs(look[rim & data].astype(float) - value).max(1)
    is_straight = data[rim].mean() > 0.6 and data[hull > 0].mean() > 0.9
    return bool(is_straight and np.median(steps) > STEP * full / 255)


def _is_near(values: Values, fill: float) -> Mask:
    if values.dtype == np.uint8:
        near = values <= NOISE if fill == 0 else values >= 255 - NOISE
    else:
        near = values == fill
    return reduce(np.logical_and, np.moveaxis(near, 2, 0))


def are_measurements(values: Values) -> Mask | None:
    """Where no band holds NaN, infinity or a marker such as −9999. None means everywhere."""
    if values.dtype.kind not in "if" or values.itemsize == 1:
        return None
    measured = (values > SENTINEL) & (values < np.float32(1e30))
    return None if measured.all() else np.logical_and.reduce(measured, 2)
