"""The worst cases of a dataset, as small pictures of each method's errors."""

import io
from dataclasses import dataclass

import numpy as np
from PIL import Image

from sodzoo.core.threads import map_ahead
from sodzoo.data.images import Bytes, Mask, read_map
from sodzoo.data.opening import read_image
from sodzoo.reports.contest import Contest
from sodzoo.scoring.evaluate import at_size_of
from sodzoo.scoring.measures import stretch

THUMBNAIL = (320, 320)
# Right background, miss, false positive, hit.
COLOURS = np.array([(0, 0, 0), (40, 110, 255), (255, 40, 40), (255, 255, 255)], np.uint8)


@dataclass(frozen=True)
class Case:
    name: str
    area: float
    image: bytes
    errors: list[tuple[float, bytes]]  # each method's S-measure and picture


def worst_cases(contest: Contest, count: int) -> list[Case]:
    """The images with the lowest S-measure from any method, worst first."""
    scores = np.stack([contest.column(method, "s_measure") for method in contest.entrants], 1)
    areas = contest.areas

    def case(index: int) -> Case:
        pair = contest.pairs[index]
        mask = pair.read_mask()
        maps = (read_map(each.maps[pair.name]) for each in contest.entrants.values())
        pictures = (_thumbnail(Image.fromarray(show_errors(each, mask)), "PNG") for each in maps)
        errors = list(zip(scores[index].tolist(), pictures, strict=True))
        return Case(
            str(pair.name),
            areas[index],
            _thumbnail(read_image(pair.image, pair.reading), "JPEG"),
            errors,
        )

    return list(map_ahead(case, np.argsort(scores.min(1), kind="stable")[:count].tolist()))


def show_errors(saliency: Bytes, mask: Mask) -> Bytes:
    return COLOURS[2 * (stretch(at_size_of(mask, saliency)) > 0.5) + mask]


def _thumbnail(picture: Image.Image, kind: str) -> bytes:
    picture.thumbnail(THUMBNAIL, Image.Resampling.BOX)
    picture.info.clear()  # a photo's comments are not for a page that gets passed around
    picture.save(content := io.BytesIO(), kind)
    return content.getvalue()
