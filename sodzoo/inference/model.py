"""A trained model, as users hold it."""

from pathlib import Path

from sodzoo.core.choices import EngineName, Precision, check_choice
from sodzoo.core.files import PathLike
from sodzoo.core.network import Network
from sodzoo.core.runtime import Runtime
from sodzoo.inference.engine import TorchEngine
from sodzoo.inference.predictor import Predictor
from sodzoo.store.config import ModelConfig, read_config
from sodzoo.store.folder import describe, load_network, save_new_model
from sodzoo.store.locate import locate


class Model(Predictor):
    """A network ready to predict, with what is known of it."""

    def __init__(
        self,
        network: Network,
        config: ModelConfig | None = None,
        *,
        device: str = "auto",
        precision: Precision = "auto",
        engine: EngineName = "auto",
    ) -> None:
        check_choice("engine", engine, EngineName)
        super().__init__(TorchEngine(network, Runtime.choose(device, precision)))
        self.network = network
        self.config = config or describe(network)

    @property
    def name(self) -> str:
        return self.config.recipe["name"]

    def save(self, folder: PathLike, *, half: bool = False) -> Path:
        """Write a new model folder. `half` stores the weights in half the space."""
        return save_new_model(Path(folder), self.network, self.config, half=half)


def load(
    model: PathLike | None = None,
    *,
    device: str = "auto",
    precision: Precision = "auto",
    engine: EngineName = "auto",
) -> Model:
    """Load the default model, a bundled one by name, a folder, or `owner/name` from the hub."""
    folder = locate(model)
    config = read_config(folder)
    network = load_network(folder, config)
    return Model(network, config, device=device, precision=precision, engine=engine)
