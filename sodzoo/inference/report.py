"""What became of a batch of inputs."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from sodzoo.io.sources import Source
from sodzoo.utils.console import console
from sodzoo.utils.errors import some


@dataclass
class PredictionReport:
    """What `predict_files` or `vectorize` did.

    Attributes:
        written: The files that it wrote.
        failed: A message for each input that it had to skip.
        objects_by_file: How many objects each file of polygons holds.
        coverage: The share of all predicted pixels that pass the threshold. Nodata is left out.
        coverage_by_input: That share in each input, by the stem of its results.
        highest: The highest probability in any map. `vectorize` sets none of these three.

    Example:
        >>> sodzoo.predict_files(None, "photo.jpg", "maps").failed
        []
    """

    written: list[Path] = field(default_factory=list)
    failed: list[str] = field(default_factory=list)
    objects_by_file: dict[Path, int] = field(default_factory=dict)
    coverage: float = 0
    coverage_by_input: dict[str, float] = field(default_factory=dict)
    highest: float = 0

    @property
    def objects(self) -> int:
        """How many polygons it wrote in all."""
        return sum(self.objects_by_file.values())


def tell_skipped(
    skipped: Iterable[tuple[PurePosixPath, str]], files: Mapping[PurePosixPath, Source]
) -> None:
    """One line for each fault. Its messages differ only in their files' names and in numbers."""
    faults: dict[str, list[tuple[Source, str]]] = {}
    for name, message in skipped:
        fault = message.replace(str(files[name]), "").replace(files[name].name, "")
        fault = re.sub(rf"(?<=[\\/]){re.escape(str(name))}(?=\.)|\d+", "", fault)
        faults.setdefault(fault, []).append((files[name], message))
    for (_, message), *others in faults.values():
        line = f"skipped: {message}"
        if others:
            names = some([file.name for file, _ in others])
            line = f"skipped {len(others) + 1} inputs: {message}; likewise {names}"
        console.print(line.encode(errors="backslashreplace").decode())  # a name may not be UTF-8
