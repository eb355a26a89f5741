"""A model may come from anyone, and a link in it may point at one of the user's own files."""

from pathlib import Path


def leaves_its_model(file: Path) -> bool:
    """Whether a file is a link out of its folder, other than the hub's own links to its blobs."""
    folder = file.parent.resolve()
    homes = [folder]
    if folder.parent.name == "snapshots" and folder.parents[1].name.startswith("models--"):
        homes += [folder.parents[1] / "blobs", folder.parents[2] / "blobs"]
    return not any(file.resolve().is_relative_to(home) for home in homes)
