"""A picture of where a model is right and wrong on its validation area."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Patch
from PIL import Image

from sodzoo.data.cells import cells_of, sample_cells, spread
from sodzoo.data.pair import Pair
from sodzoo.data.scenes import survey
from sodzoo.evaluation.models import predicted_area
from sodzoo.inference.predictor import Predictor
from sodzoo.io.arrays import Bytes, to_bytes
from sodzoo.utils.files import atomic_path

PANELS, COLUMNS, PANEL_INCHES, PANEL_PIXELS = 12, 4, 3.6, 512
COLOURS = {
    "hit": (40, 220, 90),
    "miss": (40, 110, 255),
    "false alarm": (255, 40, 40),
    "not labelled": (128, 128, 128),
}
OPACITY = 0.5


def draw_error_sheet(predictor: Predictor, pairs: Sequence[Pair], path: Path) -> None:
    scenes = survey(spread(pairs, 2 * PANELS))
    cells = [cell for scene in scenes for cell in cells_of(scene, predictor.preprocessing)]
    least = max(cell.tiles for cell in cells) / 3  # slivers along an edge show nothing
    areas = [cell.as_pair() for cell in sample_cells([c for c in cells if c.tiles > least], PANELS)]
    panels = [_panel(predictor, pair) for pair in areas]
    columns = min(COLUMNS, len(panels))
    rows, aspect = math.ceil(len(panels) / columns), max(len(p) / p.shape[1] for p in panels)
    inches = PANEL_INCHES * max(2, columns), rows * (PANEL_INCHES * min(1, aspect) + 0.3) + 0.4
    figure = Figure(inches, layout="constrained")
    for number, (pair, panel) in enumerate(zip(areas, panels, strict=True), 1):
        axes = figure.add_subplot(rows, columns, number)
        axes.imshow(panel)
        axes.set_title(pair.name.stem, fontsize=9, parse_math=False)
        axes.set_axis_off()
    key = [Patch(color=tuple(np.divide(rgb, 255)), label=name) for name, rgb in COLOURS.items()]
    figure.legend(handles=key, loc="outside lower center", ncols=len(key), frameon=False)
    with atomic_path(path) as draft:
        figure.savefig(draft, format="png", dpi=110)


def _panel(predictor: Predictor, pair: Pair) -> Bytes:
    assert pair.area
    with predicted_area(predictor, pair) as (image, read_map):
        saved, rgb = read_map(pair.area), image.read_rgb(pair.area).copy()
        truth = pair.open_truth(image.reader).read(pair.area).within(saved.valid)
        found = saved.saliency > 127
        if image.ranges:  # scaled for the network, it would be too dark to read
            rgb = to_bytes(rgb / np.float32(1 + np.percentile(rgb, 98)))
    valid = np.ones_like(found) if truth.valid is None else truth.valid
    regions = (
        found & truth.mask & valid,
        ~found & truth.mask & valid,
        found & ~truth.mask & valid,
        ~valid,
    )
    for region, colour in zip(regions, COLOURS.values(), strict=True):
        rgb[region] = (1 - OPACITY) * rgb[region] + OPACITY * np.array(colour)
    picture = Image.fromarray(rgb)
    picture.thumbnail((PANEL_PIXELS, PANEL_PIXELS))
    return np.asarray(picture)
