"""COCO annotations, as polygons in each image's pixels."""

import math
from collections import defaultdict
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import Any

import numpy as np
import shapely
from pycocotools import mask as run_lengths
from rasterio.features import shapes as traced
from rasterio.transform import Affine

from sodzoo.io.listing import File
from sodzoo.io.reader import ImageReader
from sodzoo.io.shapes import PixelShapes
from sodzoo.io.truth import require_same_aspect
from sodzoo.utils import limits
from sodzoo.utils.errors import SodzooError, some
from sodzoo.utils.failures import blaming
from sodzoo.utils.quiet import ignoring_warnings
from sodzoo.utils.spelling import option


def is_coco(document: Any) -> bool:
    return isinstance(document, dict) and {"images", "annotations"} <= document.keys()


class CocoFile:
    def __init__(self, file: File, document: Any) -> None:
        self.file = file
        with blaming(file):
            self.images = {
                PurePosixPath(image["file_name"].replace("\\", "/")): image
                for image in document["images"]
            }
            names = {str(each["id"]): each["name"] for each in document.get("categories", [])}
            self.annotations = defaultdict(list)
            for each in document["annotations"]:
                self.annotations[str(each["image_id"])].append(each)
            used = {str(each.get("category_id")) for each in document["annotations"]}
            self.classes = {
                number: str(names.get(number, number)).strip() for number in [*names, *used]
            }
            self.used = sorted({self.classes[number] for number in used})

    def class_ids(self, asked: Sequence[str]) -> set[str]:
        """Classes by name, or else by id."""
        found = set()
        for text in asked:
            by_name = {n for n, name in self.classes.items() if name.casefold() == text.casefold()}
            found |= by_name or self.classes.keys() & {text}
        return found

    def holds(self, classes: Sequence[str]) -> bool:
        return bool(self.class_ids(classes) & self.class_ids(self.used))

    def salient_ids(self, foreground: Sequence[str], ignore: Sequence[str]) -> set[str]:
        if foreground:
            return self.class_ids(foreground)
        rest = self.classes.keys() - self.class_ids(ignore)
        if len(names := [name for name in self.used if rest & self.class_ids([name])]) > 1:
            raise SodzooError(
                f"{self.file} holds several classes ({some(names, 20)}); name the salient ones "
                f"with {option('foreground')}"
            )
        return rest

    def on(self, image: ImageReader, name: PurePosixPath, ids: set[str]) -> PixelShapes:
        """The objects of these classes in the image that the file calls `name`."""
        listed = self.images[name]
        with blaming(f"{self.file}, at {name}"):
            size = (
                int(listed.get("width") or image.size[0]),
                int(listed.get("height") or image.size[1]),
            )
            require_same_aspect(image.name, image.size, f"its entry in {self.file}", size)
            chosen = [
                a for a in self.annotations[str(listed["id"])] if str(a.get("category_id")) in ids
            ]
            polygons = np.array([*map(self._outline, chosen)], object)
        zoom = np.divide(image.size, size)
        return PixelShapes.within(shapely.transform(polygons, lambda xy: xy * zoom), image.size)

    def _outline(self, annotation: dict[str, Any]) -> Any:
        if not (outline := annotation.get("segmentation")):
            raise SodzooError(
                f"{self.file}: annotation {annotation.get('id')} has no outline. Boxes are not "
                "enough; export it with segmentation"
            )
        if isinstance(outline, dict):
            return self._traced(outline)
        rings = outline if isinstance(outline[0], list) else [outline]
        points = [np.array(ring, float).reshape(-1, 2) for ring in rings]
        if not all(np.isfinite(each).all() for each in points):
            raise SodzooError(
                f"{self.file}: annotation {annotation.get('id')} has a point with no place"
            )
        return shapely.MultiPolygon([shapely.Polygon(each) for each in points if len(each) >= 3])

    def _traced(self, runs: dict[str, Any]) -> Any:
        if math.prod(runs["size"]) > limits.IMAGE_PIXELS:
            raise SodzooError(f"{self.file} has a mask over {limits.IMAGE_PIXELS:,} pixels")
        if isinstance(runs["counts"], list):
            runs = run_lengths.frPyObjects(runs, *runs["size"])
        left, top, width, height = run_lengths.toBbox(runs).astype(int).tolist()
        mask = np.ascontiguousarray(
            run_lengths.decode(runs)[top : top + height + 1, left : left + width + 1]
        )
        with ignoring_warnings():  # that its scratch file has no georeference
            parts = [*traced(mask, mask > 0, transform=Affine.translation(left, top))]
        return shapely.union_all([shapely.geometry.shape(part) for part, _ in parts])
