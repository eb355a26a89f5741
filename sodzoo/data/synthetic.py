"""Generated scenes of ships and aircraft, for the demo and for tests."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from sodzoo.io.arrays import Bytes

GROUNDS = [(28, 62, 96), (58, 92, 52), (128, 106, 72), (74, 76, 80)]
SHIP = [(-1, 0.3), (0.5, 0.3), (1, 0)]
AIRCRAFT = [(-1, 0.4), (-0.7, 0.15), (-0.2, 0.15), (-0.35, 1), (0.35, 0.15), (1, 0.1)]


def scene(random: np.random.Generator, size: int) -> tuple[Bytes, Bytes]:
    """An RGB image and its 0/255 mask."""
    texture = sum(
        cv2.resize(
            random.normal(0, 9, (cells, cells, 3)), (size, size), interpolation=cv2.INTER_CUBIC
        )
        for cells in (3, 9, 27)
    )
    image = np.clip(random.choice(GROUNDS) + texture, 0, 255).astype(np.uint8)
    mask = np.zeros((size, size), np.uint8)
    for _ in range(random.integers(1, 4)):
        half = np.array([SHIP, AIRCRAFT][random.integers(2)]) @ [1, 1j]
        turn = np.exp(2j * np.pi * random.random()) * random.uniform(0.12, 0.22)
        points = np.r_[half, half[::-1].conj()] * turn + random.uniform(0.2, 0.8, 2) @ [1, 1j]
        outline = np.rint(np.c_[points.real, points.imag] * size).astype(np.int32)
        cv2.fillPoly(image, [outline], random.integers(170, 255, 3).tolist())
        cv2.fillPoly(mask, [outline], [255])
    return image, mask


def write_dataset(root: Path, *, train: int, test: int, size: int, seed: int = 0) -> Path:
    """A dataset in EORSSD's layout."""
    random = np.random.default_rng(seed)
    for split, numbers in {"train": range(train), "test": range(train, train + test)}.items():
        for number in numbers:
            names = f"{split}-images/{number:04}.jpg", f"{split}-labels/{number:04}.png"
            for name, pixels in zip(names, scene(random, size), strict=True):
                (root / name).parent.mkdir(parents=True, exist_ok=True)
                Image.fromarray(pixels).save(root / name, quality=92)
    return root
