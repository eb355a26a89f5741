"""A module that the user holds in memory, as a model's network and config."""

from torch import nn

from sodzoo.config.recipe import Input
from sodzoo.config.validation import validating
from sodzoo.config.yaml_io import Origins
from sodzoo.data.torch_dataset import TorchDataset
from sodzoo.engines.plain_module import AnyNetwork, PlainModule
from sodzoo.io.preprocessing import Preprocessing
from sodzoo.nn.network import Network
from sodzoo.store.config import ModelConfig
from sodzoo.store.folder import describe
from sodzoo.utils.errors import SodzooError


def adopt(
    module: object, size: int | None, trained_on: object | None
) -> tuple[AnyNetwork, ModelConfig]:
    if not isinstance(module, nn.Module):
        raise SodzooError(f"a model is a name, a folder or a module, not {type(module).__name__}")
    if not isinstance(trained_on, TorchDataset | None):
        raise SodzooError(
            f"trained_on= takes what Dataset.samples returns, not {type(trained_on).__name__}"
        )
    takes = _preprocessing(module, size, trained_on)
    network: AnyNetwork
    if isinstance(module, Network):
        network, config = module, describe(module, takes)
    else:
        network = PlainModule(module, takes)
        config = network.describe()
    if trained_on is not None:
        config.recipe.setdefault("train", {})["validation"] = trained_on.validation
    return network, config


def _preprocessing(
    module: nn.Module, size: int | None, trained_on: TorchDataset | None
) -> Preprocessing:
    built = module.plan.recipe.input if isinstance(module, Network) else Input()
    if trained_on is None:
        with Origins({(): "Model"}).blame(), validating():
            takes = Preprocessing(
                (built if size is None else Input(size=size)).size, built.channels
            )
    else:
        takes = trained_on.preprocessing
        if size not in (None, takes.size):
            raise SodzooError(f"size={size}, but the samples have size={takes.size}; leave it out")
    if isinstance(module, Network) and (takes.size, takes.channels) != (built.size, built.channels):
        wanted = {"input.size": takes.size, "input.channels": takes.channels}
        raise SodzooError(
            f"{module.plan.recipe.name} was built for {built.channels} band(s) at {built.size} "
            f"pixels; build it with the overrides {wanted}"
        )
    return takes
