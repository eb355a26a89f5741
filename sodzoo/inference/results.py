"""Writes one input's results: PNGs for a plain image, GeoTIFFs for a scene, and polygons."""

from collections.abc import Callable, Iterable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from sodzoo.core.choices import Rendering
from sodzoo.core.errors import SodzooError
from sodzoo.core.files import write_atomically
from sodzoo.data.images import Bytes, to_bytes
from sodzoo.data.scene import Window
from sodzoo.inference.png import encode_png
from sodzoo.inference.render import CHANNELS, render
from sodzoo.scenes.sweeping import Part

if TYPE_CHECKING:
    from sodzoo.data.placement import Placement
    from sodzoo.data.raster import Raster


@dataclass(frozen=True)
class Results:
    pictures: Mapping[Rendering, Path]
    vector: Path | None
    threshold: float
    min_area: float

    @property
    def paths(self) -> list[Path]:
        return [*self.pictures.values(), *filter(None, [self.vector])]

    def write_plain(self, saliency: Bytes, read_rgb: Callable[[], Bytes]) -> None:
        read_rgb = cache(read_rgb)
        for kind, path in self.pictures.items():
            write_atomically(path, encode_png(render(kind, saliency, self.threshold, read_rgb)))
        self._write_vector(saliency.__getitem__, (saliency.shape[1], len(saliency)), None)

    def write_scene(self, raster: "Raster", parts: Iterable[Part]) -> None:
        from sodzoo.scenes.geotiff import drafting

        if (
            self.vector
            and self.vector.suffix == ".geojson"
            and not (raster.place and raster.place.is_on_earth)
        ):
            raise SodzooError("GeoJSON needs a coordinate system on Earth; use --vector gpkg")

        def read_rgb(window: Window) -> Bytes:
            return np.asarray(raster.read(window)[0])

        # Polygons are traced from the map, whether or not it is kept.
        paths: dict[Rendering, Path] = {"map": self.vector} if self.vector else {}
        paths |= self.pictures
        with ExitStack() as stack:
            drafts = {
                kind: stack.enter_context(
                    drafting(
                        path,
                        raster,
                        CHANNELS[kind],
                        keep=kind in self.pictures,
                        blend=kind != "mask",
                    )
                )
                for kind, path in paths.items()
            }
            for part in parts:
                saliency, rgb = to_bytes(part.saliency), partial(read_rgb, part.window)
                for kind, draft in drafts.items():
                    draft.write(
                        part.window, render(kind, saliency, self.threshold, rgb), part.valid
                    )
            if self.vector:
                self._write_vector(drafts["map"].read, raster.size, raster.place)

    def _write_vector(
        self, read: Callable[[Window], Bytes], size: tuple[int, int], place: "Placement | None"
    ) -> None:
        if self.vector:
            from sodzoo.scenes.objects import find_objects
            from sodzoo.scenes.vector import write_vector

            write_vector(
                self.vector, find_objects(read, size, self.threshold), place, self.min_area
            )
