"""Images in, saliency out: decoding, batching and flips around any engine."""

import os
from collections.abc import Callable, Iterable, Iterator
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
FLIPS = [(), (1,), (2,), (1, 2)]


class Engine(Protocol):
    size: int
    batch: int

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
    def __init__(self, engine: Engine) -> None:
        self.engine = engine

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
        return self.predict([images], tta=tta)[0]

    def stream(
        self,
        images: Iterable[ImageLike],
        *,
        tta: bool = False,
        on_error: Callable[[SodzooError], None] | None = None,
    ) -> Iterator[Prediction]:
        """Predictions in order, in flat memory. `on_error` lets it go on past a bad image."""
        decoded = self._decode(images, on_error)
        while batch := list(islice(decoded, self.engine.batch)):
            sources, squares, sizes = zip(*batch, strict=True)
            logits = self._logits(np.stack(squares), FLIPS if tta else FLIPS[:1])
            yield from map(Prediction, sources, logits, sizes)

    def _decode(
        self, images: Iterable[ImageLike], on_error: Callable[[SodzooError], None] | None
    ) -> Iterator[tuple[ImageLike, Bytes, tuple[int, int]]]:
        def decode(source: ImageLike) -> tuple[ImageLike, Bytes, tuple[int, int]]:
            image = as_rgb(source)
            return source, to_square(image, self.engine.size), image.size

        for result in map_ahead(attempting(decode), images, 2 * self.engine.batch):
            if not isinstance(result, SodzooError):
                yield result
            elif on_error:
                on_error(result)
            else:
                raise result

    def _logits(self, squares: Bytes, flips: list[tuple[int, ...]]) -> Floats:
        views = [np.flip(self.engine(np.flip(squares, axes).copy()), axes) for axes in flips]
        logits: Floats = np.mean(views, axis=0)
        if np.isnan(logits).any():
            raise SodzooError("the network gave NaN; try --precision fp32, or other weights")
        return logits


def as_rgb(source: ImageLike) -> Image.Image:
    if isinstance(source, np.ndarray):
        return image_from_array(source)
    if isinstance(source, Image.Image):
        return eight_bit(ImageOps.exif_transpose(source), "RGB")
    if isinstance(source, str | os.PathLike):
        return read_image(Path(source))
    if isinstance(source, File):
        return read_image(source)
    raise SodzooError(f"an image must be a path, an array or a PIL image, not {type(source)}")
