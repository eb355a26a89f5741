"""The protocol of docs/scoring.md, pixel by pixel and with no thought for speed."""

import math

import numpy as np


def score(saliency, mask):
    low, high = int(saliency.min()), int(saliency.max())
    x = saliency / 255 if low == high else (saliency - low) / (high - low)
    thresholds, adaptive = [k / 255 for k in range(256)], 2 * x.mean()
    f = [f_measure(x >= t, mask) for t in thresholds]
    e = [e_measure(x > t, mask) for t in thresholds]
    either = ((saliency > 127) | mask).sum()
    return {
        "s_measure": s_measure(x, mask),
        "mae": np.abs(x - mask).mean(),
        "f_max": max(f),
        "f_mean": np.mean(f),
        "f_adaptive": f_measure(x >= min(adaptive, 1) - 1e-12, mask),
        "e_max": max(e),
        "e_mean": np.mean(e),
        "e_adaptive": e_measure(x > adaptive + 1e-12, mask),
        "iou": ((saliency > 127) & mask).sum() / either if either else 1,
    }


def f_measure(predicted, mask):
    if not (hits := (predicted & mask).sum()):
        return 0
    precision, recall = hits / predicted.sum(), hits / mask.sum()
    return 1.3 * precision * recall / (0.3 * precision + recall)


def e_measure(predicted, mask):
    if not mask.any():
        enhanced = ~predicted
    elif mask.all():
        enhanced = predicted
    else:
        a, b = predicted - predicted.mean(), mask - mask.mean()
        enhanced = (2 * a * b / (a * a + b * b) + 1) ** 2 / 4
    return enhanced.sum() / max(mask.size - 1, 1)


def s_measure(x, mask):
    if not mask.any():
        return 1 - x.mean()
    if mask.all():
        return x.mean()
    share = mask.mean()
    objects = share * likeness(x[mask]) + (1 - share) * likeness(1 - x[~mask])
    row, column = (math.floor((each + 1).mean() + 0.5) for each in np.nonzero(mask))
    regions = 0
    for rows in (slice(row), slice(row, None)):
        for columns in (slice(column), slice(column, None)):
            if pixels := mask[rows, columns].size:
                regions += pixels / mask.size * ssim(x[rows, columns], mask[rows, columns] * 1.0)
    return max(0, (objects + regions) / 2)


def likeness(values):
    deviation = values.std(ddof=1) if values.size > 1 else 0
    return 2 * values.mean() / (values.mean() ** 2 + 1 + deviation)


def ssim(x, y):
    dx, dy = (each - each.mean() if np.ptp(each) else 0 * each for each in (x, y))
    top = 4 * x.mean() * y.mean() * (dx * dy).sum()
    bottom = (x.mean() ** 2 + y.mean() ** 2) * ((dx * dx).sum() + (dy * dy).sum())
    return top / bottom if bottom else 1
