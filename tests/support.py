import sys
from pathlib import Path

import numpy as np
import torch
from PIL import Image
from safetensors.torch import load_file

from sodzoo.io.masks import MaskEncoding

ROOT = Path(__file__).parents[1]
TINY = ROOT / "tests" / "tiny.yaml"
TINY_PLUGIN = ROOT / "tests" / "tiny_plugin.py"
SODZOO = [sys.executable, "-m", "sodzoo"]


def save(path, pixels, **options):
    path.parent.mkdir(parents=True, exist_ok=True)
    (pixels if isinstance(pixels, Image.Image) else Image.fromarray(pixels)).save(path, **options)
    return path


def pixels_of(path):
    with Image.open(path) as picture:
        return np.asarray(picture)


def shape(height=40, width=56):
    """An L, which no flip or turn leaves in place."""
    mask = np.zeros((height, width), bool)
    mask[height // 5 : height * 4 // 5, width // 7 : width * 2 // 7] = True
    mask[height * 3 // 5 : height * 4 // 5, width // 7 : width * 4 // 7] = True
    return mask


def photo(height=40, width=56):
    """A white L on black."""
    return np.dstack([shape(height, width) * np.uint8(255)] * 3)


def same_weights(first, second):
    a, b = (load_file(Path(folder) / "model.safetensors") for folder in (first, second))
    return a.keys() == b.keys() and all(torch.equal(a[key], b[key]) for key in a)


def randomised(module):
    """In eval mode, with no weight or statistic left at a value that would hide a fault."""
    torch.manual_seed(0)
    for name, x in module.state_dict().items():
        if x.is_floating_point():
            x.uniform_(0.5, 1.5) if name.endswith("running_var") else x.normal_(0, 0.4)
    return module.eval().requires_grad_(False)


def read_mask(file, foreground=()):
    """One mask, as a set of its own."""
    return MaskEncoding.of([file], foreground).read(file).mask


def overlap(first, second):
    first, second = first > 0.5, second > 0.5
    return (first & second).sum() / (first | second).sum()
