"""A zoo for salient object detection in remote-sensing images.

Example:
    >>> saliency = sodzoo.load().predict("photo.jpg")
"""

import lazy_loader

__version__ = "0.1.0"

# The names are in __init__.pyi. Each is imported on first use, so that nothing waits for torch.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
