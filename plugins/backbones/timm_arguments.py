"""The arguments that a recipe may hand to a timm model.

A model folder from anyone holds a recipe, so these must not make timm read or fetch a file.
"""

import inspect
import re
from typing import Annotated, Any

from pydantic import AfterValidator, JsonValue

SET_ELSEWHERE = {
    "in_chans": "input.channels",
    "img_size": "input.size",
    "out_indices": "the option `taps`",
    "drop_path_rate": "the option `drop_path`",
}
# What timm's builder takes out of its **kwargs, and so shows in no signature.
BUILDER_KEYWORDS = {"features_only", "feature_cls", "pruned", "device", "dtype"}


def _architecture_only(arguments: dict[str, JsonValue]) -> dict[str, JsonValue]:
    from timm.models import build_model_with_cfg, create_model

    loaders: list[Any] = [create_model, build_model_with_cfg]
    loading = BUILDER_KEYWORDS.union(*(inspect.signature(each).parameters for each in loaders))
    for name, value in arguments.items():
        if name in SET_ELSEWHERE:
            raise ValueError(f"{name} comes from {SET_ELSEWHERE[name]}; set that")
        if name in loading or "pretrained" in name:
            raise ValueError(
                f"{name} is about loading a model, not its architecture; "
                "give weights with the option `pretrained`"
            )
        if not _is_plain(value):
            raise ValueError(f"{name} must be a number, true, false, one word, or a list of those")
    return arguments


def _is_plain(value: JsonValue) -> bool:
    """No path or address is one word."""
    if isinstance(value, list):
        return all(map(_is_plain, value))
    if isinstance(value, str):
        return bool(re.fullmatch(r"[\w-]*", value))
    return not isinstance(value, dict)


TimmArguments = Annotated[dict[str, JsonValue], AfterValidator(_architecture_only)]
