"""Writes one input's results: PNGs for a plain image, GeoTIFFs for a scene, and polygons."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

from sodzoo.inference.findings import Findings
from sodzoo.inference.polygon_options import PolygonOptions
from sodzoo.inference.predictor import Prediction
from sodzoo.inference.publishing import publishing
from sodzoo.inference.render import CHANNELS, render
from sodzoo.io.arrays import sides_of, to_bytes
from sodzoo.io.png import encode_png
from sodzoo.io.records import Origin, unsealed_record
from sodzoo.io.windows import relative_to
from sodzoo.utils.allocator import return_freed_memory
from sodzoo.utils.choices import Rendering, VectorFormat
from sodzoo.utils.console import tracked
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.spelling import option

if TYPE_CHECKING:
    from sodzoo.inference.polygon_features import Vectorizer
    from sodzoo.io.georeference import Georeference


@dataclass(frozen=True)
class Written:
    paths: list[Path]
    objects: dict[Path, int]  # in the file of polygons, if there is one
    findings: Findings


@dataclass(frozen=True)
class OutputFiles:
    out: Path
    kinds: Sequence[Rendering]
    vector: VectorFormat | None
    options: PolygonOptions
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
        self, name: PurePosixPath, source: Origin, model: str, prediction: Prediction
    ) -> Written:
        place = prediction.georeference
        require_fit_for(self.vector, place, option("vector", "gpkg"))
        paths, vector = self.paths(name, georeferenced=place is not None), self.polygons(name)
        record = unsealed_record(model, source, prediction.traits)
        with publishing(paths, source, overwrite=self.overwrite) as drafts:
            pictures = self.pictures(name, georeferenced=place is not None)
            pictures = {kind: drafts[path] for kind, path in pictures.items()}
            polygons = drafts[vector] if vector else None
            if place:
                findings, count = self._write_scene(pictures, polygons, record, prediction, place)
            else:
                findings, count = self._write_plain(pictures, polygons, record, prediction)
        return Written(paths, {vector: count} if vector else {}, findings)

    def _write_plain(
        self,
        pictures: dict[Rendering, Path],
        polygons: Path | None,
        record: str,
        prediction: Prediction,
    ) -> tuple[Findings, int]:
        whole = prediction.assembled()
        saliency, read_rgb = to_bytes(whole.saliency), cache(prediction.image.read_rgb)
        findings = Findings.of(saliency, whole.valid, self.options.threshold)
        for kind, path in pictures.items():
            picture = render(kind, saliency, self.options.threshold, read_rgb)
            path.write_bytes(encode_png(picture, record))
        if not polygons:
            return findings, 0
        vectorizer = self._vectorizer(prediction.image.size, None, prediction)
        return findings, vectorizer.write(polygons, saliency.__getitem__, record)

    def _write_scene(
        self,
        pictures: dict[Rendering, Path],
        polygons: Path | None,
        record: str,
        prediction: Prediction,
        place: "Georeference",
    ) -> tuple[Findings, int]:
        from sodzoo.io.geotiff import bounded_cache, drafting

        image, parts, findings = prediction.image, prediction.parts, Findings()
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
            for part in (part for part in parts if part.valid is None or part.valid.any()):
                saliency, rgb = to_bytes(part.saliency), partial(image.read_rgb, part.window)
                findings += Findings.of(saliency, part.valid, self.options.threshold)
                for kind, draft in drafts.items():
                    picture = render(kind, saliency, self.options.threshold, rgb)
                    draft.write(relative_to(part.window, prediction.window), picture, part.valid)
            if not polygons:
                return findings, 0
            if grid:
                return_freed_memory()
            vectorizer = self._vectorizer(sides_of(prediction.window), place, prediction)
            return findings, vectorizer.write(polygons, drafts["map"].read, record)

    def _vectorizer(
        self, size: tuple[int, int], place: "Georeference | None", prediction: Prediction
    ) -> "Vectorizer":
        from sodzoo.inference.polygon_features import Vectorizer

        return Vectorizer(size, place, prediction.traits, self.options)


def require_fit_for(vector: str | None, place: "Georeference | None", remedy: str) -> None:
    if place and vector == "geojson" and not place.is_on_earth:
        raise SodzooError(f"GeoJSON needs a coordinate system on Earth; use {remedy}")
