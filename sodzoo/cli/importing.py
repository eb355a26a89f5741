from pathlib import Path
from typing import Annotated

from typer import Argument, Option

import sodzoo
from sodzoo.cli import options
from sodzoo.cli.output import print_result


def import_checkpoint(
    importer: Annotated[str, Argument(help="gsanet, or a plugin's importer.")],
    file: Annotated[Path, Argument(help="The authors' checkpoint.")],
    out: Annotated[Path, Option(help="The model folder to make.")],
    plugins: options.Plugins = None,
    as_json: options.Json = False,
) -> None:
    """Convert another project's checkpoint into a model folder."""
    folder = sodzoo.import_checkpoint(importer, file, out)
    print_result({"model": str(folder)}, f"Converted. Use it with --model {folder}", as_json)
