"""Datasets: layouts, pairing, augmentation, fetching and checking."""
