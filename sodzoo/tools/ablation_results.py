"""What an ablation found, and its tables."""

from dataclasses import dataclass, field, replace
from statistics import fmean, stdev

from sodzoo.metrics.bootstrap import Sample, difference_interval
from sodzoo.metrics.measures import Array
from sodzoo.metrics.names import MEASURES
from sodzoo.metrics.plugins import lower_is_better
from sodzoo.reports.headings import HEADLINE, MACS, PARAMETERS, measure_heading
from sodzoo.utils.table_cells import Heading, Number, Symbol, difference, rank
from sodzoo.utils.tables import Table, to_csv


@dataclass(frozen=True)
class Cost:
    heading: Heading
    key: str  # in a run's record
    unit: float
    digits: int


COSTS = {
    PARAMETERS: Cost(Heading("Parameters", unit="(M)"), "parameters", 1e6, 2),
    MACS: Cost(Heading("MACs", unit="(G)"), "macs", 1e9, 2),
    "minutes": Cost(Heading("Minutes"), "minutes", 1, 1),
    "steps": Cost(Heading("Steps"), "steps", 1, 0),
}
COLUMNS = [*HEADLINE, *COSTS]


@dataclass
class Ablation:
    data: str
    parts: dict[str, set[str]]  # the arms that have each
    label: str
    columns: list[str]
    runs: dict[str, list[dict[str, float]]] = field(default_factory=dict)  # by arm, then seed
    diverged: list[str] = field(default_factory=list)
    _draws: dict[str, list[dict[str, Array]]] = field(default_factory=dict, repr=False)

    def add(self, arm: str, run: dict[str, float], draws: dict[str, Array]) -> None:
        self.runs.setdefault(arm, []).append(run)
        self._draws.setdefault(arm, []).append(draws)

    def summary(self) -> dict[str, dict[str, dict[str, float | None]]]:
        """For each arm and measure, the `mean` and the `sd` between seeds.

        After the first arm, also the `change` from it, and that change's `low` and `high`.
        """

        def figures(arm: str, key: str) -> dict[str, float | None]:
            score, change = self._score(arm, key), self._change(arm, key)
            found = {"mean": score.value, "sd": score.spread}
            if change and change.interval:
                low, high = change.interval
                found |= {"change": change.value, "low": low, "high": high}
            return found

        return {arm: {key: figures(arm, key) for key in MEASURES} for arm in self.runs}

    def table(self) -> Table:
        seeds = len(self.runs[self._first])
        spread = f"mean ± standard deviation over {seeds} seeds" if seeds > 1 else "one seed"
        caption = f"The final weights on {self.data}, {spread}. Best in bold, second underlined."
        measures = [key for key in self.columns if key not in COSTS]
        costs = [key for key in self.columns if key in COSTS]
        headings: list[str | Heading] = ["Arm", *self.parts, *map(measure_heading, measures)]
        headings += [
            Heading("Change in S", Symbol("Δ S", "α")),
            *(COSTS[key].heading for key in costs),
        ]
        table = Table("Ablation", caption, headings, label=f"tab:{self.label}")
        table.notes[""] = f"Changes in S are from the first row. {self._about_intervals}"
        if self.diverged:
            table.notes[""] += (
                f" Left out, since their training diverged: {', '.join(self.diverged)}."
            )

        scores = [[self._score(arm, key) for arm in self.runs] for key in measures]
        for key, column in zip(measures, scores, strict=True):
            rank(column, lowest_wins=lower_is_better(key))
        ticks = [[arm in having for arm in self.runs] for having in self.parts.values()]
        changes = [self._change(arm, "s_measure") for arm in self.runs]
        columns = [self.runs, *ticks, *scores, changes, *(self._cost(COSTS[key]) for key in costs)]
        table.rows += map(list, zip(*columns, strict=True))
        return table

    def _cost(self, cost: Cost) -> list[Number]:
        """With up to two more digits, if a small block's cost would otherwise not show."""
        values = [fmean(run[cost.key] for run in runs) / cost.unit for runs in self.runs.values()]
        choices = range(cost.digits, cost.digits + 1 + 2 * (cost.unit > 1))
        digits = max(choices, key=lambda n: len({round(value, n) for value in values}))
        return [Number(value, digits) for value in values]

    def changes(self) -> Table:
        """Each arm minus the first, in all four headline measures."""
        return Table(
            "Changes",
            f"Each arm minus the first, on {self.data}.",
            ["Arm", *map(measure_heading, HEADLINE)],
            [[arm, *(self._change(arm, key) for key in HEADLINE)] for arm in self.runs],
            notes={"": self._about_intervals},
            label=f"tab:{self.label}-changes",
        )

    def runs_csv(self) -> str:
        keys = ["seed", *MEASURES, "parameters", "minutes", "steps", "macs"]
        rows = (
            [arm, *(run[key] for key in keys)] for arm, runs in self.runs.items() for run in runs
        )
        return to_csv([["arm", *keys], *rows])

    def files(self) -> dict[str, str]:
        tables = self.table().files("ablation") | self.changes().files("changes")
        return tables | {"runs.csv": self.runs_csv()}

    @property
    def _first(self) -> str:
        return next(iter(self.runs))

    @property
    def _about_intervals(self) -> str:
        runs = self.runs[self._first]
        seeds = f" and of the {len(runs)} seeds" if len(runs) > 1 else " only, not of the seed"
        return (
            f"In brackets, the 95% interval over the choice of the {runs[0]['images']} images"
            f"{seeds}. A change is bold if that leaves out zero."
        )

    def _score(self, arm: str, key: str) -> Number:
        values = [run[key] for run in self.runs[arm]]
        spread = stdev(values) if len(values) > 1 else None
        return Number(fmean(values), spread=spread, leading_zero=False)

    def _change(self, arm: str, key: str) -> Number | None:
        if arm == self._first:
            return None
        gap = self._score(arm, key).value - self._score(self._first, key).value
        bounds = difference_interval(self._samples(arm, key), self._samples(self._first, key))
        return replace(difference(gap, bounds), leading_zero=False)

    def _samples(self, arm: str, key: str) -> list[Sample]:
        both = zip(self.runs[arm], self._draws[arm], strict=True)
        return [(run[key], draws[key]) for run, draws in both]
