"""Lengths as users type them: 512, 512px, 300m or 1.5km."""

import re
from typing import NamedTuple


class Length(NamedTuple):
    value: float
    in_metres: bool  # or else in pixels


def parse_length(text: int | str) -> Length | None:
    if not (match := re.fullmatch(r"(\d+(?:\.\d+)?) *(px|m|km)?", str(text).strip().lower())):
        return None
    return Length(float(match[1]) * (1000 if match[2] == "km" else 1), match[2] in ("m", "km"))
