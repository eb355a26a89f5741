"""Which files belong together. Pairs are made by name, never by order."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import PurePosixPath

from sodzoo.data.layouts import ROLES
from sodzoo.io.listing import File, Listing
from sodzoo.utils.errors import refuse, some

_SEPARATOR = re.compile(r"[_\-. ]")


def key_of(name: PurePosixPath) -> str:
    """A name without its extension, as file systems that ignore case and accent form see it."""
    return unicodedata.normalize("NFC", str(name.with_suffix(""))).casefold()


def match(
    wanted: Listing,
    offered: Listing,
    what: str,
    complain: Callable[[str], None] = refuse,
    *,
    for_all: bool = True,
) -> Listing:
    """For each wanted file, the offered one of the same name, give or take a tag like `_mask`."""
    keys = _by_key(wanted, complain)
    offered = _unwrapped(offered, {name.parts[0].casefold() for name in wanted})
    shared = _shared_tag(list(keys))
    owners = {key.removesuffix(shared): name for key, name in keys.items()} | keys
    found: dict[PurePosixPath, dict[str, list[File]]] = {name: defaultdict(list) for name in wanted}
    for name, file in offered.items():
        key = key_of(name)
        for stem, tag in [(key, ""), *_splits(key)]:
            if stem in owners:
                found[owners[stem]][tag].append(file)
                break

    # Among files that are tagged alike, one tagged otherwise is something else, like an edge map.
    uses = Counter(tag for tagged in found.values() for tag in tagged)
    accepted = {tag for tag in uses if uses[tag] == max(uses.values()) or tag[1:] in ROLES["masks"]}
    partners = {
        name: tagged.get("") or [file for tag in tagged if tag in accepted for file in tagged[tag]]
        for name, tagged in found.items()
    }
    if for_all and (missing := [wanted[name] for name, files in partners.items() if not files]):
        complain(f"no {what} for {some(missing)}")
    for name, files in partners.items():
        if len(files) > 1:
            complain(f"{wanted[name]} has more than one {what}: {some(files)}; keep one")
    return {name: files[0] for name, files in partners.items() if files}


def _unwrapped(listing: Listing, expected: set[str]) -> Listing:
    """Without a folder that only wraps them all, as in a zip of one method's maps."""
    while len(tops := {name.parent.parts[:1] for name in listing}) == 1:
        if not (top := tops.pop()) or top[0].casefold() in expected:
            break
        listing = {name.relative_to(*top): file for name, file in listing.items()}
    return listing


def left_over(offered: Listing, matched: Listing) -> list[File]:
    taken = set(map(str, matched.values()))
    return [file for file in offered.values() if str(file) not in taken]


def _by_key(listing: Listing, complain: Callable[[str], None]) -> dict[str, PurePosixPath]:
    keys: dict[str, PurePosixPath] = {}
    for name, file in listing.items():
        if (first := keys.setdefault(key_of(name), name)) != name:
            complain(f"{listing[first]} and {file} have the same name; rename one")
    return keys


def _splits(key: str) -> Iterator[tuple[str, str]]:
    """Each way to read a key as a stem and a tag, longest stem first.

    A tag has a letter in it: `a_2` is another picture, not a mask for `a`.
    """
    for separator in reversed(list(_SEPARATOR.finditer(key, key.rfind("/") + 1))):
        stem, tag = key[: separator.start()], key[separator.start() :]
        if any(character.isalpha() for character in tag):
            yield stem, tag


def _shared_tag(keys: list[str]) -> str:
    tags = (tag for _, tag in _splits(keys[0])) if keys else ()
    return next((tag for tag in tags if all(key.endswith(tag) for key in keys)), "")
