"""A dataset: pairs of image and mask, in splits."""

import hashlib
import math
import os
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from sodzoo.data.layouts import ROLES, UNSPLIT, Layout, find_layout, remedy
from sodzoo.data.pairing import key_of, left_over, match
from sodzoo.io.arrays import Mask
from sodzoo.io.bands import AS_STORED, BandOptions, Range
from sodzoo.io.listing import File, list_images, size_of
from sodzoo.io.masks import Classes, MaskEncoding, Truth
from sodzoo.io.preprocessing import Preprocessing, ScaledImage
from sodzoo.utils.errors import SodzooError, refuse, some
from sodzoo.utils.files import PathLike
from sodzoo.utils.spelling import option, spelt

VALIDATION_SHARE = 0.1
ASPECT_TOLERANCE = 0.02


@dataclass(frozen=True)
class Pair:
    name: PurePosixPath
    image: File
    mask: File
    encoding: MaskEncoding
    band_options: BandOptions = AS_STORED

    def open_image(self, model: Preprocessing) -> closing[ScaledImage]:
        return closing(ScaledImage.open(self.image, model, self.band_options))

    def read_mask(self) -> Mask:
        return self.encoding.read(self.mask).mask

    def read_truth_for(self, image: ScaledImage, valid: Mask | None = None) -> Truth:
        """The mask, if it lines up with the image, less the pixels that are not `valid` there."""
        truth = self.encoding.read(self.mask)
        truth.require_same_ground(image.reader.georeference, f"{self.image} and {self.mask}")
        (image_width, image_height), (height, width) = image.size, truth.mask.shape
        if not math.isclose(image_width / image_height, width / height, rel_tol=ASPECT_TOLERANCE):
            raise SodzooError(
                f"{self.image} is {image_width}×{image_height}, but {self.mask} is "
                f"{width}×{height}; they cannot line up"
            )
        # A black border is part of a benchmark's picture, and the published scores count it.
        return truth if image.reader.has_undeclared_collar else truth.within(valid)


class Dataset:
    """Pairs of image and mask, in splits.

    Args:
        root: A folder or zip in a usual layout, such as `train/images` beside `train/masks`.
        images: With `masks`, in place of `root`: a folder of images.
        masks: A folder with a mask of the same name for each image.
        foreground: The salient classes of masks that hold several: values, or `"#rrggbb"`.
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
        foreground: Classes = (),
        ignore: Classes = (),
        bands: Sequence[int] | None = None,
        value_range: Range | None = None,
    ) -> None:
        if root is not None and images is None and masks is None:
            self.name = Path(root).absolute().name.removesuffix(".zip")
            self.layout: Layout = find_layout(list_images(root), str(root))
        elif root is None and images is not None and masks is not None:
            if Path(images).resolve() == Path(masks).resolve():
                raise SodzooError(f"images and masks are both {images}; give each its own folder")
            self.name = Path(images).absolute().name
            self.layout = {UNSPLIT: {"images": list_images(images), "masks": list_images(masks)}}
        else:
            either = spelt(python="a folder", shell="--data")
            raise SodzooError(
                f"give either {either}, or both {option('images')} and {option('masks')}"
            )
        self.encoding = MaskEncoding.of(self._files("masks"), foreground, ignore)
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

    def training_pairs(self, *, validation: bool = True) -> tuple[list[Pair], list[Pair]]:
        """Train and validation pairs. Without a validation folder, a tenth is set aside.

        That tenth depends on the file names alone, so every run is judged on the same images.
        """
        pairs = self.pairs(self.stored_as("train"))
        if not validation:
            return pairs, []
        if "val" in self.layout:
            return pairs, self.pairs("val")
        count = min(len(pairs) - 1, max(1, round(VALIDATION_SHARE * len(pairs))))
        held = set(sorted(pairs, key=lambda pair: _digest(key_of(pair.name)))[:count])
        return [p for p in pairs if p not in held], [p for p in pairs if p in held]

    def scoring_pairs(self, split: str) -> list[Pair]:
        if split == "test":
            return self.pairs(self.stored_as("test"))
        if pairs := self.pairs("val") if "val" in self.layout else self.training_pairs()[1]:
            return pairs
        raise SodzooError(f"{self.name} is too small to have a validation split")

    def shows_training_images(self, split: str, trained_on: str) -> bool:
        """Whether a model with this fingerprint learnt from images that a split would score."""
        runs = (self.training_pairs(validation=each)[0] for each in self._overlapping_runs(split))
        return trained_on in map(fingerprint, runs)

    def _overlapping_runs(self, split: str) -> set[bool]:
        """The settings of `train.validation` with which a run sees images of this split."""
        if split == "val":
            return set() if "val" in self.layout else {False}
        return {True, False} if self.stored_as("test") == UNSPLIT else set()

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
        partners = match(images, masks, "mask", complain)
        if spare := left_over(masks, partners):
            complain(f"no image for {some(spare)}")
        return [
            Pair(name, images[name], mask, self.encoding, self.band_options)
            for name, mask in partners.items()
        ]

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
        self.encoding, self.band_options = parts[0].encoding, parts[0].band_options

    @property
    def training_images(self) -> list[File]:
        return [file for part in self.parts for file in part.training_images]

    def training_pairs(self, *, validation: bool = True) -> tuple[list[Pair], list[Pair]]:
        train, held = zip(
            *(p.training_pairs(validation=validation) for p in self.parts), strict=True
        )
        return self._joined(train), self._joined(held)

    def scoring_pairs(self, split: str) -> list[Pair]:
        return self._joined(part.scoring_pairs(split) for part in self.parts)

    def shows_training_images(self, split: str, trained_on: str) -> bool:
        of_one = any(part.shows_training_images(split, trained_on) for part in self.parts)
        return of_one or super().shows_training_images(split, trained_on)

    def _overlapping_runs(self, split: str) -> set[bool]:
        return set().union(*(part._overlapping_runs(split) for part in self.parts))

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
    lines = (f"{key_of(pair.name)} {size_of(pair.image)} {size_of(pair.mask)}" for pair in pairs)
    return _digest("\n".join(sorted(lines)))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogateescape")).hexdigest()[:16]
