"""A dataset: pairs of image and mask, in splits."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from sodzoo.core.errors import SodzooError, some
from sodzoo.core.files import PathLike
from sodzoo.data.layouts import REMEDY, ROLES, UNSPLIT, Layout, find_layout
from sodzoo.data.masks import Mask, read_mask
from sodzoo.data.pairing import key_of, match
from sodzoo.data.pictures import File, list_pictures

VALIDATION_SHARE = 0.1


@dataclass(frozen=True)
class Pair:
    name: PurePosixPath
    image: File
    mask: File
    foreground: Sequence[str] = ()

    def read_mask(self) -> Mask:
        return read_mask(self.mask, self.foreground)


class Dataset:
    """A folder or zip in a usual layout, or else a folder of `images` and one of `masks`.

    `foreground` picks the salient classes of masks that hold several.
    """

    def __init__(
        self,
        root: PathLike | None = None,
        *,
        images: PathLike | None = None,
        masks: PathLike | None = None,
        foreground: Sequence[str | int] = (),
    ) -> None:
        self.foreground = tuple(map(str, foreground))
        if root is not None and images is None and masks is None:
            self.name = Path(root).absolute().name.removesuffix(".zip")
            self.layout: Layout = find_layout(list_pictures(root), str(root))
        elif root is None and images is not None and masks is not None:
            if Path(images).resolve() == Path(masks).resolve():
                raise SodzooError(f"images and masks are both {images}; give each its own folder")
            self.name = Path(images).absolute().name
            self.layout = {
                UNSPLIT: {"images": list_pictures(images), "masks": list_pictures(masks)}
            }
        else:
            raise SodzooError("give either --data, or both --images and --masks")

    @classmethod
    def of(cls, data: "PathLike | Dataset") -> "Dataset":
        return data if isinstance(data, Dataset) else cls(data)

    def training_pairs(self, *, validation: bool = True) -> tuple[list[Pair], list[Pair]]:
        """Train and validation pairs. Without a validation folder, a tenth is set aside.

        That tenth depends on the file names alone, so every run is judged on the same images.
        """
        pairs = self._pairs(self.stored_as("train"))
        if not validation:
            return pairs, []
        if "val" in self.layout:
            return pairs, self._pairs("val")
        count = min(len(pairs) - 1, max(1, round(VALIDATION_SHARE * len(pairs))))
        held = set(sorted(pairs, key=lambda pair: fingerprint([pair]))[:count])
        return [p for p in pairs if p not in held], [p for p in pairs if p in held]

    def scoring_pairs(self, split: str) -> list[Pair]:
        if split == "test":
            return self._pairs(self.stored_as("test"))
        if pairs := self._pairs("val") if "val" in self.layout else self.training_pairs()[1]:
            return pairs
        raise SodzooError(f"{self.name} is too small to have a validation split")

    def shows_training_images(self, split: str, trained_on: str) -> bool:
        """Whether a model with this fingerprint learnt from images that a split would score."""
        if split == "val":
            carved = "val" not in self.layout
            return carved and trained_on == fingerprint(self.training_pairs(validation=False)[0])
        options = [
            self.training_pairs(validation=v)[0]
            for v in (True, False)
            if list(self.layout) == [UNSPLIT]
        ]
        return trained_on in map(fingerprint, options)

    def label(self, split: str) -> str:
        return f"{self.name} {split if split == 'val' else self.stored_as(split)}"

    def stored_as(self, split: str) -> str:
        """The split itself, or all of a dataset that has no splits."""
        return UNSPLIT if list(self.layout) == [UNSPLIT] else split

    def _pairs(self, split: str) -> list[Pair]:
        for role in ROLES:
            if not self.layout.get(split, {}).get(role):
                which = role if split == UNSPLIT else f"{split} {role}"
                raise SodzooError(f"{self.name} has no {which}; {REMEDY}")
        images, masks = self.layout[split]["images"], self.layout[split]["masks"]
        partners = match(images, masks, "mask")
        paired = set(map(str, partners.values()))
        if spare := [mask for mask in masks.values() if str(mask) not in paired]:
            raise SodzooError(f"no image for {some(spare)}")
        return [Pair(name, images[name], partners[name], self.foreground) for name in images]


def fingerprint(pairs: Sequence[Pair]) -> str:
    """Identifies a set of pairs by their names, wherever they are stored."""
    names = "\n".join(sorted(key_of(pair.name) for pair in pairs))
    return hashlib.sha256(names.encode(errors="surrogateescape")).hexdigest()[:16]
