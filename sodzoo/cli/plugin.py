import shlex
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from sodzoo.cli import options
from sodzoo.cli.examples import CommandWithExamples
from sodzoo.cli.output import print_json, print_result

app = typer.Typer(help="Make and check plugins.", no_args_is_help=True)


@app.command(cls=CommandWithExamples)
def new(
    name: Annotated[str, Argument(help="The name of the plugin and its block.")],
    out: Annotated[Path | None, Option(help="The folder to make. Default: NAME.")] = None,
    as_json: options.Json = False,
) -> None:
    """Write an installable package with a block, a recipe and a test."""
    from sodzoo.tools.scaffold import scaffold

    folder = out or Path(name)
    install = shlex.join(["pip", "install", "--editable", str(folder.absolute())])
    advice = f"Wrote {folder}. Next:\n  {install}\n  sodzoo plugin check {name}"
    print_result(scaffold(name, folder), advice, as_json)


@app.command(cls=CommandWithExamples)
def check(
    name: Annotated[str, Argument(help="An installed plugin, or a Python file.")],
    plugins: options.Plugins = None,
    as_json: options.Json = False,
) -> None:
    """Run the contract that the built-in plugins keep."""
    from sodzoo.tools.plugin_check import check_plugin

    passed, failed = [], {}
    for label, fault in check_plugin(name):
        if fault:
            failed[label] = fault
        else:
            passed.append(label)
        typer.echo(f"FAILED  {label}: {fault}" if fault else f"ok      {label}", err=as_json)
    if as_json:
        print_json({"passed": passed, "failed": failed})
    raise typer.Exit(1 if failed else 0)
