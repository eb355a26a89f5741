"""The measures' keys, and their headings in tables."""

MEASURES = {
    "s_measure": "S",
    "mae": "MAE",
    "f_max": "max F",
    "f_mean": "mean F",
    "f_adaptive": "adaptive F",
    "e_max": "max E",
    "e_mean": "mean E",
    "e_adaptive": "adaptive E",
    "iou": "IoU",
}
WEIGHTED_F = "f_weighted"  # only on request
# Over all pixels of all images at once, so that no image has its own.
POOLED = {"pooled_iou": "pooled IoU", "precision": "precision", "recall": "recall"}
HEADINGS = MEASURES | {WEIGHTED_F: "weighted F"} | POOLED
OBJECT_COUNTS = "found", "missed", "false"  # only on request
COUNTS = "images", "resized", "unlabelled", *OBJECT_COUNTS
FACTS = "area", "peak"  # of each image, and no scores
LOWER_IS_BETTER = {"mae"}
