"""Stands before Gradio, and lets through only the requests that the page itself makes.

Gradio also has routes that serve files, fetch addresses and act as a proxy, with no switch for any.
"""

import json
import re
from pathlib import Path
from typing import Any

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from sodzoo.utils import limits

PAGES = re.compile(
    r"/(config|theme\.css|favicon\.ico|results/\w+|(assets|static)(/[\w-][\w.-]*)+)?"
    r"|/gradio_api/(info|app_id|queue/data|upload_progress|heartbeat/\w+)"
)
UPLOAD = "/gradio_api/upload"
EVENTS = {"/gradio_api/queue/join", "/gradio_api/run/predict"}
ENVELOPE_BYTES = 4096  # around an uploaded file
EVENT_BYTES = 8 * limits.RECIPE_BYTES  # JSON may spell one character in six bytes
# The browser then loads nothing from another host, whatever a later Gradio may ask for.
POLICY = (
    "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'; "
    "form-action 'none'; frame-ancestors 'none'"
)


class Fence:
    """`hosts` are the names by which the server may be addressed; None allows any."""

    def __init__(self, app: ASGIApp, uploads: Path, hosts: set[str] | None) -> None:
        self.app, self.uploads, self.hosts = app, uploads, hosts

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        request, read = Request(scope, receive), []
        try:
            self._require_own_page(request)
            if request.method == "POST" and scope["path"] == UPLOAD:
                _require_within(request, limits.UPLOAD_BYTES + ENVELOPE_BYTES)
            elif request.method == "POST" and scope["path"] in EVENTS:
                _require_within(request, EVENT_BYTES)
                self._require_only_uploads(body := await request.body())
                read.append({"type": "http.request", "body": body})
                del MutableHeaders(scope=scope)["accept-encoding"]  # the answer is mostly a JPEG
            elif not (request.method == "GET" and PAGES.fullmatch(scope["path"])):
                raise HTTPException(404)
        except HTTPException as refusal:
            response = PlainTextResponse(refusal.detail, refusal.status_code)
            return await response(scope, receive, send)

        async def receive_again() -> Message:
            return read.pop() if read else await receive()

        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message)["Content-Security-Policy"] = POLICY
            await send(message)

        return await self.app(scope, receive_again, send_with_policy)

    def _require_own_page(self, request: Request) -> None:
        """Any site that is open in the browser can send to loopback, even under its own name."""
        if self.hosts is not None and request.url.hostname not in self.hosts:
            raise HTTPException(403, "open the address that `sodzoo app` printed")
        origin = request.headers.get("origin")
        if origin and origin.partition("://")[2] != request.headers.get("host"):
            raise HTTPException(403, "other sites may not use this page")

    def _require_only_uploads(self, body: bytes) -> None:
        """Gradio takes any object with a `path` for a file, and would download an address."""

        def check(value: dict[str, Any]) -> None:
            if "path" in value:
                path = Path(value["path"])
                if self.uploads not in path.parents or ".." in path.parts:
                    raise HTTPException(403, "the page reads only what is uploaded to it")

        try:
            json.loads(body, object_hook=check)
        except (ValueError, TypeError, RecursionError):
            raise HTTPException(400) from None


def _require_within(request: Request, most: int) -> None:
    if "transfer-encoding" in request.headers or "content-length" not in request.headers:
        raise HTTPException(411)
    if int(request.headers["content-length"]) > most:
        raise HTTPException(413, f"this is over the page's limit of {most:,} bytes")
