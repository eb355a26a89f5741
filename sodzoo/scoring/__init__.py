"""The measures of the published tables. Nothing here imports torch."""
