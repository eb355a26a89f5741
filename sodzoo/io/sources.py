"""What a user can name as one input: a file, a URL, or several of them as a mosaic."""

from dataclasses import dataclass

from sodzoo.io.listing import File
from sodzoo.io.urls import Url


@dataclass(frozen=True, eq=False)
class Mosaic:
    name: str
    files: tuple[File | Url, ...]

    def __str__(self) -> str:
        return f"the mosaic {self.name!r}"


Source = File | Url | Mosaic
