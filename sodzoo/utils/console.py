"""Progress and notes, on standard error."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from rich.console import Console
from rich.progress import (
    BarColumn,
    Progress,
    TaskProgressColumn,
    TextColumn,
    TimeRemainingColumn,
)

T = TypeVar("T")

# No markup, so that file names with brackets stay text.
console = Console(stderr=True, markup=False, emoji=False, highlight=False, soft_wrap=True)


def tracked(items: Iterable[T], description: str, total: int | None = None) -> Iterator[T]:
    with progress_bar() as bar:
        yield from bar.track(items, total, description=description)


def progress_bar() -> Progress:
    """A bar with the time left. It shows on terminals and in notebooks, never in logs."""
    return Progress(
        TextColumn("{task.description}", markup=False),
        BarColumn(),
        TaskProgressColumn(),
        TimeRemainingColumn(),
        console=console,
        transient=True,
        refresh_per_second=2,
        speed_estimate_period=600,
        disable=not (console.is_terminal or console.is_jupyter),
    )
