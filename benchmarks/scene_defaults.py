"""The measurements behind the default tile, range and gap filling.

Give it EORSSD's folder, and a model that has not learnt from the validation images.
"""

import sys
from collections.abc import Iterable

import cv2
import numpy as np
from PIL import Image

import sodzoo
from sodzoo.io.arrays import Pixels, to_bytes
from sodzoo.io.nodata import fill_nodata
from sodzoo.metrics.measures import measure

TILES = (352, 448, 512, 640, 768, 1024)
MOSAIC_WIDTH = 3000

model = sodzoo.load(sys.argv[2])
pairs = sodzoo.Dataset(sys.argv[1]).scoring_pairs("val")
images = [np.asarray(Image.open(pair.image).convert("RGB")) for pair in pairs]
masks = [pair.read_mask() for pair in pairs]


def report(name: str, maps: Iterable[np.ndarray], truths: Iterable[np.ndarray] = masks) -> None:
    # A part cut from a mosaic is not stretched on its own, or its faintest speck would turn white.
    scored = [to_bytes(each) for each in maps]
    for each in scored:
        each[0, :2] = 0, 255
    values = [measure(*each)[0] for each in zip(scored, truths, strict=True)]
    s, iou = (np.mean([each[key] for each in values]) for key in ("s_measure", "iou"))
    print(f"- {name}: S {s:.4f}, IoU {iou:.4f}", flush=True)


def tiles() -> None:
    """The images at their own sizes in rows, each mirrored to fill the height of its row."""
    rows: list[list[int]] = [[]]
    for index in sorted(range(len(images)), key=lambda i: len(images[i])):
        if sum(images[i].shape[1] for i in [*rows[-1], index]) > MOSAIC_WIDTH:
            rows.append([])
        rows[-1].append(index)
    strips, places, top = [], {}, 0
    for row in rows:
        height, left = len(images[row[-1]]), 0
        for i in row:
            places[i] = np.s_[
                top : top + len(images[i]), left : (left := left + images[i].shape[1])
            ]
        cells = [
            np.pad(images[i], ((0, height - len(images[i])), (0, 0), (0, 0)), "symmetric")
            for i in row
        ]
        strips.append(
            np.pad(np.hstack(cells), ((0, 0), (0, MOSAIC_WIDTH - left), (0, 0)), "symmetric")
        )
        top += height
    for tile in TILES:
        saliency = model.predict(np.vstack(strips), tile=tile)
        report(f"tiles of {tile}", (saliency[places[i]] for i in range(len(images))))


def ranges() -> None:
    """Scenes of values 0-4000, as they are and with one pixel in 100,000 saturated."""
    estimates = {
        "2% to 98%": lambda values: np.percentile(values, [2, 98]),
        "0.01% to 99.99%": lambda values: np.percentile(values, [0.01, 99.99]),
        "0 to 99.9%": lambda values: (0, np.percentile(values, 99.9)),
        "0 to 99.99%": lambda values: (0, np.percentile(values, 99.99)),
        "0 to the maximum": lambda values: (0, values.max()),
    }
    for hot in (False, True):
        for name, estimate in estimates.items():
            scaled = []
            for image in images:
                values = image * np.float32(4000 / 255)
                if hot:
                    values.reshape(-1, 3)[::100_000] = 16_383
                low, high = estimate(values)
                scaled.append(np.clip((values - low) / (high - low), 0, 1).astype(np.float32))
            report(name + ", hot pixels" * hot, model.predict(scaled))


def gaps() -> None:
    """Each image with a slanted band of no data across its top."""
    valid = [
        np.fromfunction(lambda y, x, m=m: y / len(m) + 0.4 * x / len(m.T) > 0.5, m.shape)
        for m in masks
    ]
    fills = {
        "black": lambda image, known: image * known[..., None],
        "the mean": lambda image, known: np.where(
            known[..., None], image, np.uint8(cv2.mean(image, known.view("u1"))[:3])
        ),
        "the nearest ground, textured": lambda image, known: fill_nodata(Pixels(image, known)),
    }
    for name, fill in fills.items():
        maps = model.predict([fill(*each) for each in zip(images, valid, strict=True)])
        report(f"gaps of {name}", map(np.multiply, maps, valid), map(np.logical_and, masks, valid))


report("each image whole", model.predict(images))
tiles()
ranges()
gaps()
