"""The maps of frozen nodes, computed once for each image that recurs."""

import hashlib

import torch
from torch import Tensor, nn

from sodzoo.config.plan import Plan
from sodzoo.config.sources import IMAGE
from sodzoo.nn.network import Network, Pyramids
from sodzoo.utils.memory import Allowance

KEPT_AS = torch.bfloat16  # half the memory, and no activation overflows it


def constant_nodes(plan: Plan) -> list[str]:
    """Those whose maps depend on the image alone."""
    names: list[str] = []
    for name in plan.frozen:
        if all(source.node in (IMAGE, *names) for source in plan.steps[name].reads):
            names.append(name)
    return names


class FeatureCache:
    """Once its memory is used up, further images are computed each time, to the same values."""

    def __init__(self, network: Network, memory: Allowance) -> None:
        self.network, self.memory, self.nodes = network, memory, constant_nodes(network.plan)
        self.kept: dict[bytes, Pyramids] = {}

    @torch.compiler.disable  # type: ignore[untyped-decorator]
    def __call__(self, images: Tensor) -> Pyramids:
        keys = [_digest(image) for image in images]
        found = {key: self.kept[key] for key in keys if key in self.kept}
        if new := [index for index, key in enumerate(keys) if key not in found]:
            for index, maps in zip(new, self._compute(images[new]), strict=True):
                found[keys[index]] = maps
                if self.memory.take(sum(x.nbytes for levels in maps.values() for x in levels)):
                    self.kept[keys[index]] = maps
        return {
            name: [
                torch.stack(level).to(images.device, images.dtype).permute(0, 3, 1, 2)
                for level in zip(*(found[key][name] for key in keys), strict=True)
            ]
            for name in self.nodes
        }

    @torch.no_grad()
    def _compute(self, images: Tensor) -> list[Pyramids]:
        """Each image's maps, with their channels last."""
        pyramids = self.network.pyramids(images, self.nodes)
        return [
            {
                name: [
                    x[index]
                    .permute(1, 2, 0)
                    .to("cpu", KEPT_AS, copy=True, memory_format=torch.contiguous_format)
                    for x in pyramids[name]
                ]
                for name in self.nodes
            }
            for index in range(len(images))
        ]


class WithCachedFeatures(nn.Module):
    """A network as validation runs it, since that too sees the same images again and again."""

    def __init__(self, network: Network, features: FeatureCache) -> None:
        super().__init__()
        self.network, self.features = network, features

    def forward(self, image: Tensor) -> Tensor:
        network = self.network
        return network.prediction_logits(
            network.pyramids(image, network.prediction_needs, self.features(image))
        )


def _digest(image: Tensor) -> bytes:
    return hashlib.sha256(image.permute(1, 2, 0).contiguous().cpu().numpy().data).digest()
