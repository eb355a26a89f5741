"""A split as a torch Dataset, for a training loop of the user's own."""

import io
import os
import pickle
import zipfile
from collections.abc import Mapping
from typing import Any

import numpy as np
import torch
from torch import Tensor

from sodzoo.config.augment_section import read_augment
from sodzoo.config.recipe import Input, Recipe
from sodzoo.config.training import Training, Validation
from sodzoo.config.validation import validating
from sodzoo.config.yaml_io import Origins
from sodzoo.data.augment import Augmenter
from sodzoo.data.dataset import Dataset
from sodzoo.data.frames import Frames
from sodzoo.data.sample import Sample
from sodzoo.data.scenes import survey
from sodzoo.data.splits import Samples, Splits
from sodzoo.data.windows import Windows
from sodzoo.io.arrays import Values
from sodzoo.io.truth import TruthReader
from sodzoo.utils.errors import SodzooError, unknown

SPLITS = "train", "val", "test"


class TorchDataset(torch.utils.data.Dataset[dict[str, Tensor]]):
    """What `Dataset.samples` returns.

    Attributes:
        pairs: The images and labels that it draws from.
        preprocessing: The size, bands, ranges and ground scale of its images.
        validation: What was set aside from train.
    """

    def __init__(
        self,
        dataset: Dataset,
        split: str,
        size: int,
        augment: Mapping[str, Any] | None,
        validation: Validation,
        tile: int | str,
    ) -> None:
        if split not in SPLITS:
            raise SodzooError(unknown("split", split, SPLITS))
        if augment is not None and split != "train":
            raise SodzooError(f"only the train split is augmented; leave out augment= for {split}")
        with Origins({(): "samples"}).blame(), validating():
            shape = Input(size=size, tile=tile)
            settings = Training.model_validate({"augment": augment or {}, "validation": validation})
            read_augment(settings.augment)
        # The splits depend on no other part of a recipe.
        recipe = Recipe.model_construct(net={}, outputs={}, input=shape, train=settings)
        splits = Splits.of(dataset, recipe, seed=0)
        source = _source(dataset, splits, split)
        self.pairs, self.preprocessing = source.pairs, splits.preprocessing
        self.validation, self._length = settings.validation, len(source)
        self._augment = settings.augment if split == "train" else None
        source.load(size, 0)
        self._packed = _packed(source)
        self._opened: dict[int, tuple[Samples, Augmenter]] = {}  # by process

    def __len__(self) -> int:
        return self._length

    def __getitem__(self, index: int) -> dict[str, Tensor]:
        index, model = range(len(self))[index], self.preprocessing
        source, augmenter = self._open()
        # torch seeds its generator anew for each worker and epoch, which NumPy's would not be.
        view = 0 if self._augment is None else int(torch.randint(2**62, ()))
        random = np.random.default_rng(view)

        def read(index: int) -> Values:
            return source.read(index, augmenter.source_size(model.size), view)

        planes = augmenter(
            read(index), model.size, random, lambda: read(int(random.integers(len(self))))
        )
        sample = Sample(planes, model.channels, model.size, lambda: sample)
        return {
            "image": torch.from_numpy(sample.image).permute(2, 0, 1).contiguous(),
            "mask": torch.from_numpy(sample.mask)[None],
            "valid": torch.from_numpy(sample.valid)[None],
        }

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_opened": {}}

    def _open(self) -> tuple[Samples, Augmenter]:
        """Each worker opens files of its own, since forked ones would share their position."""
        if (process := os.getpid()) not in self._opened:
            stages = [] if self._augment is None else read_augment(self._augment)
            augmenter = Augmenter(stages, self.preprocessing.channels)
            self._opened[process] = pickle.loads(self._packed), augmenter
        return self._opened[process]


def _source(dataset: Dataset, splits: Splits, split: str) -> Samples:
    if split == "test":
        pairs, model = dataset.scoring_pairs("test"), splits.preprocessing
        return Windows(survey(pairs), model, seed=0) if model.tiled else Frames(pairs, model)
    if split == "val" and not splits.held_out:
        raise SodzooError(
            f"no image of {dataset.name} is set aside: it is too small, or validation= is False"
        )
    return splits.train if split == "train" else splits.held_out


class _WithoutOpenFiles(pickle.Pickler):
    def reducer_override(self, thing: object) -> Any:
        if isinstance(thing, zipfile.ZipFile):
            return _open_archive, (thing.filename,)
        if isinstance(thing, TruthReader):  # a scene needed it only to lay out its cells
            return type(None), ()
        return NotImplemented


def _open_archive(file: str) -> zipfile.ZipFile:
    return zipfile.Path(file).root


def _packed(source: Samples) -> bytes:
    _WithoutOpenFiles(packed := io.BytesIO()).dump(source)
    return packed.getvalue()
