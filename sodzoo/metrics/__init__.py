"""The measures of the published tables, on arrays. No files and no torch."""
