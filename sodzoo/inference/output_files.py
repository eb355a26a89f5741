"""Writes one input's results: PNGs for a plain image, GeoTIFFs for a scene, and polygons."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from sodzoo.inference.predictor import Prediction
from sodzoo.inference.publishing import publishing
from sodzoo.inference.render import CHANNELS, render
from sodzoo.io.arrays import Bytes, Window, to_bytes
from sodzoo.io.listing import File
from sodzoo.io.png import encode_png
from sodzoo.io.preprocessing import ScaledImage
from sodzoo.io.records import unsealed_record
from sodzoo.utils.choices import Rendering, VectorFormat
from sodzoo.utils.console import tracked
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.spelling import option

if TYPE_CHECKING:
    from sodzoo.io.georeference import Georeference


@dataclass(frozen=True)
class OutputFiles:
    out: Path
    kinds: Sequence[Rendering]
    vector: VectorFormat | None
    threshold: float
    min_area: float
    overwrite: bool

    def pictures(self, name: PurePosixPath, *, georeferenced: bool) -> dict[Rendering, Path]:
        """One kind goes straight into `out`; several go into a subfolder each."""
        file = f"{name}.{'tif' if georeferenced else 'png'}"
        return {
            kind: Path(self.out, kind if len(self.kinds) > 1 else "", file) for kind in self.kinds
        }

    def polygons(self, name: PurePosixPath) -> Path | None:
        return self.out / f"{name}.{self.vector}" if self.vector else None

    def paths(self, name: PurePosixPath, *, georeferenced: bool) -> list[Path]:
        pictures = self.pictures(name, georeferenced=georeferenced)
        return [*pictures.values(), *filter(None, [self.polygons(name)])]

    def write(
        self, name: PurePosixPath, source: File, model: str, prediction: Prediction
    ) -> list[Path]:
        place = prediction.image.reader.georeference
        if place and self.vector == "geojson" and not place.is_on_earth:
            raise SodzooError(
                f"GeoJSON needs a coordinate system on Earth; use {option('vector', 'gpkg')}"
            )
        paths = self.paths(name, georeferenced=place is not None)
        record = unsealed_record(model, source)
        with publishing(paths, source, overwrite=self.overwrite) as drafts:
            pictures = self.pictures(name, georeferenced=place is not None)
            pictures = {kind: drafts[path] for kind, path in pictures.items()}
            polygons = drafts[path] if (path := self.polygons(name)) else None
            if place:
                self._write_scene(pictures, polygons, record, prediction, place)
            else:
                self._write_plain(pictures, polygons, record, prediction)
        return paths

    def _write_plain(
        self,
        pictures: dict[Rendering, Path],
        polygons: Path | None,
        record: str,
        prediction: Prediction,
    ) -> None:
        saliency, read_rgb = to_bytes(prediction.saliency()), cache(prediction.image.read_rgb)
        for kind, path in pictures.items():
            path.write_bytes(encode_png(render(kind, saliency, self.threshold, read_rgb), record))
        if polygons:
            self._write_polygons(polygons, record, saliency.__getitem__, prediction.image)

    def _write_scene(
        self,
        pictures: dict[Rendering, Path],
        polygons: Path | None,
        record: str,
        prediction: Prediction,
        place: "Georeference",
    ) -> None:
        from sodzoo.io.geotiff import bounded_cache, drafting

        image, parts = prediction.image, prediction.parts
        if polygons:
            pictures.setdefault("map", polygons)  # they are traced from it, even if it is not kept
        with ExitStack() as stack:
            if grid := prediction.grid:
                stack.enter_context(bounded_cache(image.reader, grid.side))
                parts = tracked(parts, Path(image.reader.name).stem, len(grid))
            drafts = {
                kind: stack.enter_context(
                    drafting(
                        path,
                        place,
                        CHANNELS[kind],
                        record,
                        keep=kind in self.kinds,
                        blend=kind != "mask",
                    )
                )
                for kind, path in pictures.items()
            }
            for part in parts:
                saliency, rgb = to_bytes(part.saliency), partial(image.read_rgb, part.window)
                for kind, draft in drafts.items():
                    draft.write(
                        part.window, render(kind, saliency, self.threshold, rgb), part.valid
                    )
            if polygons:
                self._write_polygons(polygons, record, drafts["map"].read, image)

    def _write_polygons(
        self, path: Path, record: str, read: Callable[[Window], Bytes], image: ScaledImage
    ) -> None:
        from sodzoo.inference.polygon_features import write_objects
        from sodzoo.inference.polygons import find_objects

        objects = find_objects(read, image.size, self.threshold)
        write_objects(path, objects, image.reader.georeference, self.min_area, record)
