from typing import Annotated

from typer import Argument, Option

import sodzoo
from sodzoo.cli import options
from sodzoo.cli.output import print_result


def push(
    model: options.ModelArgument,
    target: Annotated[str, Argument(help="owner/name, owner/name@branch, or ./a/folder.")],
    private: Annotated[
        bool | None, Option("--private/--public", help="A new repository is private by default.")
    ] = None,
    half: Annotated[bool, Option("--half", help="Store the weights in float16.")] = False,
    replace: options.Replace = False,
    plugins: options.Plugins = None,
    as_json: options.Json = False,
) -> None:
    """Share a model on the Hugging Face hub, or put it in a folder."""
    pushed = sodzoo.push(model, target, private=private, half=half, replace=replace)
    print_result({"model": pushed}, f"Pushed. Use it with --model {pushed}", as_json)
