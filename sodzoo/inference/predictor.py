"""Images in, saliency out: decoding, batching and tiling around any engine."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, overload

from sodzoo.core.errors import SodzooError, naming
from sodzoo.core.threads import map_ahead
from sodzoo.data.gaps import fill_gaps
from sodzoo.data.images import Bytes, Floats, Mask, to_square
from sodzoo.data.opening import ImageLike, open_scene, require_decodable
from sodzoo.data.scene import AS_STORED, Range, Reading, Scene, announce_choices, whole
from sodzoo.inference.logits import Engine, in_batches, to_saliency
from sodzoo.scenes.sweeping import Part, assemble, sweep
from sodzoo.scenes.tiling import WHOLE, Grid, parse_tile


@dataclass(frozen=True)
class Method:
    """How to predict, beyond which model."""

    tta: bool = False
    tile: int | str | None = None
    reading: Reading = AS_STORED

    def __post_init__(self) -> None:
        if self.tile is not None:
            parse_tile(self.tile)


@dataclass(frozen=True)
class Prediction:
    source: ImageLike
    image_size: tuple[int, int]
    saliency: Callable[[], Floats]  # made on request, so that threads can do it


PLAINLY = Method()
Job = tuple[ImageLike, tuple[int, int], Mask | None]


class Predictor:
    def __init__(self, engine_for: Callable[[int], Engine], usual: Reading = AS_STORED) -> None:
        self.engine_for = engine_for  # a job of so many images
        self.usual = usual

    @staticmethod
    def of(engine: Engine, usual: Reading = AS_STORED) -> "Predictor":
        return Predictor(lambda _images: engine, usual)

    @overload
    def predict(self, images: ImageLike, **options: Any) -> Floats: ...
    @overload
    def predict(self, images: list[Any] | tuple[Any, ...], **options: Any) -> list[Floats]: ...
    def predict(  # type: ignore[misc]
        self,
        images: Any,
        *,
        tta: bool = False,
        tile: int | str | None = None,
        bands: Sequence[int] | None = None,
        value_range: Range | None = None,
    ) -> Floats | list[Floats]:
        """A float32 H×W map in [0, 1] for a path or an RGB array, or a list for a list.

        With `tta`, the logits of four flips are averaged. Pixels without data get 0.
        """
        method = Method(tta, tile, Reading.asked(bands, value_range))
        if isinstance(images, list | tuple):
            return list(map_ahead(lambda each: each.saliency(), self.stream(images, method)))
        (prediction,) = self.stream([images], method)
        return prediction.saliency()

    def stream(
        self,
        images: Collection[ImageLike],
        method: Method = PLAINLY,
        on_error: Callable[[SodzooError], None] | None = None,
    ) -> Iterator[Prediction]:
        """Predictions in order, in flat memory. `on_error` lets it go on past a bad image."""
        if not images:
            return
        engine = self.engine_for(len(images))

        def decode(source: ImageLike) -> tuple[Job, Bytes | None]:
            # Large or bad images are opened again in their turn, so that they do not pile up.
            with suppress(SodzooError), closing(self.open(source, method)) as scene:
                if max(scene.size) <= WHOLE and not method.tile:
                    image, valid = scene.read(whole(scene))
                    announce_choices(source, scene)
                    return (source, scene.size, valid), to_square(
                        fill_gaps(image, valid), engine.size
                    )
            return (source, (0, 0), None), None

        ahead = partial(map_ahead, ahead=2 * engine.batch)
        decoded = ahead(decode, images) if len(images) > 1 else map(decode, images)
        for (source, size, valid), logits in in_batches(engine, decoded, tta=method.tta):
            if logits is not None:
                yield Prediction(source, size, partial(to_saliency, logits, size, valid))
                continue
            try:
                yield self._swept(source, method)
            except SodzooError as error:
                if on_error is None:
                    raise
                on_error(naming(source, error))

    def open(self, source: ImageLike, method: Method) -> Scene:
        return open_scene(source, method.reading.as_learnt(self.usual))

    def parts(self, scene: Scene, method: Method) -> tuple[Grid, Iterator[Part]]:
        grid = Grid(scene, method.tile)
        return grid, sweep(self.engine_for(len(grid)), scene, grid, tta=method.tta)

    def _swept(self, source: ImageLike, method: Method) -> Prediction:
        with closing(self.open(source, method)) as scene:
            require_decodable(scene, source)
            announce_choices(source, scene)
            saliency = assemble(scene, self.parts(scene, method)[1])
        return Prediction(source, scene.size, lambda: saliency)
