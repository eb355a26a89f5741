"""The worst cases of a dataset, as small pictures of each method's errors."""

import io
from dataclasses import dataclass

import numpy as np
from PIL import Image

from sodzoo.evaluation.scoring import at_size_of
from sodzoo.io.arrays import Bytes, Mask
from sodzoo.io.maps import read_map
from sodzoo.metrics.measures import stretch
from sodzoo.reports.comparison import Comparison
from sodzoo.utils.threads import map_ahead

THUMBNAIL = (320, 320)
# Right background, miss, false positive, hit.
COLOURS = np.array([(0, 0, 0), (40, 110, 255), (255, 40, 40), (255, 255, 255)], np.uint8)
UNLABELLED = np.uint8(128)


@dataclass(frozen=True)
class Case:
    name: str
    area: float
    image: bytes
    errors: list[tuple[float, bytes]]  # each method's S-measure and picture


def worst_cases(comparison: Comparison, count: int) -> list[Case]:
    """The images with the lowest S-measure from any method, worst first."""
    scores = np.stack([comparison.column(method, "s_measure") for method in comparison.results], 1)
    areas, pairs = comparison.areas, comparison.pairs

    def case(index: int) -> Case:
        pair = pairs[index]
        with pair.open_image(comparison.shown) as image:
            photo = Image.fromarray(image.read_rgb())
        truth = comparison.read_truth(pair)
        maps = (read_map(each.maps[pair.name]).saliency for each in comparison.results.values())
        pictures = (
            _thumbnail(Image.fromarray(show_errors(each, truth.mask, truth.valid)), "PNG")
            for each in maps
        )
        errors = list(zip(scores[index].tolist(), pictures, strict=True))
        return Case(
            str(pair.name),
            areas[index],
            _thumbnail(photo, "JPEG"),
            errors,
        )

    return list(map_ahead(case, np.argsort(scores.min(1), kind="stable")[:count].tolist()))


def show_errors(saliency: Bytes, mask: Mask, valid: Mask | None = None) -> Bytes:
    colours = COLOURS[2 * (stretch(at_size_of(mask, saliency)) > 0.5) + mask]
    return colours if valid is None else np.where(valid[..., None], colours, UNLABELLED)


def _thumbnail(picture: Image.Image, kind: str) -> bytes:
    picture.thumbnail(THUMBNAIL, Image.Resampling.BOX)
    picture.save(content := io.BytesIO(), kind)
    return content.getvalue()
