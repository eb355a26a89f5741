from functools import cache, partial
from typing import Annotated

import typer
from typer import Option

import sodzoo
from sodzoo.cli import options
from sodzoo.utils.errors import require_extra


def serve_app(
    models: Annotated[
        list[str] | None,
        Option(
            "--model",
            metavar="MODEL",
            help="A model to offer. Repeat it for several. Default: all that are installed.",
        ),
    ] = None,
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 7860,
    host: Annotated[
        str, Option(help="The address to listen on. 0.0.0.0 opens the page to your network.")
    ] = "127.0.0.1",
    device: options.Device = "auto",
    precision: options.Precision = "auto",
    engine: options.Engine = "auto",
    plugins: options.Plugins = None,
) -> None:
    """Try models and recipes on a page in your browser."""
    require_extra("app", "gradio", "pyogrio", "pyproj", "shapely", "skimage")
    from sodzoo.store.locate import DEFAULT_MODEL

    load = cache(partial(sodzoo.load, device=device, precision=precision, engine=engine))
    for name in models or []:
        load(name)  # a wrong name shows now, and nothing is downloaded once the page is up
    offered = list(dict.fromkeys(models or [DEFAULT_MODEL, *sodzoo.list_models()]))

    from sodzoo.app.server import serve

    serve(offered, load, host, port, lambda url: typer.echo(f"Open {url} (Ctrl+C stops it)"))
