"""Images in, saliency out: decoding, batching and tiling around any engine."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from operator import call
from typing import TYPE_CHECKING, Any, TypeVar

from sodzoo.engines.base import Engine
from sodzoo.inference.areas import area_on, clipped
from sodzoo.inference.batching import in_batches, run_engine, to_saliency
from sodzoo.inference.large_objects import View, with_large_objects
from sodzoo.inference.scale import WHOLE, Scale, choose_scale, parse_tile
from sodzoo.inference.tiled_prediction import Part, assemble, predict_tiles
from sodzoo.inference.tiling import Grid
from sodzoo.io.arrays import Floats, Mask, Pixels, Values, Window, whole
from sodzoo.io.bands import AS_STORED, BandOptions, require_fit
from sodzoo.io.inputs import ImageLike, name_of
from sodzoo.io.preprocessing import LARGEST_FRAME, Preprocessing, ScaledImage, Sides, network_input
from sodzoo.io.reader import ImageReader, require_decodable
from sodzoo.io.records import MapTraits
from sodzoo.utils.console import console
from sodzoo.utils.errors import SodzooError, naming
from sodzoo.utils.failures import blaming
from sodzoo.utils.threads import map_ahead

if TYPE_CHECKING:
    from sodzoo.io.georeference import Georeference
    from sodzoo.io.shapes import PixelShapes, Shapes

R = TypeVar("R")


@dataclass(frozen=True)
class PredictOptions:
    tta: bool = False
    tile: int | str | None = None
    band_options: BandOptions = AS_STORED
    announce: bool = False  # each image's bands and scaling, where they had to be chosen
    keep_open: bool = False  # so that a prediction can still read its image
    aoi: "Shapes | None" = None

    def __post_init__(self) -> None:
        if self.tile is not None and self.tile != WHOLE:
            parse_tile(self.tile)


@dataclass(frozen=True)
class Prediction:
    index: int  # of the image among those given
    image: ScaledImage
    grid: Grid | None  # None if the image went through whole
    parts: Iterable[Part]  # a scene's are made as they are taken, so that it is never held whole
    window: Window  # that the parts cover: the whole image, or the extent of the area of interest
    traits: MapTraits

    @property
    def georeference(self) -> "Georeference | None":
        """That of the window."""
        if not (place := self.image.reader.georeference):
            return None
        from sodzoo.io.cropping import cropped

        return cropped(place, self.window)

    def assembled(self) -> Part:
        """The whole map, and where the image holds data."""
        if self.grid:
            require_decodable(self.image.reader)
        elif self.window == whole(self.image.size):
            return next(iter(self.parts))
        return assemble(whole(self.image.size), self.parts)

    def saliency(self) -> Floats:
        return self.assembled().saliency


@dataclass(frozen=True)
class _Opened:
    reader: ImageReader
    scale: Scale
    area: "PixelShapes | None"
    image: ScaledImage | None = None  # once it has been decoded
    valid: Mask | None = None


Waiting = _Opened | SodzooError  # for its batch to finish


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
        overlapped: Callable[..., Iterator[Any]] = map
        if len(images) > 1:
            engine = self.engine_for(len(images))
            overlapped = partial(map_ahead, ahead=2 * engine.batch)
            decoded = overlapped(partial(self._decode, options), images)
            batched = in_batches(engine, decoded, tta=options.tta)
        else:
            batched = self._alone(images[0], options)

        def finish(index: int, waiting: Waiting, logits: Floats | None) -> R | SodzooError:
            if isinstance(waiting, SodzooError):
                return waiting
            try:
                with closing(waiting.reader), blaming(waiting.reader.name):
                    return function(self._prediction(index, waiting, logits, options))
            except SodzooError as error:
                return naming(waiting.reader.name, error) if on_error else error

        def staged() -> Iterator[Callable[[], R | SodzooError]]:
            for index, (waiting, logits) in enumerate(batched):
                if logits is None:  # a large image fills the cores or memory, so it runs here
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

    def _alone(
        self, image: ImageLike, options: PredictOptions
    ) -> Iterator[tuple[Waiting, Floats | None]]:
        """A scene takes an engine for its tiles, and needs none made for one image."""
        waiting, square = self._decode(options, image)
        if square is None:
            return iter([(waiting, None)])
        return in_batches(self.engine_for(1), [(waiting, square)], tta=options.tta)

    def predict_open(
        self, images: Iterable[ScaledImage], options: PredictOptions, *, ahead: int
    ) -> Iterator[Prediction]:
        """Of images that the caller has opened, and will close. `ahead` are read meanwhile."""

        def decode(image: ScaledImage) -> tuple[_Opened, Values | None]:
            area = area_on(options.aoi, image.reader) if options.aoi else None
            scale = choose_scale(image.reader, self.preprocessing, options.tile)
            if scale.tile:
                return _Opened(image.reader, scale, area, image), None
            return self._squared(image, scale, area)

        engine, decoded = self.engine_for(1 + ahead), map_ahead(decode, images, ahead)
        for index, (opened, logits) in enumerate(in_batches(engine, decoded, tta=options.tta)):
            yield self._prediction(index, opened, logits, options)

    def _decode(self, options: PredictOptions, source: ImageLike) -> tuple[Waiting, Values | None]:
        """An image that would wait at a large size is only opened, so that those do not pile up."""
        name = name_of(source)
        try:
            with blaming(name), ExitStack() as opened:
                reader = opened.enter_context(closing(self.preprocessing.open(source)))
                area = area_on(options.aoi, reader) if options.aoi else None
                scale = choose_scale(reader, self.preprocessing, options.tile)
                if scale.tile or (options.keep_open and reader.longest_side > LARGEST_FRAME):
                    opened.pop_all()
                    return _Opened(reader, scale, area), None
                decoded = self._squared(self._scaled(reader, scale, options), scale, area)
                if options.keep_open:
                    opened.pop_all()
                return decoded
        except SodzooError as error:
            return naming(name, error), None

    def _squared(
        self, image: ScaledImage, scale: Scale, area: "PixelShapes | None"
    ) -> tuple[_Opened, Values]:
        pixels, inner = image.read(), scale.inner_sides(image.size, self.preprocessing)
        square = network_input(pixels, self.preprocessing.size, inner)
        return _Opened(image.reader, scale, area, image, pixels.valid), square

    def _scaled(self, reader: ImageReader, scale: Scale, options: PredictOptions) -> ScaledImage:
        image = ScaledImage(reader, self.preprocessing, options.band_options)
        if options.announce:
            image.announce()
            is_small = reader.longest_side <= LARGEST_FRAME
            if scale.tile or scale.inner_size < self.preprocessing.size or not is_small:
                console.print(f"{reader.name}: {scale}")
        return image

    def _prediction(
        self, index: int, opened: _Opened, logits: Floats | None, options: PredictOptions
    ) -> Prediction:
        scale, area, model = opened.scale, opened.area, self.preprocessing
        image = opened.image or self._scaled(opened.reader, scale, options)
        window = area.extent if area else whole(image.size)
        grid = Grid(image.size, scale.tile, window) if scale.tile else None
        sides = grid.sides if grid else image.size
        inner = scale.inner_sides(sides, model)
        parts: Iterable[Part] = (
            self._in_tiles(image, opened, grid, inner, tta=options.tta)
            if grid
            else [self._in_one_frame(image, opened.valid, logits, inner, tta=options.tta)]
        )
        grain = round(max(1, min(sides[0] / inner[0], sides[1] / inner[1])), 2)
        traits = MapTraits(grain, model.separates_objects)
        return Prediction(
            index, image, grid, clipped(parts, area) if area else parts, window, traits
        )

    def _in_tiles(
        self, image: ScaledImage, opened: _Opened, grid: Grid, inner: Sides, *, tta: bool
    ) -> Iterator[Part]:
        scale, area, engine = opened.scale, opened.area, self.engine_for(len(grid))

        def read(window: Window) -> Pixels | None:
            return image.read(window) if area is None or area.touches(window) else None

        parts = predict_tiles(engine, read, grid, self.preprocessing.size, inner, tta=tta)
        if not scale.finds_large_objects:
            return parts
        view = View(grid.extent, area)
        return with_large_objects(engine, image, parts, scale.tile_weight, view, tta=tta)

    def _in_one_frame(
        self,
        image: ScaledImage,
        valid: Mask | None,
        logits: Floats | None,
        inner: Sides,
        *,
        tta: bool,
    ) -> Part:
        if logits is None:
            pixels = image.read()
            square, valid = network_input(pixels, self.preprocessing.size, inner), pixels.valid
            logits = run_engine(self.engine_for(1), square[None].copy(), tta=tta)[0]
        saliency = to_saliency(logits[: inner[1], : inner[0]], image.size, valid)
        return Part(whole(image.size), saliency, valid)


def _identity(value: R) -> R:
    return value
