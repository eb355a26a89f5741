"""The measurements behind the default scale, range and filling of nodata.

Give it EORSSD's folder and a model.
"""

import sys
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
from PIL import Image

import sodzoo
from sodzoo.io.arrays import Pixels, to_bytes
from sodzoo.io.nodata import fill_nodata
from sodzoo.metrics.measures import measure
from sodzoo.utils.console import console

TILES = (384, 512, 768)
MOSAIC_WIDTH = 3000

console.quiet = True
model = sodzoo.load(sys.argv[2])
pairs = sodzoo.Dataset(sys.argv[1]).scoring_pairs("val")
images = [np.asarray(Image.open(pair.image).convert("RGB")) for pair in pairs]
masks = [pair.read_truth().mask for pair in pairs]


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
    for tile in (*TILES, None):
        saliency = model.predict(np.vstack(strips), tile=tile)
        report(
            f"tiles of {tile or 'the default size, with the coarse passes'}",
            (saliency[places[i]] for i in range(len(images))),
        )


def large_objects() -> None:
    """Images with a large object, enlarged until it crosses many tiles, as scenes."""
    chosen = [i for i, mask in enumerate(masks) if 0.04 < mask.mean() < 0.4][::4][:8]
    with TemporaryDirectory() as scratch:
        scenes = [Path(scratch, f"{i}.png") for i in chosen]
        for i, scene in zip(chosen, scenes, strict=True):
            cv2.imwrite(scene, cv2.resize(images[i], (3000, 2250))[..., ::-1])
            scene.with_suffix(".pgw").write_text("1\n0\n0\n-1\n0\n0\n")
        for name, tile in {"tiles alone": 512, "with the coarse passes": None}.items():
            maps = zip(model.predict(scenes, tile=tile), chosen, strict=True)
            small = (cv2.resize(saliency, masks[i].shape[::-1]) for saliency, i in maps)
            report(f"large objects, {name}", small, (masks[i] for i in chosen))


def ranges() -> None:
    """Values from 0 to 4000: as they are, with a glint, and far from zero."""
    scenes = {"counts": [image * np.float32(4000 / 255) for image in images]}
    scenes["counts with a glint"] = [each.copy() for each in scenes["counts"]]
    for each in scenes["counts with a glint"]:
        each[:12, :12] = 20_000
    scenes["counts from 50,000"] = [each + 50_000 for each in scenes["counts"]]
    for kind, values in scenes.items():
        report(f"{kind}, by default", model.predict(values))
        stretched = (model.predict(x, value_range=np.percentile(x, [2, 98])) for x in values)
        report(f"{kind}, stretched from 2% to 98%", stretched)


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
        filled = [fill(*each) for each in zip(images, valid, strict=True)]
        for each in filled:
            each[0, 0] = each[0, -1] = 1  # or a black corner would be found and filled
        maps = model.predict(filled)
        report(f"gaps of {name}", map(np.multiply, maps, valid), map(np.logical_and, masks, valid))


report("each image whole", model.predict(images))
tiles()
large_objects()
ranges()
gaps()
