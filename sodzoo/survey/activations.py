"""What each node of a network makes of one image."""

import math
from pathlib import Path
from typing import Any

import numpy as np
import torch
from matplotlib import colormaps
from matplotlib.figure import Figure
from PIL import Image, ImageOps
from scipy.special import entr

from sodzoo.core.files import PathLike, write_files
from sodzoo.core.runtime import Runtime
from sodzoo.data.images import Bytes, Floats, to_bytes, to_square
from sodzoo.data.opening import ImageLike, read_image
from sodzoo.inference.model import Model, as_model
from sodzoo.inference.png import encode_png
from sodzoo.inference.render import overlay
from sodzoo.reports.plots import encode_figure

SHEET = "sheet.png"
COLUMNS, TILE_INCHES = 6, 1.9
HEAT = "magma"


def inspect(model: Model | PathLike | None, image: ImageLike, out: PathLike) -> list[Path]:
    """Write a sheet of the prediction, its entropy and every node's maps, and each on its own."""
    model = as_model(model)
    picture = read_image(image, model.usual)
    saliency = model.predict(picture)
    uncertainty = entropy(saliency)
    heat = _heat_maps(model, picture)
    files = {
        SHEET: _sheet(picture, saliency, uncertainty, heat),
        "entropy.png": encode_png(to_bytes(uncertainty)),
    }
    for (node, level), (_, values) in heat.items():
        small = Image.fromarray(_colour(values))
        enlarged = small.resize(
            ImageOps.contain(picture, (512, 512)).size, Image.Resampling.NEAREST
        )
        files[f"nodes/{node}-{level}.png"] = encode_png(np.asarray(enlarged))
    write_files(Path(out), files)
    return [Path(out, name) for name in files]


def entropy(saliency: Floats) -> Floats:
    """In bits: 0 where the model is sure either way, 1 where it cannot tell."""
    return (entr(saliency) + entr(1 - saliency)) / np.float32(math.log(2))


@torch.inference_mode()
def _heat_maps(model: Model, picture: Image.Image) -> dict[tuple[str, int], tuple[int, Floats]]:
    """Each map's channel count, and its mean magnitude over channels scaled to [0, 1]."""
    network = model.network.eval()
    runtime = Runtime(network.blank_image().device, "fp32")
    square = torch.tensor(to_square(picture, model.config.preprocessing.size))
    pyramids = network.pyramids(runtime.send(square[None]), network.plan.steps)
    heat = {}
    for node in network.plan.steps:
        for level, x in enumerate(pyramids[node]):
            values = x[0].abs().mean(0).cpu().numpy()
            heat[node, level] = x.shape[1], (values - values.min()) / (np.ptp(values) or 1)
    return heat


def _colour(values: Floats) -> Bytes:
    return colormaps[HEAT](values, bytes=True)[..., :3]


def _sheet(
    picture: Image.Image,
    saliency: Floats,
    uncertainty: Floats,
    heat: dict[tuple[str, int], tuple[int, Floats]],
) -> bytes:
    rgb = np.asarray(picture)
    first: dict[str, Any] = {
        "image": rgb,
        "prediction": np.dstack([to_bytes(saliency)] * 3),
        "overlay": overlay(rgb, to_bytes(saliency)),
        "entropy, 0 to 1 bit": _colour(uncertainty),
    }
    rows = [first]
    for (node, level), (channels, values) in heat.items():
        # A node starts a new row unless all its levels fit in what is left of this one.
        levels = sum(name == node for name, _ in heat)
        if rows[-1] is first or len(rows[-1]) + (1 if level else levels) > COLUMNS:
            rows.append({})
        rows[-1][f"{node}[{level}]  {channels}×{len(values)}×{len(values)}"] = _colour(values)

    aspect = min(2, max(0.5, picture.height / picture.width))
    columns = max(map(len, rows))
    size = columns * TILE_INCHES, len(rows) * (TILE_INCHES * aspect + 0.25)
    figure = Figure(size, layout="constrained")
    for r, row in enumerate(rows):
        for c, (title, pixels) in enumerate(row.items()):
            axes = figure.add_subplot(len(rows), columns, r * columns + c + 1)
            axes.imshow(pixels, extent=(0, 1, 0, aspect), interpolation="nearest" if r else None)
            axes.set_title(title, size=8, pad=3)
            axes.set_axis_off()
    return encode_figure(figure, "png")
