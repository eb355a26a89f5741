from pathlib import Path
from typing import Annotated

from typer import Option

import sodzoo
from sodzoo.cli import options
from sodzoo.cli.output import print_result


def pull(
    model: options.ModelArgument,
    out: Annotated[Path | None, Option(help="A folder, in place of the hub's cache.")] = None,
    replace: options.Replace = False,
    as_json: options.Json = False,
) -> None:
    """Fetch a model, so that it also loads offline."""
    folder = str(sodzoo.pull(model, out, replace=replace))
    print_result({"model": folder}, folder, as_json)
