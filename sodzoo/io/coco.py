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

from sodzoo.io.arrays import Values
from sodzoo.io.listing import File
from sodzoo.io.reader import ImageReader
from sodzoo.io.shapes import PixelShapes
from sodzoo.io.truth import require_same_aspect
from sodzoo.utils import limits
from sodzoo.utils.errors import SodzooError, some, unknown
from sodzoo.utils.failures import blaming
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
            names = {each["id"]: each["name"] for each in document.get("categories", [])}
            self.annotations = defaultdict(list)
            for each in document["annotations"]:
                self.annotations[each["image_id"]].append(each)
            used = {each.get("category_id") for each in document["annotations"]}
            self.classes = {number: str(names.get(number, number)) for number in [*names, *used]}
            self.used = sorted({self.classes[number] for number in used})

    def class_ids(self, asked: Sequence[str]) -> set[Any]:
        """Classes by name, or else by id."""
        found = set()
        for text in asked:
            by_name = {n for n, name in self.classes.items() if name.casefold() == text.casefold()}
            if not (ids := by_name or {n for n in self.classes if str(n) == text}):
                raise SodzooError(f"{self.file}: {unknown('class', text, self.classes.values())}")
            found |= ids
        return found

    def holds(self, classes: Sequence[str]) -> bool:
        return bool(self.class_ids(classes) & self.class_ids(self.used))

    def salient_ids(self, foreground: Sequence[str], ignore: Sequence[str]) -> set[Any]:
        if foreground:
            return self.class_ids(foreground)
        rest = self.classes.keys() - self.class_ids(ignore)
        if len(names := [name for name in self.used if rest & self.class_ids([name])]) > 1:
            raise SodzooError(
                f"{self.file} holds several classes ({some(names, 20)}); name the salient ones "
                f"with {option('foreground')}"
            )
        return rest

    def on(self, image: ImageReader, name: PurePosixPath, ids: set[Any]) -> PixelShapes:
        """The objects of these classes in the image that the file calls `name`."""
        listed = self.images[name]
        with blaming(f"{self.file}, at {name}"):
            size = listed.get("width") or image.size[0], listed.get("height") or image.size[1]
            require_same_aspect(image.name, image.size, f"its entry in {self.file}", size)
            chosen = [a for a in self.annotations[listed["id"]] if a.get("category_id") in ids]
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
            mask = self._decoded(outline)
            return shapely.union_all([shapely.geometry.shape(s) for s, _ in traced(mask, mask > 0)])
        rings = outline if isinstance(outline[0], list) else [outline]
        return shapely.MultiPolygon(
            [shapely.Polygon(np.reshape(ring, (-1, 2))) for ring in rings if len(ring) >= 6]
        )

    def _decoded(self, runs: dict[str, Any]) -> Values:
        if math.prod(runs["size"]) > limits.IMAGE_PIXELS:
            raise SodzooError(f"{self.file} has a mask over {limits.IMAGE_PIXELS:,} pixels")
        if isinstance(runs["counts"], list):
            runs = run_lengths.frPyObjects(runs, *runs["size"])
        return np.ascontiguousarray(run_lengths.decode(runs))
