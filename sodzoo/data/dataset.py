"""A dataset: pairs of image and mask, in splits."""

import hashlib
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, Any, Literal

from sodzoo.data.labelling import Labelling, labels_for
from sodzoo.data.layouts import ROLES, UNSPLIT, Layout, find_layout, remedy
from sodzoo.data.pair import FEW_SCENES, Pair
from sodzoo.data.pairing import key_of
from sodzoo.data.scenes import hold_out_strips
from sodzoo.io.bands import BandOptions, Range
from sodzoo.io.listing import File, is_picture, list_images, list_shapes, size_of
from sodzoo.io.masks import Classes
from sodzoo.utils.errors import SodzooError, refuse
from sodzoo.utils.files import PathLike
from sodzoo.utils.spelling import option, spelt

if TYPE_CHECKING:
    from sodzoo.config.training import Validation
    from sodzoo.data.torch_dataset import TorchDataset

VALIDATION_SHARE = 0.1


class Dataset:
    """Pairs of image and mask, in splits.

    Args:
        root: A folder or zip in a usual layout, such as `train/images` beside `train/masks`.
        images: With `masks`, in place of `root`: a folder of images, or one image or scene.
        masks: A mask of the same name for each image, or polygons, or a COCO file.
        aoi: Polygons around the part that was labelled, or `"whole"` to vouch for all of it.
        foreground: The salient classes of labels that hold several: values or `"#rrggbb"` of
            masks, COCO classes, or `"FIELD=VALUE"` for polygons.
        ignore: The classes that mean unlabelled. They are left out of the loss and the scores.
        bands: The bands to use, counted from 1. By default, those marked red, green and blue.
            Training uses all bands if none is marked.
        value_range: The values that become 0 and 1 in every band. By default they are measured.

    Example:
        >>> data = sodzoo.Dataset(images="data/train-images", masks="data/train-labels")
    """

    def __init__(
        self,
        root: PathLike | None = None,
        *,
        images: PathLike | None = None,
        masks: PathLike | None = None,
        aoi: PathLike | None = None,
        foreground: Classes = (),
        ignore: Classes = (),
        bands: Sequence[int] | None = None,
        value_range: Range | None = None,
    ) -> None:
        if root is not None and images is None and masks is None:
            self.name = Path(root).absolute().name.removesuffix(".zip")
            pictures, shapes = list_images(root), list_shapes(root)
            labels = {name: file for name, file in shapes.items() if not _is_same(file, aoi)}
            self.layout: Layout = find_layout(pictures, labels, str(root))
        elif root is None and images is not None and masks is not None:
            if Path(images).resolve() == Path(masks).resolve():
                raise SodzooError(f"images and masks are both {images}; give each its own folder")
            self.name = Path(images).stem if is_picture(images) else Path(images).absolute().name
            self.layout = {
                UNSPLIT: {"images": list_images(images), "masks": labels_for(images, masks)}
            }
        else:
            either = spelt(python="a folder", shell="--data")
            raise SodzooError(
                f"give either {either}, or both {option('images')} and {option('masks')}"
            )
        given = {"data": root, "images": images, "masks": masks, "aoi": aoi}
        # Without their folders, which would tell of this machine on a model's card.
        self.sources = [(key, Path(path).absolute().name) for key, path in given.items() if path]
        labels_once = [*{str(file): file for file in self._files("masks")}.values()]
        self.labelling = Labelling(labels_once, foreground, ignore, aoi)
        self.encoding = self.labelling.encoding
        self.band_options = BandOptions.of(bands, value_range)

    @property
    def training_images(self) -> list[File]:
        """Those that ranges are measured on: all of them if there is no train split."""
        return self._files("images", "train") or self._files("images")

    @staticmethod
    def of(data: "DataLike") -> "Dataset":
        if isinstance(data, str | os.PathLike | Dataset):
            return data if isinstance(data, Dataset) else Dataset(data)
        parts = [*map(Dataset.of, data)]
        return parts[0] if len(parts) == 1 else JoinedDataset(parts)

    def samples(
        self,
        split: Literal["train", "val", "test"] = "train",
        *,
        size: int = 352,
        augment: Mapping[str, Any] | None = None,
        validation: bool | float = True,
        tile: int | str = "auto",
    ) -> "TorchDataset":
        """A split as a torch Dataset, with the images and the scaling that `train` would use.

        Args:
            split: `train`, `val` or `test`. Only `train` is random, by torch's generator.
            size: The side of the square that each sample is resized to.
            augment: As a recipe's `train.augment`. By default, flips and quarter turns.
            validation: As a recipe's `train.validation`: what to set aside from train.
            tile: As a recipe's `input.tile`. By default, scenes are cut into windows.

        Returns:
            A Dataset of dicts: `image` is C×H×W and `mask` 1×H×W, both float32 in [0, 1], and
            `valid` is 1×H×W, true for the pixels that count.

        Example:
            >>> sodzoo.Dataset("data").samples("train", size=64)[0]["image"].shape
            torch.Size([3, 64, 64])
        """
        from sodzoo.data.torch_dataset import TorchDataset

        return TorchDataset(self, split, size, augment, validation, tile)

    def training_pairs(
        self, *, validation: "Validation" = True, tiled: bool = False
    ) -> tuple[list[Pair], list[Pair]]:
        """Train and validation pairs. Without a validation folder, a part of train is set aside.

        That part depends on the files alone, so every run is judged on the same images. A few
        scenes that are learnt in windows, or `tiled`, each give up a strip instead.
        """
        pairs = self.pairs(self.stored_as("train"))
        if not validation:
            return pairs, []
        if "val" in self.layout:
            return pairs, self.pairs("val")
        if tiled and len(pairs) < FEW_SCENES:
            return (
                hold_out_strips(pairs) if validation is True else hold_out_strips(pairs, validation)
            )
        if validation is True:
            held = _set_aside([[pair.name] for pair in pairs], VALIDATION_SHARE)
        else:
            held = _set_aside(self._duplicate_groups, validation)
        return [p for p in pairs if p.name not in held], [p for p in pairs if p.name in held]

    @cached_property
    def _duplicate_groups(self) -> list[list[PurePosixPath]]:
        from sodzoo.data.duplicates import group_duplicates

        pairs = self.pairs(self.stored_as("train"))
        groups = group_duplicates([pair.image for pair in pairs])
        return [[pairs[index].name for index in group] for group in groups]

    def scoring_pairs(
        self, split: str, *, validation: "Validation" = True, tiled: bool = False
    ) -> list[Pair]:
        """`validation` is the model's. One that set nothing aside gets the usual tenth."""
        if split == "test":
            return self.pairs(self.stored_as("test"))
        if "val" in self.layout:
            return self.pairs("val")
        if pairs := self.training_pairs(validation=validation or True, tiled=tiled)[1]:
            return pairs
        raise SodzooError(f"{self.name} is too small to have a validation split")

    def shows_training_images(
        self, split: str, trained_on: str, validation: "Validation" = True
    ) -> bool:
        """Whether a model with this fingerprint learnt from images that its split would score."""
        settings = self._overlapping_runs(split, validation)
        runs = (self.training_pairs(validation=each)[0] for each in settings)
        return trained_on in map(fingerprint, runs)

    def _overlapping_runs(self, split: str, validation: "Validation") -> set["Validation"]:
        """The settings of `train.validation` with which a run sees images of this split."""
        if split == "val":
            return set() if "val" in self.layout else {False}
        return {validation, False} if self.stored_as("test") == UNSPLIT else set()

    def label(self, split: str) -> str:
        return f"{self.name} {split if split == 'val' else self.stored_as(split)}"

    def stored_as(self, split: str) -> str:
        """The split itself, or all of a dataset that has no splits."""
        return UNSPLIT if list(self.layout) == [UNSPLIT] else split

    def pairs(self, split: str, complain: Callable[[str], None] = refuse) -> list[Pair]:
        """The pairs of a stored split. Files with no partner are an error, or go to `complain`."""
        images, masks = (self.layout.get(split, {}).get(role, {}) for role in ROLES)
        if not (images and masks):
            which = ("" if split == UNSPLIT else f"{split} ") + ("masks" if images else "images")
            complain(f"{self.name} has no {which}; {remedy()}")
            return []
        pairs = self.labelling.pairs(images, masks, complain)
        return [replace(pair, band_options=self.band_options) for pair in pairs]

    def _files(self, role: str, only: str | None = None) -> list[File]:
        listings = (
            roles.get(role, {}) for split, roles in self.layout.items() if only in (None, split)
        )
        return [file for listing in listings for file in listing.values()]


DataLike = PathLike | Dataset | Sequence[PathLike | Dataset]


class JoinedDataset(Dataset):
    """Several datasets as one. Each keeps its own validation images and its masks' meaning."""

    def __init__(self, parts: Sequence[Dataset]) -> None:
        names = [part.name for part in parts]
        if not parts or len(set(names)) < len(names):
            raise SodzooError("give at least one dataset, and no two of one name")
        if len({part.band_options for part in parts}) > 1:
            raise SodzooError("datasets that are used together need the same bands and range")
        self.parts, self.name = parts, "+".join(names)
        self.sources = [*dict.fromkeys(source for part in parts for source in part.sources)]
        self.encoding, self.band_options = parts[0].encoding, parts[0].band_options

    @property
    def training_images(self) -> list[File]:
        return [file for part in self.parts for file in part.training_images]

    def training_pairs(
        self, *, validation: "Validation" = True, tiled: bool = False
    ) -> tuple[list[Pair], list[Pair]]:
        splits = (part.training_pairs(validation=validation, tiled=tiled) for part in self.parts)
        train, held = zip(*splits, strict=True)
        return self._joined(train), self._joined(held)

    def scoring_pairs(
        self, split: str, *, validation: "Validation" = True, tiled: bool = False
    ) -> list[Pair]:
        return self._joined(
            part.scoring_pairs(split, validation=validation, tiled=tiled) for part in self.parts
        )

    def shows_training_images(
        self, split: str, trained_on: str, validation: "Validation" = True
    ) -> bool:
        of_one = any(
            part.shows_training_images(split, trained_on, validation) for part in self.parts
        )
        return of_one or super().shows_training_images(split, trained_on, validation)

    def _overlapping_runs(self, split: str, validation: "Validation") -> set["Validation"]:
        return set().union(*(part._overlapping_runs(split, validation) for part in self.parts))

    def label(self, split: str) -> str:
        return f"{self.name} {split}"

    def _joined(self, pairs: Iterable[list[Pair]]) -> list[Pair]:
        return [
            replace(pair, name=part.name / pair.name)
            for part, own in zip(self.parts, pairs, strict=True)
            for pair in own
        ]


def fingerprint(pairs: Sequence[Pair]) -> str:
    """Identifies pairs wherever they are stored. Sizes count, since datasets share names."""
    lines = (
        f"{key_of(pair.name)} {size_of(pair.image)} {size_of(pair.mask)}"
        + (f" {pair.aoi.digest}" if pair.aoi else "")
        for pair in pairs
    )
    return _digest("\n".join(sorted(lines)))


def _set_aside(groups: Sequence[Sequence[PurePosixPath]], share: float) -> set[PurePosixPath]:
    """Whole groups, in the order of a hash of their names, as far as they fit into the share."""
    total = sum(map(len, groups))
    count = min(total - 1, max(1, round(share * total)))
    ordered = sorted(groups, key=lambda names: min(_digest(key_of(name)) for name in names))
    held: set[PurePosixPath] = set()
    for names in ordered:
        if len(held) + len(names) <= count:
            held.update(names)
    return held if held or len(groups) < 2 else {*min(ordered, key=len)}


def _is_same(file: File, path: PathLike | None) -> bool:
    return path is not None and isinstance(file, Path) and file.resolve() == Path(path).resolve()


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogateescape")).hexdigest()[:16]
