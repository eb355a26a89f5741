"""segmentation-models-pytorch's FPN, its faster decoder, on `lite`'s backbone and a folder."""

import sys
from pathlib import Path

import cv2
import segmentation_models_pytorch as smp
import torch

images, out = map(Path, sys.argv[1:])
out.mkdir(exist_ok=True)
network = smp.FPN("tu-mobilenetv3_large_100", encoder_weights=None).eval()
with torch.inference_mode():
    for file in images.iterdir():
        rgb = cv2.imread(file, cv2.IMREAD_COLOR_RGB)
        square = torch.from_numpy(cv2.resize(rgb, (448, 448))).permute(2, 0, 1)[None] / 255
        saliency = (255 * network(square)[0, 0].sigmoid()).byte().numpy()
        cv2.imwrite(out / f"{file.stem}.png", cv2.resize(saliency, rgb.shape[1::-1]))
