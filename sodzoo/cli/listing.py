from typing import Annotated, Any, Literal

import typer
from typer import Argument

from sodzoo.cli import options
from sodzoo.cli.output import print_json, print_table

Catalogue = Literal[
    "blocks",
    "backbones",
    "losses",
    "optimizers",
    "schedules",
    "augmentations",
    "metrics",
    "callbacks",
    "recipes",
    "importers",
    "models",
    "plugins",
]


def list_installed(
    what: Annotated[Catalogue | None, Argument(help="Everything, unless given.")] = None,
    plugins: options.Plugins = None,
    as_json: options.Json = False,
) -> None:
    """List what is installed."""
    from sodzoo.tools.introspection.catalogue import CATALOGUES

    tables: dict[str, Any] = {name: CATALOGUES[name]() for name in ([what] if what else CATALOGUES)}
    if as_json:
        return print_json(tables[what] if what else tables)
    for name, rows in tables.items():
        if rows:
            cells = ([_cell(value) for value in row.values()] for row in rows)
            print_table([name, *list(rows[0])[1:]], cells)
            typer.echo()
    return None


def _cell(value: object) -> object:
    if type(value) is int:
        return f"{value:,}"
    return ", ".join(value) if isinstance(value, list) else "" if value is None else value
