"""From images and their label files to pairs, for datasets and for saved maps alike."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from typing import TYPE_CHECKING

from sodzoo.data.pair import FEW_SCENES, Pair
from sodzoo.data.pairing import left_over, match
from sodzoo.io.inputs import open_image
from sodzoo.io.listing import File, Listing, holds_shapes, is_picture, list_images, list_labels
from sodzoo.io.masks import Classes, MaskEncoding
from sodzoo.utils.errors import SodzooError, refuse, require_extra, some
from sodzoo.utils.files import PathLike

if TYPE_CHECKING:
    from sodzoo.data.shape_labels import ShapeEncoding
    from sodzoo.io.shapes import Shapes

WHOLE = "whole"  # as an area of interest: the images are labelled from edge to edge


class Labelling:
    """What some label files mean, and the area for which they hold."""

    def __init__(
        self, files: list[File], foreground: Classes, ignore: Classes, aoi: PathLike | None
    ) -> None:
        self.has_aoi, self.aoi = (
            aoi is not None,
            None if aoi is None or str(aoi) == WHOLE else _read_aoi(aoi),
        )
        self.encoding: MaskEncoding | ShapeEncoding
        if any(map(holds_shapes, files)):
            require_extra("vector", "pycocotools", "pyogrio", "pyproj", "shapely")
            from sodzoo.data import shape_labels

            self.encoding = shape_labels.ShapeEncoding(files, foreground, ignore)
        else:
            self.encoding = MaskEncoding.of(files, foreground, ignore)

    def pairs(
        self, images: Listing, labels: Listing, complain: Callable[[str], None] = refuse
    ) -> list[Pair]:
        """Files with no partner go to `complain`. Images outside the area are left out."""
        used = self._inside_aoi(images)
        if not isinstance(self.encoding, MaskEncoding):
            partners = self.encoding.match(used, labels, complain)
            self._require_cover(self.encoding, used, partners)
        else:
            partners = match(images, labels, "mask", complain)
            if spare := left_over(labels, partners):
                complain(f"no image for {some(spare)}")
        return [
            Pair(name, images[name], file, self.encoding, aoi=self.aoi)
            for name, file in partners.items()
            if name in used
        ]

    def _inside_aoi(self, images: Listing) -> Listing:
        def is_inside(file: File, aoi: "Shapes") -> bool:
            with closing(open_image(file)) as image:
                return bool(aoi.on(image))

        if not self.aoi:
            return images
        if inside := {name: file for name, file in images.items() if is_inside(file, self.aoi)}:
            return inside
        raise SodzooError(
            f"the area in {self.aoi.name} does not touch {some([*images.values()])}; check its "
            "coordinate system"
        )

    def _require_cover(self, encoding: "ShapeEncoding", images: Listing, partners: Listing) -> None:
        from sodzoo.data.coverage import require_cover

        served = defaultdict(list)
        for name, file in partners.items():
            served[str(file)].append(images[name])
        for key in sorted(served.keys() & encoding.polygons.keys()):
            # Each chip of a set may have its own file, with its one object in a corner.
            is_whole = not self.has_aoi and (len(served) < FEW_SCENES or len(served[key]) > 1)
            require_cover(encoding.polygons[key].drawn, served[key], whole=is_whole)


def labels_for(images: PathLike, labels: PathLike) -> Listing:
    """An image that is named alone takes a lone mask of any name, or its own among many."""
    found = list_labels(labels)
    if not is_picture(images) or any(map(holds_shapes, found.values())):
        return found
    image = list_images(images)
    return (
        dict(zip(image, found.values(), strict=True))
        if len(found) == 1
        else match(image, found, "mask")
    )


def _read_aoi(path: PathLike) -> "Shapes":
    require_extra("vector", "pyogrio", "pyproj", "shapely")
    from sodzoo.io.shape_files import read_shapes

    return read_shapes(path)
