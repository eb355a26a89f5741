"""What each node of a network makes of one image."""

import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from matplotlib import colormaps
from matplotlib.figure import Figure
from PIL import Image, ImageOps
from scipy.special import entr

from sodzoo.inference.model import Model, as_model
from sodzoo.inference.predictor import PredictOptions
from sodzoo.inference.render import overlay
from sodzoo.io.arrays import Bytes, Floats, Values, to_bytes
from sodzoo.io.bands import BandOptions, Range
from sodzoo.io.inputs import ImageLike
from sodzoo.io.png import encode_png
from sodzoo.io.preprocessing import network_input
from sodzoo.nn.devices import Runtime
from sodzoo.nn.network import Network, evaluating
from sodzoo.reports.plots import encode_figure
from sodzoo.utils.files import PathLike, write_files

SHEET = "sheet.png"
COLUMNS, TILE_INCHES = 6, 1.9
HEAT = "magma"


def inspect(
    model: Model | PathLike | None,
    image: ImageLike,
    out: PathLike,
    *,
    bands: Sequence[int] | None = None,
    value_range: Range | None = None,
) -> list[Path]:
    """Draw a model's prediction for one image, its entropy, and the maps of every node.

    Args:
        model: A loaded model, anything that `load` takes, or None for the default model.
        image: Anything that `Model.predict` takes as one image.
        out: The folder for the pictures.
        bands: The bands to use, as for `Model.predict`.
        value_range: The values of black and white, as for `Model.predict`.

    Returns:
        The files, of which the first is a sheet of them all.

    Example:
        >>> sheet, *others = sodzoo.inspect("lite-eorssd", "photo.jpg", "inside")
    """
    model = as_model(model, engine="torch")  # one image would not repay a conversion
    options = PredictOptions(band_options=BandOptions.of(bands, value_range), keep_open=True)
    ((saliency, pixels, rgb),) = model.map(
        lambda each: (each.saliency(), each.image.read(), each.image.read_rgb()), [image], options
    )
    picture, uncertainty = Image.fromarray(rgb), entropy(saliency)
    heat = _heat_maps(model.load_network(), network_input(pixels, model.preprocessing.size))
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


@torch.no_grad()
def _heat_maps(network: Network, square: Values) -> dict[tuple[str, int], tuple[int, Floats]]:
    """Each map's channel count, and its mean magnitude over channels scaled to [0, 1]."""
    runtime = Runtime(network.blank_image().device, "fp32")
    with evaluating(network):
        pyramids = network.pyramids(runtime.send(torch.tensor(square[None])), network.plan.steps)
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
