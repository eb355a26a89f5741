"""What a user can name as one input: a file, a URL, or several of them as a mosaic."""

from dataclasses import dataclass

from sodzoo.io.listing import File
from sodzoo.io.urls import Url


@dataclass(frozen=True, eq=False)
class Mosaic:
    name: str
    files: tuple[File | Url, ...]

    def __str__(self) -> str:
        return f"{self.name} ({len(self.files):,} files)"


Source = File | Url | Mosaic
