"""Prints a recipe's seconds for each training image in plain float32, in a process of its own.

In sodzoo's process, the baseline shares the allocator setting that is part of the tuned path.
"""

import sys

import torch
from common import once

import sodzoo
from sodzoo.tools.bench.baseline import Baseline

network = sodzoo.build(sys.argv[1])
batch, size = network.plan.recipe.train.batch, network.plan.recipe.input.size
baseline, images = Baseline(network, torch.device("cpu")), torch.rand(batch, 3, size, size)
print(min(once(lambda: baseline.learn(images, images[:, :1])) for _ in range(3)) / batch)
