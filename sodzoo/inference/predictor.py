"""Images in, saliency out: decoding, batching and tiling around any engine."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from operator import call
from typing import Any, TypeVar

from sodzoo.engines.base import Engine
from sodzoo.inference.batching import in_batches, to_saliency
from sodzoo.inference.tiled_prediction import Part, assemble, predict_tiles
from sodzoo.inference.tiling import WHOLE, Grid, parse_tile, tile_side
from sodzoo.io.arrays import Floats, Mask, Values, whole
from sodzoo.io.bands import AS_STORED, BandOptions, require_fit
from sodzoo.io.inputs import ImageLike
from sodzoo.io.preprocessing import Preprocessing, ScaledImage, network_input
from sodzoo.io.reader import ImageReader, require_decodable
from sodzoo.utils.errors import SodzooError, naming
from sodzoo.utils.threads import map_ahead

R = TypeVar("R")


@dataclass(frozen=True)
class PredictOptions:
    tta: bool = False
    tile: int | str | None = None
    band_options: BandOptions = AS_STORED
    announce: bool = False  # each image's bands and scaling, where they had to be chosen
    keep_open: bool = False  # so that a prediction can still read its image

    def __post_init__(self) -> None:
        if self.tile is not None:
            parse_tile(self.tile)


@dataclass(frozen=True)
class Prediction:
    index: int  # of the image among those given
    image: ScaledImage
    grid: Grid | None  # None if the image went through whole
    parts: Iterable[Part]  # a scene's are made as they are taken, so that it is never held whole

    def saliency(self) -> Floats:
        if self.grid is None:
            return next(iter(self.parts)).saliency
        require_decodable(self.image.reader)
        return assemble(self.image.size, self.parts)


# What waits for a batch to finish: an image in it, one to be tiled in its turn, or a bad one.
Waiting = tuple[ScaledImage, Mask | None] | ImageReader | SodzooError


class Predictor:
    def __init__(self, engine_for: Callable[[int], Engine], preprocessing: Preprocessing) -> None:
        self.engine_for = engine_for  # a job of so many images
        self.preprocessing = preprocessing

    def map(
        self,
        function: Callable[[Prediction], R],
        images: Sequence[ImageLike],
        options: PredictOptions,
        on_error: Callable[[SodzooError], None] | None = None,
    ) -> Iterator[R]:
        """`function` of each image's prediction, in order and in flat memory.

        With `on_error`, a bad image is reported to it and left out.
        """
        require_fit(options.band_options.bands, self.preprocessing.channels)
        if not images:
            return
        engine = self.engine_for(len(images))
        overlapped: Callable[..., Iterator[Any]] = map
        if len(images) > 1:
            overlapped = partial(map_ahead, ahead=2 * engine.batch)
        decoded = overlapped(partial(self._decode, options), images)
        batched = in_batches(engine, decoded, tta=options.tta)

        def finish(index: int, waiting: Waiting, logits: Floats | None) -> R | SodzooError:
            if isinstance(waiting, SodzooError):
                return waiting
            reader = waiting[0].reader if isinstance(waiting, tuple) else waiting
            try:
                with closing(reader):
                    return function(self._prediction(index, waiting, logits, options))
            except SodzooError as error:
                return naming(reader.name, error) if on_error else error

        def staged() -> Iterator[Callable[[], R | SodzooError]]:
            for index, (waiting, logits) in enumerate(batched):
                if logits is None:  # tiling fills the cores and memory by itself, so it runs here
                    yield partial(_identity, finish(index, waiting, logits))
                else:
                    yield partial(finish, index, waiting, logits)

        for result in overlapped(call, staged()):
            if not isinstance(result, SodzooError):
                yield result
            elif on_error:
                on_error(result)
            else:
                raise result

    def _decode(self, options: PredictOptions, source: ImageLike) -> tuple[Waiting, Values | None]:
        """A large image is only opened here, so that decoded ones do not pile up."""
        try:
            with ExitStack() as opened:
                reader = opened.enter_context(closing(self.preprocessing.open(source)))
                if options.tile or reader.longest_side > WHOLE:
                    opened.pop_all()
                    return reader, None
                pixels = (image := self._scaled(reader, options)).read()
                if options.keep_open:
                    opened.pop_all()
                return (image, pixels.valid), network_input(pixels, self.preprocessing.size)
        except SodzooError as error:
            return error, None

    def _scaled(self, reader: ImageReader, options: PredictOptions) -> ScaledImage:
        image = ScaledImage(reader, self.preprocessing, options.band_options)
        if options.announce:
            image.announce()
        return image

    def _prediction(
        self,
        index: int,
        waiting: tuple[ScaledImage, Mask | None] | ImageReader,
        logits: Floats | None,
        options: PredictOptions,
    ) -> Prediction:
        if isinstance(waiting, ImageReader):
            image = self._scaled(waiting, options)
            grid = Grid(image.size, tile_side(waiting, options.tile))
            engine = self.engine_for(len(grid))
            return Prediction(
                index, image, grid, predict_tiles(engine, image, grid, tta=options.tta)
            )
        image, valid = waiting
        assert logits is not None
        part = Part(whole(image.size), to_saliency(logits, image.size, valid), valid)
        return Prediction(index, image, None, [part])


def _identity(value: R) -> R:
    return value
