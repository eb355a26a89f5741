import numpy as np

from sodzoo import Callback, Count, Progress


class SamplePredictions(Callback):
    """Shows `count` validation images in TensorBoard, each beside its mask and its map."""

    def __init__(self, *, count: Count = 4) -> None:
        self.count = count

    def on_validation(self, progress: Progress, scores: dict[str, float]) -> None:
        for number, (image, mask, saliency) in enumerate(progress.examples(self.count), 1):
            rgb = image[..., :3] if image.shape[2] >= 3 else image[..., [0, 0, 0]]
            divider = np.full((len(rgb), 2, 3), 0.5)
            panels = [rgb, divider, np.dstack([mask] * 3), divider, np.dstack([saliency] * 3)]
            picture = (255 * np.hstack(panels)).round().astype(np.uint8)
            progress.log_image(f"image, truth, prediction/{number}", picture)
