"""What an ablation found, and its tables."""

from dataclasses import dataclass, field, replace
from statistics import fmean, stdev

from sodzoo.metrics.bootstrap import Sample, difference_interval
from sodzoo.metrics.measures import Array
from sodzoo.metrics.names import LOWER_IS_BETTER, MEASURES
from sodzoo.reports.headings import HEADLINE, measure_heading
from sodzoo.utils.table_cells import Cell, Heading, Number, Symbol, difference, rank
from sodzoo.utils.tables import Table, to_csv


@dataclass
class Ablation:
    data: str
    parts: dict[str, set[str]]  # the arms that have each
    label: str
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
        headings: list[str | Heading] = ["Arm", *self.parts, *map(measure_heading, HEADLINE)]
        headings.append(Heading("Change in S", Symbol("Δ S", "α")))
        headings += [
            Heading("Parameters", unit="(M)"),
            Heading("MACs", unit="(G)"),
            "Minutes",
            "Steps",
        ]
        table = Table("Ablation", caption, headings, label=f"tab:{self.label}")
        table.notes[""] = f"Changes in S are from the arm {self._first}. {self._about_intervals}"
        if self.diverged:
            table.notes[""] += (
                f" Left out, since their training diverged: {', '.join(self.diverged)}."
            )

        columns = [[self._score(arm, key) for arm in self.runs] for key in HEADLINE]
        for key, column in zip(HEADLINE, columns, strict=True):
            rank(column, lowest_wins=key in LOWER_IS_BETTER)
        for (arm, runs), *scores in zip(self.runs.items(), *columns, strict=True):
            ticks = [arm in having for having in self.parts.values()]
            costs: list[Cell] = [
                Number(runs[0]["parameters"] / 1e6, 2),
                Number(runs[0]["macs"] / 1e9, 2),
                Number(fmean(run["minutes"] for run in runs), 1),
                Number(fmean(run["steps"] for run in runs), 0),
            ]
            table.rows.append([arm, *ticks, *scores, self._change(arm, "s_measure"), *costs])
        return table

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
