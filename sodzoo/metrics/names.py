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
HEADINGS = MEASURES | {WEIGHTED_F: "weighted F"}
LOWER_IS_BETTER = {"mae"}
