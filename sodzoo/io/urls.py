"""A GeoTIFF on a web server. Its address may hold a signature, which is never shown or kept."""

import re
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from urllib.parse import quote, unquote, urlencode, urlsplit

from sodzoo.utils.errors import SodzooError

# GDAL would otherwise ask for a listing and for sidecars, and wait for a silent server for ever.
CURL_OPTIONS = {
    "empty_dir": "yes",
    "max_retry": 3,
    "retry_delay": 1,
    "low_speed_time": 60,
    "low_speed_limit": 1,
}


@dataclass(frozen=True)
class Url:
    address: str = field(repr=False)

    @staticmethod
    def of(source: object) -> "Url | None":
        """Only text can be one, so that no file's name ever leads to the network."""
        if not (isinstance(source, str) and re.match(r"https?://", source.strip(), re.IGNORECASE)):
            return None
        try:
            return Url(urlsplit(source.strip()).geturl())
        except ValueError:
            raise SodzooError("a URL is malformed; write it as https://host/scene.tif") from None

    def __str__(self) -> str:
        parts = urlsplit(self.address)
        return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path.partition(';')[0]}"

    @property
    def path(self) -> PurePosixPath:
        """Its host and path, as names that are safe on any disk."""
        names = (re.sub(r"[^\w.+= -]", "_", unquote(each)) for each in str(self).split("/")[2:])
        return PurePosixPath("/", *(name.lstrip(".") for name in names))

    @property
    def name(self) -> str:
        return self.path.name or "scene"

    @property
    def gdal_path(self) -> str:
        address = quote(self.address.partition("#")[0], safe="%/:?&=@;+,!$'()*[]")
        return "/vsicurl?" + urlencode(CURL_OPTIONS | {"url": address}, quote_via=quote)

    def redacted(self, message: object) -> str:
        """GDAL quotes the address, whole or in part."""
        return re.sub(r"[^\s'`]*(vsicurl|://|\?\S)[^\s'`]*", lambda _: self.name, str(message))
