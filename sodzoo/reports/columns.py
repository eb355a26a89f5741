"""A user's choice of a table's columns, and what must be measured to fill them."""

from collections.abc import Collection, Sequence

from sodzoo.evaluation.scoring import Scoring
from sodzoo.metrics.names import HEADINGS, WEIGHTED_F
from sodzoo.registry.plugins import registry
from sodzoo.utils.errors import SodzooError, unknown


def check_columns(asked: Sequence[str], costs: Collection[str]) -> list[str]:
    """Each is one of the costs, a built-in measure, or a metric plugin."""
    for key in _not_built_in(asked, costs):
        if key not in (plugins := [entry.name for entry in registry().of_kind("metric")]):
            raise SodzooError(unknown("column", key, [*costs, *HEADINGS, *plugins]))
    return list(dict.fromkeys(asked))


def scoring_for(columns: Sequence[str], costs: Collection[str]) -> Scoring:
    return Scoring.of(metrics=_not_built_in(columns, costs), weighted_f=WEIGHTED_F in columns)


def _not_built_in(columns: Sequence[str], costs: Collection[str]) -> list[str]:
    return [key for key in columns if key not in costs and key not in HEADINGS]
