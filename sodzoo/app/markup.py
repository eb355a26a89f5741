"""The page's own HTML. Pictures travel inside it, so the server need serve no file for them."""

import io
from base64 import b64encode
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from PIL import Image

from sodzoo.io.arrays import Bytes
from sodzoo.utils.formatting import short_number


def data_url(content: bytes, kind: str) -> str:
    return f"data:image/{kind};base64,{b64encode(content).decode()}"


def jpeg_url(pixels: Bytes) -> str:
    # Subsampled colour would smear the outline, which is one pixel wide.
    Image.fromarray(pixels).save(content := io.BytesIO(), "JPEG", quality=85, subsampling=0)
    return data_url(content.getvalue(), "jpeg")


_templates = Environment(
    loader=PackageLoader("sodzoo.app", "assets"), autoescape=True, undefined=StrictUndefined
)
_templates.filters |= {"data_url": data_url, "jpeg_url": jpeg_url, "short_number": short_number}
parts: Any = _templates.get_template("parts.html").module  # each macro is a function
