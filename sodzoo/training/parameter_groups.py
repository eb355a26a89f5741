"""Each parameter's learning rate and weight decay."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from torch import nn

from sodzoo.config.training import Training


def parameter_groups(
    parameters: Iterable[nn.Parameter], backbones: Iterable[nn.Module], settings: Training
) -> list[dict[str, Any]]:
    """Frozen parameters keep their place, since a checkpoint knows each by its position."""
    backbone_lr = settings.lr if settings.backbone_lr is None else settings.backbone_lr
    rates = {
        parameter: backbone_lr * settings.layer_decay**depth
        for backbone in backbones
        for depth, layer in enumerate(reversed(layers_of(backbone)), 1)
        for parameter in layer
    }
    groups = defaultdict(list)
    for parameter in parameters:
        # Biases, norms and gains do not decay.
        decay = settings.weight_decay if parameter.dim() > 1 else 0.0
        groups[rates.get(parameter, settings.lr), decay].append(parameter)
    return [
        {"params": params, "lr": lr, "full_lr": lr, "weight_decay": decay}
        for (lr, decay), params in groups.items()
    ]


def layers_of(backbone: nn.Module) -> list[list[nn.Parameter]]:
    """Its parameters from the input on: the stem, then each of its repeated blocks.

    This reads the structure, since timm's feature extractors mostly lose their `group_matcher`,
    and other backbones have none. Without blocks, as in VGG, each convolution is a layer.
    """
    parameters = [*backbone.parameters()]
    starts = {next(block.parameters()) for block in _blocks(backbone)}
    starts = starts or {parameter for parameter in parameters if parameter.dim() > 1}
    layers: list[list[nn.Parameter]] = []
    for parameter in parameters:
        if parameter in starts or not layers:
            layers.append([])
        layers[-1].append(parameter)
    return layers


def _blocks(module: nn.Module) -> Iterator[nn.Module]:
    """The innermost modules that are made of several layers and stand in a list of such."""
    compound = [
        child for child in module.children() if any([*x.parameters()] for x in child.children())
    ]
    is_stack = isinstance(module, nn.Sequential | nn.ModuleList) and len(compound) > 1
    for child in compound:
        yield from [*_blocks(child)] or ([child] if is_stack else [])
