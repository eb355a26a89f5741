from pathlib import Path
from typing import Annotated

from typer import Option

import sodzoo
from sodzoo.cli import options
from sodzoo.cli.output import print_result


def pull(
    model: options.ModelArgument,
    source: Annotated[
        str | None,
        Option(metavar="CLONE_OR_URL", help="Take the name from this repository's hub folder."),
    ] = None,
    out: Annotated[Path | None, Option(help="A folder, in place of your cache.")] = None,
    replace: options.Replace = False,
    as_json: options.Json = False,
) -> None:
    """Fetch a model from a clone, a git URL or the Hugging Face hub, to use it offline."""
    folder = str(sodzoo.pull(model, out, source=source, replace=replace))
    print_result({"model": folder}, folder, as_json)
