"""A trained model, as users hold it. Importing this imports no torch."""

import os
from collections.abc import Callable, Sequence
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias, cast, overload

from sodzoo.engines.selection import EngineSelector
from sodzoo.inference.areas import read_area
from sodzoo.inference.output_names import as_mosaic
from sodzoo.inference.predictor import Prediction, PredictOptions, Predictor
from sodzoo.inference.saliency_map import SaliencyMap
from sodzoo.io.arrays import Floats
from sodzoo.io.bands import BandOptions, Range
from sodzoo.io.inputs import ImageLike
from sodzoo.io.urls import Url
from sodzoo.store.config import ModelConfig, read_config
from sodzoo.store.locate import locate
from sodzoo.utils.choices import EngineName, Precision
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.files import PathLike

if TYPE_CHECKING:
    from torch import nn

    from sodzoo.data.torch_dataset import TorchDataset
    from sodzoo.engines.plain_module import AnyNetwork
    from sodzoo.nn.network import Network

ModelLike: TypeAlias = "Model | nn.Module | PathLike | None"


class Model(Predictor):
    """A network or a model folder, ready to predict.

    Args:
        source: Anything that `load` takes, a network from `build`, or any torch module from
            N×3×H×W in [0, 1] to N×1×H×W logits. A module is not copied: predictions follow your
            edits to it, and leave it in the mode that it had.
        size: The side of the square that a module takes. By default its recipe's, or else 352.
        trained_on: The `Dataset.samples` that a module learnt from. The model then has their
            size, bands, ranges and ground scale, and knows which images were set aside.
        device: `auto`, `cpu`, `cuda`, `cuda:1` or `mps`.
        precision: `fp32`, `bf16`, `fp16` or `int8`. `auto` is the fastest that keeps the score.
        engine: What runs the network. `auto` is the fastest for the device.

    Attributes:
        config: The recipe, preprocessing, cost, training and scores, as in `config.json`.

    Example:
        >>> folder = sodzoo.Model(sodzoo.build("lite")).save("untrained")
    """

    def __init__(
        self,
        source: "nn.Module | PathLike",
        *,
        size: int | None = None,
        trained_on: "TorchDataset | None" = None,
        device: str = "auto",
        precision: Precision = "auto",
        engine: EngineName = "auto",
    ) -> None:
        self._module: nn.Module | None = None
        network: Callable[[], AnyNetwork]
        if isinstance(source, str | os.PathLike):
            if size is not None or trained_on is not None:
                raise SodzooError(f"{source} records its own size; leave out size= and trained_on=")
            folder = locate(source).absolute()
            self.config = read_config(folder)
            network = cache(partial(_load_network, folder, self.config))
        else:
            from sodzoo.inference.held_network import adopt

            held, self.config = adopt(source, size, trained_on)
            folder, network, self._module = None, lambda: held, source
        self.engines = EngineSelector(network, self.config, folder, device, precision, engine)
        if self.engines.needs_network:
            network()  # any fault in the folder shows now
        super().__init__(self.engines.for_job, self.config.preprocessing)

    @property
    def name(self) -> str:
        """The name of its recipe."""
        return self.config.recipe["name"]

    @property
    def network(self) -> "Network":
        """The torch module. Later predictions follow any edit to it."""
        if self.engines.is_saved:
            self.engines.watch()
        return cast("Network", self._module if self._module is not None else self.load_network())

    @property
    def has_recipe(self) -> bool:
        """False for a plain torch module, which can be run and scored but not stored."""
        return "net" in self.config.recipe

    def load_network(self) -> "Network":
        """For what needs the recipe's nodes, and promises not to edit them."""
        if not self.has_recipe:
            raise SodzooError(
                f"this needs a recipe, and {self.name} is a plain torch module; wrap it in a "
                "sodzoo.Baseline and `build` that, or keep its weights with torch.save"
            )
        return cast("Network", self.engines.network())

    @overload
    def predict(
        self,
        images: list[Any] | tuple[Any, ...],
        *,
        tta: bool = False,
        tile: int | str | None = None,
        bands: Sequence[int] | None = None,
        value_range: Range | None = None,
        aoi: PathLike | None = None,
    ) -> list[Floats]: ...
    @overload
    def predict(
        self,
        images: ImageLike,
        *,
        tta: bool = False,
        tile: int | str | None = None,
        bands: Sequence[int] | None = None,
        value_range: Range | None = None,
        aoi: PathLike | None = None,
    ) -> Floats: ...
    def predict(
        self,
        images: Any,
        *,
        tta: bool = False,
        tile: int | str | None = None,
        bands: Sequence[int] | None = None,
        value_range: Range | None = None,
        aoi: PathLike | None = None,
    ) -> Floats | list[Floats]:
        """Find what is salient in an image, or in each of a list.

        Args:
            images: A path, a GeoTIFF's URL, a PIL image, an open rasterio dataset, or an array or
                tensor with its bands first or last; or a list of them.
            tta: Average the logits of four flips, in four times the time.
            tile: Cut the image into tiles of this side: pixels, metres as in `"300m"`, or
                `"whole"` for none. By default, the scale that the model learnt at.
            bands: The bands to use, counted from 1. By default, those that the model learnt
                from, or those marked red, green and blue.
            value_range: The values of black and white. By default, those that the model learnt
                from, or an estimate.
            aoi: A file of polygons. Only they are predicted, and the rest gets 0.

        Returns:
            A float32 H×W map of probabilities, or a list for a list. Nodata gets 0.

        Example:
            >>> saliency = sodzoo.load().predict("photo.jpg")
            >>> mask = saliency > 0.5
        """
        options = _options(tta, tile, bands, value_range, aoi)
        is_list = isinstance(images, list | tuple)
        maps = list(self.map(Prediction.saliency, images if is_list else [images], options))
        return maps if is_list else maps[0]

    def predict_scene(
        self,
        scene: "ImageLike | list[PathLike]",
        *,
        tta: bool = False,
        tile: int | str | None = None,
        bands: Sequence[int] | None = None,
        value_range: Range | None = None,
        aoi: PathLike | None = None,
    ) -> SaliencyMap:
        """Predict one scene, and keep where it lies.

        Args:
            scene: Any one image that `predict` takes. A folder, a zip or a list of files is
                taken as one mosaic.
            tta: Average the logits of four flips, in four times the time.
            tile: The side of a tile, as for `predict`.
            bands: The bands to use, as for `predict`.
            value_range: The values of black and white, as for `predict`.
            aoi: A file of polygons. Only they are predicted, and a georeferenced result is cut
                to their extent.

        Returns:
            The `saliency`, with its `transform`, `crs`, `mask()` and `polygons()`.

        Example:
            >>> result = sodzoo.load().predict_scene("photo.jpg")
            >>> outlines = [each.geometry for each in result.polygons()]
        """
        if isinstance(scene, str | os.PathLike) and _holds_files(scene):
            scene = [scene]
        source = as_mosaic(scene, None) if isinstance(scene, list) else scene
        (result,) = self.map(
            SaliencyMap._of, [source], _options(tta, tile, bands, value_range, aoi)
        )
        return result

    def save(self, folder: PathLike, *, half: bool = False) -> Path:
        """Write a new model folder.

        Args:
            folder: Where to write. It must not hold a model already.
            half: Store the weights in float16, in half the space.

        Returns:
            The folder.

        Example:
            >>> folder = sodzoo.load().save("copy", half=True)
        """
        from sodzoo.store.folder import save_new_model

        return save_new_model(Path(folder), self.load_network(), self.config, half=half)


def load(
    model: PathLike | None = None,
    *,
    device: str = "auto",
    precision: Precision = "auto",
    engine: EngineName = "auto",
) -> Model:
    """Load a trained model.

    Args:
        model: A name from `list_models`, a model folder, a run, or `owner/name` on the Hugging
            Face hub. By default, `lite-eorssd`.
        device: `auto`, `cpu`, `cuda`, `cuda:1` or `mps`.
        precision: `fp32`, `bf16`, `fp16` or `int8`. `auto` is the fastest that keeps the score.
        engine: What runs the network. `auto` is the fastest for the device.

    Returns:
        The model, ready to predict.

    Example:
        >>> model = sodzoo.load("lite-eorssd", device="cpu")
    """
    return Model(locate(model), device=device, precision=precision, engine=engine)


def as_model(
    model: ModelLike,
    *,
    device: str = "auto",
    precision: Precision = "auto",
    engine: EngineName = "auto",
) -> Model:
    """A `Model` keeps its own device, precision and engine."""
    if isinstance(model, Model):
        return model
    source = locate(None) if model is None else model
    return Model(source, device=device, precision=precision, engine=engine)


def _options(
    tta: bool,
    tile: int | str | None,
    bands: Sequence[int] | None,
    value_range: Range | None,
    aoi: PathLike | None,
) -> PredictOptions:
    band_options = BandOptions.of(bands, value_range)
    return PredictOptions(tta, tile, band_options, announce=True, aoi=read_area(aoi))


def _holds_files(path: PathLike) -> bool:
    return not Url.of(path) and (Path(path).is_dir() or Path(path).suffix.lower() == ".zip")


def _load_network(folder: Path, config: ModelConfig) -> "Network":
    from sodzoo.store.folder import load_network

    return load_network(folder, config)
