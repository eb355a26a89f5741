"""Draws the pictures of the README and the guides, from generated scenes alone."""

import re
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PIL import Image

import sodzoo
from sodzoo.config.loading import load_plan
from sodzoo.data.synthetic import scene
from sodzoo.inference.render import overlay
from sodzoo.io.arrays import to_bytes
from sodzoo.nn.builder import build_plan
from sodzoo.tools.introspection.diagram import draw_diagram
from sodzoo.tools.introspection.summary import summarise

DOCS = Path(__file__).parent
SIDE, GAP = 200, 3


def draw_result(path: Path) -> None:
    """Scenes side by side, each with the default model's overlay on its right."""
    random, model = np.random.default_rng(3), sodzoo.load(precision="fp32", engine="torch")
    tiles = []
    for _ in range(2):
        image, _ = scene(random, SIDE)
        tiles += [image, overlay(image, to_bytes(model.predict(image)))]
    margins = ((0, 0), (GAP, GAP), (0, 0))
    row = np.hstack([np.pad(tile, margins, constant_values=255) for tile in tiles])
    Image.fromarray(row).save(path, quality=88, subsampling=0)


def draw_recipe(path: Path) -> None:
    """The first recipe of the guide, which the README shows too."""
    guide = (DOCS / "guides/compose.md").read_text("utf-8")
    with TemporaryDirectory() as folder:
        recipe = Path(folder, "hybrid.yaml")
        recipe.write_text(re.findall(r"```yaml.*?\n(.*?)```", guide, re.S)[0], "utf-8")
        draw_diagram(summarise(build_plan(load_plan(recipe))), path)


if __name__ == "__main__":
    draw_result(DOCS / "pictures/result.jpg")
    draw_recipe(DOCS / "pictures/hybrid.png")
