"""The arms of an ablation: a recipe's variants, a grid of overrides, or both."""

import hashlib
import json
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

from sodzoo.config.loading import RecipeLike, load_plan
from sodzoo.config.plan import Plan
from sodzoo.config.validation import as_list
from sodzoo.utils import limits
from sodzoo.utils.console import console
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.spelling import option


@dataclass(frozen=True)
class Arm:
    label: str
    plan: Plan

    @property
    def folder(self) -> str:
        """The label, or something safe and as unique if it will not do as a file name."""
        plain = re.sub(r"[^a-z0-9.=-]+", "_", self.label.lower()).strip("._")[:60]
        digest = hashlib.sha256(self.label.encode()).hexdigest()[:6]
        return plain if plain == self.label else f"{plain}-{digest}"


def plan_arms(
    recipe: RecipeLike,
    variants: Sequence[str] | None,
    grid: Mapping[str, Sequence[Any]],
    shared: Mapping[str, Any],
) -> list[Arm]:
    """The recipe itself and each variant, at each point of the grid."""
    base = load_plan(recipe, shared).recipe
    if variants is None:
        variants = [] if grid else list(base.variants)
    variants = as_list(variants)
    for path, values in grid.items():
        if not (isinstance(values, list | tuple) and values):
            raise SodzooError(f"{option('grid')} needs a list of values for {path}, as in [a, b]")
    if (1 + len(variants)) * math.prod(map(len, grid.values())) > limits.ARMS:
        raise SodzooError(f"this ablation is over the limit of {limits.ARMS:,} arms")

    arms: dict[str, Arm] = {}
    for variant in [None, *variants]:
        # An override meant for all is no slip in a variant that lacks its node.
        unused = [["net", name] for name in load_plan(recipe, variant=variant).unused if variant]
        for values in product(*grid.values()):
            point = dict(zip(grid, values, strict=True))
            changes = {
                k: v for k, v in {**shared, **point}.items() if k.split(".")[:2] not in unused
            }
            words = [f"{path}={_as_text(value)}" for path, value in point.items()]
            name = variant or (None if grid and not variants else base.name)
            arm = Arm(" ".join(filter(None, [name, *words])), load_plan(recipe, changes, variant))
            twin = arms.setdefault(json.dumps(arm.plan.dump() | {"name": ""}), arm)
            if twin is not arm:
                console.print(f"Leaving out {arm.label}, which is the same as {twin.label}")
    return list(arms.values())


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, default=str).replace('"', "")
