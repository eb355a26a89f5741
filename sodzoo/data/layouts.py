"""Tells from folder names which pictures are images or masks, and of which split."""

import re
from collections import defaultdict
from functools import lru_cache
from pathlib import PurePosixPath

from sodzoo.io.listing import Listing
from sodzoo.utils.errors import SodzooError, some
from sodzoo.utils.spelling import spelt

UNSPLIT = "all"
ROLES = {
    "images": {"image", "images", "img", "imgs", "jpegimages", "rgb"},
    "masks": {
        "mask",
        "masks",
        "label",
        "labels",
        "gt",
        "gts",
        "truth",
        "groundtruth",
        "annotations",
        "lables",  # as GSANet's README spells it
        "segmentationclass",
    },
}
SPLITS = {
    "train": {"train", "training", "trainset", "tr"},
    "val": {"val", "valid", "validation", "valset"},
    "test": {"test", "testing", "testset", "te"},
}

Layout = dict[str, dict[str, Listing]]  # split → role → pictures


def remedy() -> str:
    both = spelt(python="Dataset(images=..., masks=...)", shell="--images and --masks")
    return f"name the two folders with {both}"


def find_layout(pictures: Listing, shapes: Listing, root: str) -> Layout:
    """`shapes` are files of polygons or annotations, which count only if there are no masks."""
    folders: dict[tuple[str, str], dict[PurePosixPath, Listing]] = defaultdict(dict)
    for name, file in pictures.items():
        split, role, folder = _classify(name.parent)
        if role:
            folders[split, role].setdefault(folder, {})[name.relative_to(folder)] = file

    layout: Layout = defaultdict(dict)
    for (split, role), candidates in folders.items():
        # Several folders will do if each has a place of its own, as in `Tile 1/images`.
        if len(set(map(_site, candidates))) < len(candidates):
            raise SodzooError(f"{root}: {some(list(candidates))} could all hold {role}; {remedy()}")
        layout[split][role] = {
            (_site(folder) / name if len(candidates) > 1 else name): file
            for folder, listing in candidates.items()
            for name, file in listing.items()
        }
    found = (layout, _by_tags(pictures), _with_shapes(layout, pictures, shapes))
    if not (layout := next(filter(_has_pairs, found), {})):
        raise SodzooError(
            f"{root}: found no folders like train-images and train-labels, train/image and "
            f"train/GT, or images and masks; {remedy()}"
        )
    if len(layout) > 1 and len(layout.get(UNSPLIT, {})) == len(ROLES):
        raise SodzooError(
            f"{root}: some pairs are in train, val or test folders and some not; {remedy()}"
        )
    return dict(layout)


def _site(folder: PurePosixPath) -> PurePosixPath:
    """The parts of its path that name neither a role nor a split."""
    plain = (part for part in folder.parts if _classify(PurePosixPath(part))[:2] == (UNSPLIT, None))
    return PurePosixPath(*plain)


def _by_tags(pictures: Listing) -> Layout:
    """Masks that lie among their images, as `a_mask.png` beside `a.jpg`."""
    layout: Layout = defaultdict(dict)
    for name, file in pictures.items():
        *stem, tag = re.split(r"[_\-. ]", name.stem.lower())
        role = "masks" if stem and tag in ROLES["masks"] else "images"
        layout[_classify(name.parent)[0]].setdefault(role, {})[name] = file
    return layout


def _with_shapes(by_folders: Layout, pictures: Listing, shapes: Listing) -> Layout:
    """A file that names no split, as `annotations.json` does, serves them all."""
    images = {split: roles["images"] for split, roles in by_folders.items() if "images" in roles}
    if not images:
        for name, file in pictures.items():
            images.setdefault(_classify(name.parent)[0], {})[name] = file
    layout: Layout = {}
    for split, listing in images.items():
        layout[split] = {"images": listing}
        for name, file in shapes.items():
            its_split, _, folder = _classify(name.parent)
            its_split = its_split if its_split != UNSPLIT else _classify(name)[0]
            if its_split in (split, UNSPLIT) or split == UNSPLIT:
                inner = name if listing.keys() & pictures.keys() else name.relative_to(folder)
                layout[split].setdefault("masks", {})[inner] = file
    return layout


def _has_pairs(layout: Layout) -> bool:
    return any(len(roles) == len(ROLES) for roles in layout.values())


@lru_cache(maxsize=256)
def _classify(folder: PurePosixPath) -> tuple[str, str | None, PurePosixPath]:
    """A folder's split and role, and the part of its path that told them. Inner names win."""
    split, role, depth = UNSPLIT, None, 0
    for index, part in enumerate(folder.parts, 1):
        for word in map(str.lower, [*re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", part), part]):
            if named := _meaning(word, SPLITS):
                split, depth = named, index
            if named := _meaning(word, ROLES):
                role, depth = named, index
    return split, role, PurePosixPath(*folder.parts[:depth])


def _meaning(word: str, vocabulary: dict[str, set[str]]) -> str | None:
    return next((name for name, words in vocabulary.items() if word in words), None)
