"""PySODMetrics' four measures on a folder of maps, as its users run them."""

import sys
from pathlib import Path

import cv2
from py_sod_metrics import MAE, Emeasure, Fmeasure, Smeasure

maps, masks = map(Path, sys.argv[1:])
measures = [Smeasure(), MAE(), Fmeasure(), Emeasure()]
for file in masks.iterdir():
    saliency, mask = (cv2.imread(path, cv2.IMREAD_GRAYSCALE) for path in (maps / file.name, file))
    for measure in measures:
        measure.step(saliency, mask)
print([measure.get_results() for measure in measures])
