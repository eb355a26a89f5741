"""The worst cases of a dataset, as small pictures of each method's errors."""

import io
from dataclasses import dataclass

import numpy as np

from sodzoo.io.arrays import Bytes
from sodzoo.reports.comparison import Comparison
from sodzoo.reports.pictures import show_errors, show_truth, shrunk
from sodzoo.utils.threads import map_ahead

THUMBNAIL = 320


@dataclass(frozen=True)
class Case:
    name: str
    area: float
    image: bytes
    truth: bytes
    has_unlabelled: bool
    errors: list[tuple[float, bytes]]  # each method's S-measure and picture


def worst_cases(comparison: Comparison, count: int) -> list[Case]:
    """The images with the lowest S-measure from any method, worst first."""
    scores = np.stack([comparison.column(method, "s_measure") for method in comparison.results], 1)
    areas, pairs = comparison.areas, comparison.pairs

    def case(index: int) -> Case:
        pair = pairs[index]
        truth = comparison.read_truth(pair)
        maps = (result.saliency(pair, truth) for result in comparison.results.values())
        pictures = (_thumbnail(show_errors(each, truth), "PNG") for each in maps)
        return Case(
            str(pair.name),
            areas[index],
            _thumbnail(comparison.read_photo(pair), "JPEG"),
            _thumbnail(show_truth(truth), "PNG"),
            has_unlabelled=truth.valid is not None and not truth.valid.all(),
            errors=list(zip(scores[index].tolist(), pictures, strict=True)),
        )

    return list(map_ahead(case, np.argsort(scores.min(1), kind="stable")[:count].tolist()))


def _thumbnail(pixels: Bytes, kind: str) -> bytes:
    shrunk(pixels, THUMBNAIL).save(content := io.BytesIO(), kind)
    return content.getvalue()
