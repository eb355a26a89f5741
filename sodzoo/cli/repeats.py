"""Refuses an option that is given twice, where the parser would keep only its last value."""

from collections import Counter
from typing import Any

from typer.core import TyperGroup, TyperOption

from sodzoo.utils.errors import SodzooError


class NoRepeatsGroup(TyperGroup):
    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        name, command, arguments = super().resolve_command(ctx, args)
        if command and not ctx.resilient_parsing:  # as it is when a shell asks for completions
            # Resilient, so that other mistakes are left for the real parsing to report.
            context = command.context_class(command, parent=ctx, resilient_parsing=True)
            *_, given = command.make_parser(context).parse_args(list(arguments))
            for parameter, times in Counter(given).items():
                if times > 1 and isinstance(parameter, TyperOption) and _keeps_one(parameter):
                    flags = "/".join([*parameter.opts, *parameter.secondary_opts])
                    raise SodzooError(f"{flags} is given {times} times, but takes one value")
        return name, command, arguments


def _keeps_one(option: TyperOption) -> bool:
    """A flag with no opposite loses nothing by being repeated."""
    return bool(option.secondary_opts) if option.is_flag else not option.multiple
