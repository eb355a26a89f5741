"""Puts an input's finished results in place, and decides what they may replace."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from sodzoo.io.records import Origin, objection_to_replacing, seal, sidecars_beside
from sodzoo.utils.drafts import draft_of
from sodzoo.utils.errors import SodzooError, some
from sodzoo.utils.files import writing
from sodzoo.utils.spelling import option


def require_replaceable(results: Iterable[tuple[Path, Origin]]) -> None:
    """Each result is a path, and the input that it is for."""
    kept: dict[str, list[Path]] = {}
    for path, source in results:
        if path.exists() and (objection := objection_to_replacing(path, source)):
            kept.setdefault(objection, []).append(path)
    if kept:
        listed = " and ".join(f"{some(paths)} ({why})" for why, paths in kept.items())
        raise SodzooError(
            f"this would replace {listed}; choose another {option('out')}, "
            f"or give {option('overwrite', True)}"
        )


@contextmanager
def publishing(
    paths: Sequence[Path], source: Origin, *, overwrite: bool
) -> Iterator[dict[Path, Path]]:
    """A draft to write for each path. None takes its place until all are complete."""
    with ExitStack() as stack:
        drafts = {}
        for path in paths:
            with writing(path):
                drafts[path] = stack.enter_context(draft_of(path))
        with writing(some(paths)):
            yield drafts
            for draft in drafts.values():
                seal(draft)
            # A user or another run may have been here since this run began.
            guarded = [] if overwrite else paths
            absent = [path for path in guarded if not path.exists()]
            require_replaceable((path, source) for path in guarded if path not in absent)
            for path, draft in drafts.items():
                _replace_sidecars(draft, path)
                if path in absent:
                    _create(draft, path, source)
                else:
                    draft.replace(path)


def _replace_sidecars(draft: Path, path: Path) -> None:
    """GDAL keeps in one any CRS that a GeoTIFF cannot hold. Those of an old result would lie."""
    ours = {
        path.with_name(path.name + each.name.removeprefix(draft.name)): each
        for each in sidecars_beside(draft)
    }
    for stale in set(sidecars_beside(path)) - set(ours):
        stale.unlink(missing_ok=True)
    for place, sidecar in ours.items():
        sidecar.replace(place)


def _create(draft: Path, path: Path, source: Origin) -> None:
    """Unlike a rename, a link fails if another run took the name an instant ago."""
    try:
        os.link(draft, path)
    except OSError:  # or the file system has no links
        require_replaceable([(path, source)])
        draft.replace(path)
