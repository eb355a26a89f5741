"""The two ends of every prediction: running an engine, and turning its logits into a map."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

import cv2
import numpy as np

from sodzoo.engines.base import Engine
from sodzoo.io.arrays import Floats, Mask, Values
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.spelling import option

T = TypeVar("T")
FLIPS = [(1,), (2,), (1, 2)]
LONGEST_WAIT = 4  # batches' worth of jobs that may wait for a batch to fill


def in_batches(
    engine: Engine, jobs: Iterable[tuple[T, Values | None]], *, tta: bool
) -> Iterator[tuple[T, Floats | None]]:
    """Each job with its logits, in order. A job with no image just keeps its place."""
    waiting: list[tuple[T, bool]] = []
    squares: list[Values] = []

    def flush() -> list[tuple[T, Floats | None]]:
        logits: Iterator[Floats] = iter(
            run_engine(engine, np.stack(squares), tta=tta) if squares else []
        )
        done = [(job, next(logits) if has_image else None) for job, has_image in waiting]
        waiting.clear()
        squares.clear()
        return done

    for job, square in jobs:
        waiting.append((job, square is not None))
        squares.extend([] if square is None else [square])
        if len(squares) in (0, engine.batch) or len(waiting) == LONGEST_WAIT * engine.batch:
            yield from flush()
    yield from flush()


def run_engine(engine: Engine, images: Values, *, tta: bool) -> Floats:
    logits = engine(images)
    if tta:
        views = [np.flip(engine(np.flip(images, axes).copy()), axes) for axes in FLIPS]
        logits = np.mean([logits, *views], axis=0)
    if np.isnan(logits).any():
        raise SodzooError(
            f"the network gave NaN; try {option('precision', 'fp32')}, or other weights"
        )
    return logits


def to_saliency(logits: Floats, size: tuple[int, int], valid: Mask | None = None) -> Floats:
    """Resize the logits, then take the sigmoid in a form that cannot overflow."""
    values: Floats = np.asarray(cv2.resize(logits / 2, size), np.float32)
    np.tanh(values, out=values)
    cv2.addWeighted(values, 0.5, values, 0, 0.5, values)
    return values if valid is None else values * valid
