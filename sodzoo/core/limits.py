"""Every limit on input. Each is well above real use; docs/files.md lists them."""

IMAGE_PIXELS = 80_000_000
RECIPE_BYTES = 256 * 1024
RECIPE_VALUES = 10_000
RECIPE_DEPTH = 32
CHAIN = 200
INPUT_SIZE = 2048
WIDTH = 8192
COUNT = 64
KERNEL = 127
PARAMETERS = 2_000_000_000
