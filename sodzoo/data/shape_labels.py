"""Files of polygons or COCO annotations in place of masks: what they mean, and for which image."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from sodzoo.data.pairing import key_of, match
from sodzoo.io.coco import CocoFile, is_coco
from sodzoo.io.inputs import open_image
from sodzoo.io.listing import File, Listing
from sodzoo.io.masks import Classes, class_names
from sodzoo.io.reader import ImageReader
from sodzoo.io.shape_files import Layer, read_json, read_layer
from sodzoo.io.shape_truth import ShapeTruth
from sodzoo.io.shapes import PixelShapes, Shapes
from sodzoo.utils.errors import SodzooError, some, unknown
from sodzoo.utils.spelling import option


@dataclass(frozen=True)
class Polygons:
    """One file's."""

    drawn: Shapes  # of every class
    salient: Shapes
    ignored: Shapes


class ShapeEncoding:
    is_plain = True  # nothing was guessed, so there is nothing to announce

    def __init__(self, files: list[File], foreground: Classes = (), ignore: Classes = ()) -> None:
        self.foreground, self.ignore = class_names(foreground), class_names(ignore)
        self.coco: dict[str, CocoFile] = {}
        self.polygons: dict[str, Polygons] = {}
        self.listed_as: dict[tuple[str, str], PurePosixPath] = {}  # by COCO file and image
        layers = []
        for file in files:
            document = read_json(file) if file.name.lower().endswith(".json") else None
            if is_coco(document):
                self.coco[str(file)] = CocoFile(file, document)
            elif document is None or len(files) == 1 or _is_geojson(document):
                layers.append(layer := read_layer(file, document))
                self.polygons[str(file)] = self._chosen(layer)
        self._require_classes(layers)

    def _require_classes(self, layers: list[Layer]) -> None:
        """A misspelt one would give empty targets, or teach what was to be ignored."""
        if cocos := [*self.coco.values()]:
            used = sorted({name for coco in cocos for name in coco.used})
            for asked in (*self.foreground, *self.ignore):
                if not any(coco.class_ids([asked]) for coco in cocos):
                    raise SodzooError(f"{cocos[0].file}: {unknown('class', asked, used)}")
            if self.foreground and not any(coco.holds(self.foreground) for coco in cocos):
                raise SodzooError(
                    f"{cocos[0].file} has no {some(self.foreground)}, only {some(used, 20)}"
                )
            for coco in cocos:
                coco.salient_ids(self.foreground, self.ignore)  # which refuses an unclear choice
        for conditions in (self.foreground, self.ignore) if layers else ():
            for field, value in layers[0].conditions(conditions):
                if not any(layer.where(field, value).any() for layer in layers):
                    values = sorted(set(map(str, layers[0].column(field))))
                    raise SodzooError(
                        f"no polygon has {field}={value}; in {layers[0].name}, {field} is "
                        f"{some(values, 20)}"
                    )

    def _chosen(self, layer: Layer) -> Polygons:
        ignored = layer.matching(self.ignore)
        salient = layer.matching(self.foreground) if self.foreground else ~ignored
        return Polygons(layer.shapes(), layer.shapes(salient), layer.shapes(ignored))

    def __str__(self) -> str:
        ignored = f", and {some(self.ignore)} is unlabelled" if self.ignore else ""
        return f"{some(self.foreground) or 'every polygon'} is foreground{ignored}"

    def match(self, images: Listing, files: Listing, complain: Callable[[str], None]) -> Listing:
        """Each image's file: one that lists it, one of its name, or one that lies on it."""
        polygons = {name: file for name, file in files.items() if str(file) in self.polygons}
        partners = match(images, polygons, "file of labels", complain, for_all=False)
        partners |= self._listed(images, files)
        rest = {name: image for name, image in images.items() if name not in partners}
        for name, image in rest.items() if polygons else ():
            if found := self._lying_on(image, [*polygons.values()], alone=len(images) == 1):
                partners[name] = found[0]
            if len(found) > 1:
                complain(f"{some(found)} all lie on {image}; name one with {option('masks')}")
        if missing := [image for name, image in images.items() if name not in partners]:
            complain(f"{some([*files.values()], 2)}: there are no labels for {some(missing)}")
        return {name: partners[name] for name in images if name in partners}

    def _lying_on(self, image: File, files: list[File], *, alone: bool) -> list[File]:
        """A lone file is for every georeferenced image, since some may hold no object."""
        with closing(open_image(image)) as reader:
            if len(files) == 1:
                return files if alone or reader.georeference else []
            candidates = files if reader.georeference else []
            return [file for file in candidates if self.polygons[str(file)].drawn.lie_on(reader)]

    def _listed(self, images: Listing, files: Listing) -> Listing:
        """Tools write paths from any folder, so the longest shared ending of two paths counts."""
        entries = defaultdict(list)
        for file in files.values():
            for entry in self.coco[str(file)].images if str(file) in self.coco else ():
                for ending in _endings(entry):
                    entries[ending].append((file, entry))
        claims = defaultdict(list)
        for name, image in images.items():
            endings = _endings(PurePosixPath(Path(str(image)).absolute().as_posix()))
            if longest := next((end for end in endings if end in entries), None):
                claims[longest].append(name)
        partners, taken = {}, set()
        for ending in sorted(claims, key=lambda each: -each.count("/")):
            if not (
                free := [(f, entry) for f, entry in entries[ending] if (str(f), entry) not in taken]
            ):
                continue
            if len(free) > 1 or len(claims[ending]) > 1:
                raise SodzooError(
                    f"{free[0][0]} lists {some([entry for _, entry in free])}, which does not tell "
                    f"{some([images[name] for name in claims[ending]])} apart; "
                    "give each image a name of its own"
                )
            ((file, entry),), (name,) = free, claims[ending]
            partners[name], self.listed_as[str(file), str(images[name])] = file, entry
            taken.add((str(file), entry))
        return partners

    def open(self, file: File, image: ImageReader, aoi: PixelShapes | None) -> ShapeTruth:
        if coco := self.coco.get(str(file)):
            name = self.listed_as[str(file), image.name]
            classes = coco.salient_ids(self.foreground, self.ignore), coco.class_ids(self.ignore)
            salient, ignored = (coco.on(image, name, ids) for ids in classes)
            return ShapeTruth(salient, ignored, aoi)
        polygons = self.polygons[str(file)]
        return ShapeTruth(polygons.salient.on(image), polygons.ignored.on(image), aoi)


def _is_geojson(document: object) -> bool:
    """A dataset's folder may hold other JSON."""
    return isinstance(document, dict) and "features" in document


def _endings(name: PurePosixPath) -> list[str]:
    parts = key_of(name).split("/")
    return ["/".join(parts[start:]) for start in range(len(parts))]
