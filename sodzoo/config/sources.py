"""The entries of `from`: a node's name, and which of its levels."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self, TypeVar

from sodzoo.utils.errors import SodzooError

IMAGE = "image"
T = TypeVar("T")

_INDEX = r"-?\d{1,3}"
_SOURCE = re.compile(rf"([\w-]+)(?:\[(?:({_INDEX})|({_INDEX})?:({_INDEX})?)\])?")


@dataclass(frozen=True)
class Source:
    text: str
    node: str
    start: int | None
    stop: int | None

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (match := _SOURCE.fullmatch(re.sub(r"\s*([\[:\]])\s*", r"\1", text.strip()))):
            raise SodzooError(f"{text!r} should look like name, name[0] or name[1:]")
        index, start, stop = (None if part is None else int(part) for part in match.groups()[1:])
        if index is not None:
            start, stop = index, index + 1 or None
        return cls(match[0], match[1], start, stop)

    def pick(self, pyramids: Mapping[str, Sequence[T]]) -> list[T]:
        pyramid = pyramids[self.node]
        if not (levels := list(pyramid[self.start : self.stop])):
            raise SodzooError(f"{self.text!r} is empty: {self.node} has {len(pyramid)} level(s)")
        return levels

    def replace(self, pyramids: Mapping[str, Sequence[T]], levels: Sequence[T]) -> list[T]:
        """The node's whole pyramid, with `levels` in place of the ones that this picks."""
        self.pick(pyramids)  # which must exist
        pyramid = list(pyramids[self.node])
        pyramid[self.start : self.stop] = levels
        return pyramid
