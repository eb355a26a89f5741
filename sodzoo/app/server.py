"""Runs the page until it is interrupted, and then deletes all that it stored."""

import ipaddress
import signal
import socket
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import uvicorn

from sodzoo.app.drawing_process import DrawingProcess
from sodzoo.app.examples import example_pictures
from sodzoo.app.fence import Fence
from sodzoo.app.page import make_page
from sodzoo.app.visits import Visits
from sodzoo.inference.model import Model
from sodzoo.utils.console import console
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.spelling import option

STOPS = {"SIGTERM", "SIGHUP"}  # besides Ctrl+C


def serve(
    models: Sequence[str],
    load: Callable[[str], Model],
    host: str,
    port: int,
    on_ready: Callable[[str], object],
) -> None:
    """`load` must keep its models. `on_ready` takes the page's address."""
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        listener = stack.enter_context(_listen(host, port))
        for stop in (each for each in signal.Signals if each.name in STOPS):
            signal.signal(stop, signal.default_int_handler)
        address, port = listener.getsockname()[:2]
        if not (is_private := ipaddress.ip_address(address).is_loopback):
            console.print("The page has no password: anyone who can reach this machine can use it.")
        scratch = Path(stack.enter_context(TemporaryDirectory(prefix="sodzoo-app-"))).resolve()
        drawings = stack.enter_context(closing(DrawingProcess(scratch)))
        uploads = scratch / "uploads"
        site = make_page(models, load, Visits(scratch), drawings, uploads)
        _warm_up(load(models[0]))
        fenced = Fence(site, uploads, {host, address, "localhost"} if is_private else None)
        config = uvicorn.Config(fenced, log_level="error", ws="none", timeout_graceful_shutdown=2)
        on_ready(f"http://{f'[{address}]' if ':' in address else address}:{port}")
        _Server(config, gradio=site.routes[-1]).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family)
    except OSError as error:
        raise SodzooError(
            f"cannot listen on port {port} of {host}: {error.strerror}; "
            f"choose another {option('port')} or {option('host')}"
        ) from error
    # Connections inherit this. Without it, each small answer waits 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _warm_up(model: Model) -> None:
    """So that the first picture waits for neither an engine nor an import."""
    import_module("matplotlib.pyplot")  # as Gradio would on its first event
    with suppress(SodzooError):  # a model for other bands or units warms up on its first picture
        model.predict_scene(next(iter(example_pictures().values()))).polygons()


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, gradio: Any) -> None:
        super().__init__(config)
        self.gradio = gradio.app

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.gradio.stop_event.set()  # or each open page's stream would have to be cut off
        await super().shutdown(sockets)
