"""A zoo for salient object detection in remote-sensing images."""

import os
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from sodzoo.bench.report import benchmark as benchmark
    from sodzoo.core.backbone import Backbone as Backbone
    from sodzoo.core.backbone import Pretrained as Pretrained
    from sodzoo.core.builder import build as build
    from sodzoo.core.errors import SodzooError as SodzooError
    from sodzoo.core.files import recipes_in as recipes_in
    from sodzoo.core.hooks import hookimpl as hookimpl
    from sodzoo.core.network import Network as Network
    from sodzoo.core.ops import resize_like as resize_like
    from sodzoo.core.ops import sobel as sobel
    from sodzoo.core.registry import add_plugin as add_plugin
    from sodzoo.core.spec import Block as Block
    from sodzoo.core.spec import Count as Count
    from sodzoo.core.spec import ImageSpec as ImageSpec
    from sodzoo.core.spec import Kernel as Kernel
    from sodzoo.core.spec import Spec as Spec
    from sodzoo.core.spec import Width as Width
    from sodzoo.core.weights import load_weights as load_weights
    from sodzoo.core.weights import read_weights as read_weights
    from sodzoo.data.dataset import Dataset as Dataset
    from sodzoo.inference.export import export as export
    from sodzoo.inference.files import predict_files as predict_files
    from sodzoo.inference.model import Model as Model
    from sodzoo.inference.model import load as load
    from sodzoo.reports.ablation import ablate as ablate
    from sodzoo.reports.comparison import compare as compare
    from sodzoo.scoring.evaluate import evaluate as evaluate
    from sodzoo.scoring.evaluate import evaluate_maps as evaluate_maps
    from sodzoo.store.importing import import_checkpoint as import_checkpoint
    from sodzoo.store.sharing import pull as pull
    from sodzoo.store.sharing import push as push
    from sodzoo.survey.activations import inspect as inspect
    from sodzoo.training.run import Run as Run
    from sodzoo.training.start import train as train

# The hub's client would otherwise describe the user's machine in each request.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")

# Names are imported on first use, so that `--help` and scoring never wait for torch.
_EXPORTS = {
    "bench.report": ["benchmark"],
    "core.backbone": ["Backbone", "Pretrained"],
    "core.builder": ["build"],
    "core.errors": ["SodzooError"],
    "core.files": ["recipes_in"],
    "core.hooks": ["hookimpl"],
    "core.network": ["Network"],
    "core.ops": ["resize_like", "sobel"],
    "core.registry": ["add_plugin"],
    "core.spec": ["Block", "Count", "ImageSpec", "Kernel", "Spec", "Width"],
    "core.weights": ["load_weights", "read_weights"],
    "data.dataset": ["Dataset"],
    "inference.export": ["export"],
    "inference.files": ["predict_files"],
    "inference.model": ["Model", "load"],
    "reports.ablation": ["ablate"],
    "reports.comparison": ["compare"],
    "scoring.evaluate": ["evaluate", "evaluate_maps"],
    "store.importing": ["import_checkpoint"],
    "store.sharing": ["pull", "push"],
    "survey.activations": ["inspect"],
    "training.run": ["Run"],
    "training.start": ["train"],
}
_HOMES = {name: module for module, names in _EXPORTS.items() for name in names}


def __dir__() -> list[str]:
    return sorted(_HOMES)


if not TYPE_CHECKING:  # or type checkers would accept any misspelt name

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'sodzoo' has no attribute {name!r}")
        return getattr(import_module(f"sodzoo.{_HOMES[name]}"), name)
