"""The parts that an ablation's table ticks, and the arms that have each."""

from collections.abc import Sequence

from sodzoo.config.plan import Plan
from sodzoo.config.validation import as_list
from sodzoo.tools.ablation_arms import Arm
from sodzoo.utils.errors import SodzooError, unknown
from sodzoo.utils.spelling import option

SKIP = "skip"
STAND_INS = {SKIP, "conv", "concat"}  # what takes the place of a part that is left out


def find_parts(arms: Sequence[Arm], asked: Sequence[str] | None) -> dict[str, set[str]]:
    """The labels of the arms that have each part, by the part's heading."""
    blocks = {arm.label: _blocks(arm.plan) for arm in arms}
    if not asked:
        # Blocks that always come together share a column.
        together: dict[frozenset[str], list[str]] = {}
        for block in dict.fromkeys(block for names in blocks.values() for block in names):
            having = _having(block, blocks)
            if block not in STAND_INS and len(having) < len(arms):
                together.setdefault(having, []).append(block)
        return {" + ".join(names): set(having) for having, names in together.items()}

    nodes = {arm.label: _working_nodes(arm.plan) for arm in arms}
    parts = {}
    for part in as_list(asked):
        heading, _, name = part.rpartition("=")
        # A block's name comes first, since a node is often named for a block that it may lack.
        having = _having(name, blocks) or _having(name, nodes)
        if not having:
            known = {name for each in (blocks, nodes) for names in each.values() for name in names}
            raise SodzooError(f"{option('parts')}: {unknown('block, loss or node', name, known)}")
        parts[heading or name] = set(having)
    return parts


def _having(name: str, contents: dict[str, list[str]]) -> frozenset[str]:
    return frozenset(label for label, names in contents.items() if name in names)


def _blocks(plan: Plan) -> list[str]:
    return [entry.name for factory in plan.factories for entry in factory.entries]


def _working_nodes(plan: Plan) -> list[str]:
    return [name for name, step in plan.steps.items() if step.factory.entry.name != SKIP]
