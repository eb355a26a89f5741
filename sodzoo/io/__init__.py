"""Files to arrays and back: images, rasters, masks and vectors."""
