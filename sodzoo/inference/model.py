"""A trained model, as users hold it. Importing this imports no torch."""

from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from sodzoo.core.choices import EngineName, Precision
from sodzoo.core.files import PathLike
from sodzoo.data.scene import Reading
from sodzoo.engines.choosing import Engines
from sodzoo.inference.predictor import Predictor
from sodzoo.store.config import ModelConfig, read_config
from sodzoo.store.locate import locate

if TYPE_CHECKING:
    from sodzoo.core.network import Network


class Model(Predictor):
    """A network or a model folder, ready to predict, with what is known of it."""

    def __init__(
        self,
        source: "Network | Path",
        *,
        device: str = "auto",
        precision: Precision = "auto",
        engine: EngineName = "auto",
    ) -> None:
        folder = source if isinstance(source, Path) else None
        self.config = read_config(source) if isinstance(source, Path) else _describe(source)
        self._network = cache(partial(_network_of, source, self.config))
        self.engines = Engines(self._network, self.config, folder, device, precision, engine)
        if self.engines.graph is None:
            self._network()  # any fault in the folder shows now
        learnt = self.config.preprocessing
        usual = Reading(usual_bands=learnt.bands, usual_range=learnt.value_range)
        super().__init__(self.engines.for_job, usual)

    @property
    def name(self) -> str:
        return self.config.recipe["name"]

    @property
    def network(self) -> "Network":
        """The torch module. Whoever holds it may change it, so `auto` runs it as it is from now."""
        self.engines.forget_weights()
        return self._network()

    def save(self, folder: PathLike, *, half: bool = False) -> Path:
        """Write a new model folder. `half` stores the weights in half the space."""
        from sodzoo.store.folder import save_new_model

        return save_new_model(Path(folder), self._network(), self.config, half=half)


def load(
    model: PathLike | None = None,
    *,
    device: str = "auto",
    precision: Precision = "auto",
    engine: EngineName = "auto",
) -> Model:
    """Load the default model, a bundled one by name, a folder, or `owner/name` from the hub."""
    return Model(locate(model).absolute(), device=device, precision=precision, engine=engine)


def as_model(model: Model | PathLike | None) -> Model:
    return model if isinstance(model, Model) else load(model)


def _describe(network: "Network") -> ModelConfig:
    from sodzoo.store.folder import describe

    return describe(network)


def _network_of(source: "Network | Path", config: ModelConfig) -> "Network":
    from sodzoo.store.folder import load_network

    return load_network(source, config) if isinstance(source, Path) else source
