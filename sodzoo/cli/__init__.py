"""The command line. Commands import what they need as they run, so that `--help` is quick."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Callable
from typing import Annotated

import typer

import sodzoo
from sodzoo.cli import data, plugin
from sodzoo.cli.ablate import ablate
from sodzoo.cli.bench import bench
from sodzoo.cli.calibrate import calibrate
from sodzoo.cli.compare import compare
from sodzoo.cli.demo import demo
from sodzoo.cli.evaluate import evaluate
from sodzoo.cli.examples import CommandWithExamples
from sodzoo.cli.export import export
from sodzoo.cli.finetune import finetune
from sodzoo.cli.importing import import_checkpoint
from sodzoo.cli.inspect import inspect
from sodzoo.cli.listing import list_installed
from sodzoo.cli.predict import predict
from sodzoo.cli.pull import pull
from sodzoo.cli.push import push
from sodzoo.cli.repeats import NoRepeatsGroup
from sodzoo.cli.serve import serve_app
from sodzoo.cli.show import show
from sodzoo.cli.train import train
from sodzoo.cli.vectorize import vectorize
from sodzoo.utils.allocator import allow_tuning
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.spelling import shell_spelling

TASKS: dict[str, dict[str, Callable[..., None] | typer.Typer]] = {
    "Find objects": {"predict": predict, "vectorize": vectorize, "app": serve_app},
    "Train": {"finetune": finetune, "train": train, "demo": demo, "data": data.app},
    "Score and compare": {"eval": evaluate, "compare": compare, "ablate": ablate, "bench": bench},
    "Build networks": {
        "list": list_installed,
        "show": show,
        "inspect": inspect,
        "plugin": plugin.app,
    },
    "Share models": {
        "calibrate": calibrate,
        "push": push,
        "pull": pull,
        "export": export,
        "import": import_checkpoint,
    },
}

app = typer.Typer(cls=NoRepeatsGroup, no_args_is_help=True, pretty_exceptions_enable=False)
for task, commands in TASKS.items():
    for name, command in commands.items():
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, cls=NoRepeatsGroup, rich_help_panel=task)
        else:
            app.command(name, cls=CommandWithExamples, rich_help_panel=task)(command)


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"sodzoo {sodzoo.__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Salient object detection in remote-sensing images.

    Start with `sodzoo predict photo.jpg --out maps --save overlay`.
    `sodzoo COMMAND --help` ends with examples.
    """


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
