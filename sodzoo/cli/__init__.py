"""The command line. Commands import what they need as they run, so that `--help` is quick."""

import atexit
import gc
import io
import os
import sys

import typer

from sodzoo.cli import data, plugin
from sodzoo.cli.ablate import ablate
from sodzoo.cli.bench import bench
from sodzoo.cli.compare import compare
from sodzoo.cli.demo import demo
from sodzoo.cli.evaluate import evaluate
from sodzoo.cli.export import export
from sodzoo.cli.finetune import finetune
from sodzoo.cli.importing import import_checkpoint
from sodzoo.cli.inspect import inspect
from sodzoo.cli.listing import list_installed
from sodzoo.cli.predict import predict
from sodzoo.cli.pull import pull
from sodzoo.cli.push import push
from sodzoo.cli.repeats import NoRepeatsGroup
from sodzoo.cli.show import show
from sodzoo.cli.train import train
from sodzoo.cli.vectorize import vectorize
from sodzoo.utils.allocator import allow_tuning
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.spelling import shell_spelling

app = typer.Typer(
    cls=NoRepeatsGroup,
    help="Salient object detection in remote-sensing images.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(demo)
app.command("list")(list_installed)
app.command()(show)
app.command()(train)
app.command()(finetune)
app.command()(predict)
app.command()(vectorize)
app.command("eval")(evaluate)
app.command()(compare)
app.command()(ablate)
app.command()(inspect)
app.command()(bench)
app.command()(export)
app.command()(push)
app.command()(pull)
app.command("import")(import_checkpoint)
app.add_typer(plugin.app, name="plugin", cls=NoRepeatsGroup)
app.add_typer(data.app, name="data", cls=NoRepeatsGroup)


def main(arguments: list[str] | None = None) -> None:
    # OpenBLAS's idle threads would otherwise spin for a tenth of a second after each import.
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "12")
    # Images are already spread over threads, with which OpenCV's own would only compete.
    os.environ.setdefault("OPENCV_FOR_THREADS_NUM", "1")
    # Imports make objects by the million, and searching them for garbage finds none.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    allow_tuning()
    # Windows redirects output in cp1252, which lacks most characters. Standard error does this too.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        with shell_spelling():
            app(arguments, prog_name="sodzoo")
    except (SodzooError, OSError) as error:
        typer.echo(f"error: {error}", err=True)
        sys.exit(2)
