"""Where two windows of an image meet."""

from sodzoo.io.arrays import Window


def overlap(first: Window, second: Window) -> Window:
    """What they share, which may have a side of 0."""

    def shared(a: slice, b: slice) -> slice:
        start = max(a.start, b.start)
        return slice(start, max(start, min(a.stop, b.stop)))

    return shared(first[0], second[0]), shared(first[1], second[1])


def relative_to(window: Window, area: Window) -> Window:
    """As an index into the pixels of an area. This undoes `shifted`."""
    (rows, columns), top, left = window, area[0].start, area[1].start
    return slice(rows.start - top, rows.stop - top), slice(
        columns.start - left, columns.stop - left
    )
