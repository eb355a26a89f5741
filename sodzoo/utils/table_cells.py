"""What a table is made of: headings, numbers, names and ticks."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True)
class Symbol:
    letter: str
    subscript: str = ""
    superscript: str = ""


@dataclass(frozen=True)
class Heading:
    name: str
    symbol: Symbol | None = None  # stands for the name wherever a format can set it
    arrow: str = ""
    group: str = ""  # a heading above it, shared with its neighbours
    unit: str = ""

    @property
    def full_name(self) -> str:
        return " ".join(filter(None, [self.group, self.name, self.unit]))


@dataclass(frozen=True)
class Name:
    text: str
    mark: str = ""  # of one of the table's notes


@dataclass
class Number:
    value: float
    digits: int = 4
    signed: bool = False
    interval: tuple[float, float] | None = None
    spread: float | None = None
    rank: int | None = None  # 1 is set in bold, 2 is underlined
    mark: str = ""  # of one of the table's notes
    leading_zero: bool = True

    @property
    def text(self) -> str:
        return self._format(self.value)

    @property
    def aside(self) -> str:
        if self.interval:
            return "({}, {})".format(*map(self._format, self.interval))
        return "" if self.spread is None else f"± {self._format(self.spread)}"

    def parts(self) -> dict[str, float]:
        """Its columns in a CSV file, by what each adds to the heading."""
        bounds = dict(zip((" low", " high"), self.interval or (), strict=False))
        return {"": self.value} | bounds | ({} if self.spread is None else {" sd": self.spread})

    def _format(self, value: float) -> str:
        text = f"{value:{'+' if self.signed else ''}z.{self.digits}f}".replace("-", "−")
        is_fraction = text.lstrip("+−").startswith("0.")
        return text.replace("0.", ".") if is_fraction and not self.leading_zero else text


Cell = str | Name | Number | bool | None  # True is a tick, False a blank and None a dash


def rank(column: Sequence[Number], *, lowest_wins: bool = False) -> None:
    """Mark the best two values as they are printed, so that ties share their mark."""
    printed = [round(number.value, number.digits) for number in column]
    # Being second of two, or best of one, says nothing.
    podium = sorted(set(printed), reverse=not lowest_wins)[: min(2, max(0, len(column) - 1))]
    for number, value in zip(column, printed, strict=True):
        number.rank = podium.index(value) + 1 if value in podium else None


def difference(value: float, interval: tuple[float, float]) -> Number:
    """In bold if its interval leaves out zero."""
    low, high = interval
    bold = 1 if low > 0 or high < 0 else None
    return Number(value, signed=True, interval=interval, rank=bold)
