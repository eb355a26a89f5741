"""Images in, saliency out: decoding, batching and flips around any engine."""

import os
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, Protocol, overload

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from sodzoo.core.errors import SodzooError, attempting
from sodzoo.core.files import PathLike
from sodzoo.core.threads import map_ahead
from sodzoo.data.images import Bytes, Floats, eight_bit, image_from_array, read_image, to_square
from sodzoo.data.pictures import File

ImageLike = PathLike | File | NDArray[Any] | Image.Image
FLIPS = [(1,), (2,), (1, 2)]


class Engine(Protocol):
    name: str
    precision: str
    size: int
    batch: int  # how many images it likes at once

    def __call__(self, images: Bytes) -> Floats:
        """From N×size×size×3 RGB to N×size×size logits."""


@dataclass(frozen=True)
class Prediction:
    source: ImageLike
    logits: Floats
    image_size: tuple[int, int]

    def saliency(self) -> Floats:
        """The map at the image's size. It is made on request, so that threads can do it."""
        # The sigmoid, in a form that cannot overflow and needs no second array.
        values: Floats = np.asarray(cv2.resize(self.logits / 2, self.image_size), np.float32)
        np.tanh(values, out=values)
        values += 1
        values /= 2
        return values


class Predictor:
    def __init__(self, engine_for: Callable[[int], Engine]) -> None:
        self.engine_for = engine_for  # a job of so many images

    @staticmethod
    def of(engine: Engine) -> "Predictor":
        return Predictor(lambda _images: engine)

    @overload
    def predict(self, images: ImageLike, *, tta: bool = False) -> Floats: ...
    @overload
    def predict(
        self, images: list[Any] | tuple[Any, ...], *, tta: bool = False
    ) -> list[Floats]: ...
    def predict(self, images: Any, *, tta: bool = False) -> Floats | list[Floats]:
        """A float32 H×W map in [0, 1] for a path or an RGB array, or a list for a list.

        With `tta`, the logits of four flips are averaged.
        """
        if isinstance(images, list | tuple):
            return list(map_ahead(Prediction.saliency, self.stream(images, tta=tta)))
        engine, image = self.engine_for(1), as_rgb(images)
        (logits,) = run_engine(engine, [to_square(image, engine.size)], tta=tta)
        return Prediction(images, logits, image.size).saliency()

    def stream(
        self,
        images: Collection[ImageLike],
        *,
        tta: bool = False,
        on_error: Callable[[SodzooError], None] | None = None,
    ) -> Iterator[Prediction]:
        """Predictions in order, in flat memory. `on_error` lets it go on past a bad image."""
        if not images:
            return
        engine = self.engine_for(len(images))
        decoded = _decode(images, engine, on_error)
        while batch := list(islice(decoded, engine.batch)):
            sources, squares, sizes = zip(*batch, strict=True)
            yield from map(Prediction, sources, run_engine(engine, squares, tta=tta), sizes)


def run_engine(engine: Engine, squares: Sequence[Bytes], *, tta: bool) -> Floats:
    logits = engine(images := np.stack(squares))
    if tta:
        views = [np.flip(engine(np.flip(images, axes).copy()), axes) for axes in FLIPS]
        logits = np.mean([logits, *views], axis=0)
    if np.isnan(logits).any():
        raise SodzooError("the network gave NaN; try --precision fp32, or other weights")
    return logits


def _decode(
    images: Iterable[ImageLike], engine: Engine, on_error: Callable[[SodzooError], None] | None
) -> Iterator[tuple[ImageLike, Bytes, tuple[int, int]]]:
    def decode(source: ImageLike) -> tuple[ImageLike, Bytes, tuple[int, int]]:
        image = as_rgb(source)
        return source, to_square(image, engine.size), image.size

    for result in map_ahead(attempting(decode), images, 2 * engine.batch):
        if not isinstance(result, SodzooError):
            yield result
        elif on_error:
            on_error(result)
        else:
            raise result


def as_rgb(source: ImageLike) -> Image.Image:
    if isinstance(source, np.ndarray):
        return image_from_array(source)
    if isinstance(source, Image.Image):
        if source.mode in ("I", "F"):
            return image_from_array(np.asarray(source))
        return eight_bit(ImageOps.exif_transpose(source), "RGB")
    if isinstance(source, str | os.PathLike):
        return read_image(Path(source))
    if isinstance(source, File):
        return read_image(source)
    raise SodzooError(f"an image must be a path, an array or a PIL image, not {type(source)}")
