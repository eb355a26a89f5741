"""What every check needs."""

from typing import Any

from sodzoo.registry.plugins import Kind, registry
from sodzoo.registry.signature import options_of


def example_options(name: str, kind: Kind) -> dict[str, Any]:
    options = options_of(registry().find(name, kind).value)
    return {key: option.examples[0] for key, option in options.items() if option.examples}


def require(holds: object, fault: str) -> None:
    if not holds:
        raise AssertionError(fault)
