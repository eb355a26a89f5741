"""Arithmetic on the windows of an image."""

from sodzoo.io.arrays import Window


def size_of(window: Window) -> tuple[int, int]:
    """Width and height."""
    rows, columns = window
    return columns.stop - columns.start, rows.stop - rows.start


def overlap(first: Window, second: Window) -> Window:
    """What two windows share, which may have a side of 0."""

    def shared(a: slice, b: slice) -> slice:
        start = max(a.start, b.start)
        return slice(start, max(start, min(a.stop, b.stop)))

    return shared(first[0], second[0]), shared(first[1], second[1])


def relative_to(window: Window, outer: Window) -> Window:
    """As an index into the pixels of `outer`."""
    return moved(window, -outer[1].start, -outer[0].start)


def moved(window: Window, right: int, down: int) -> Window:
    rows, columns = window
    return (
        slice(rows.start + down, rows.stop + down),
        slice(columns.start + right, columns.stop + right),
    )
