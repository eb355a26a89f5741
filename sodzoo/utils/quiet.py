"""Keeps other libraries from warning and from reporting usage, for the length of one call."""

import logging
import sys
import threading
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

# These settings belong to the process. Two threads that each saved and restored one could leave
# the other's in place.
_warnings_lock, _hub_lock = threading.RLock(), threading.RLock()


@contextmanager
def ignoring_warnings(category: type[Warning] = Warning) -> Iterator[None]:
    with _warnings_lock, warnings.catch_warnings(action="ignore", category=category):
        yield


@contextmanager
def logging_only_errors(name: str) -> Iterator[None]:
    """Not for several threads at once; `unprinted_logs` is."""
    logger = logging.getLogger(name)
    level = logger.level
    logger.setLevel(logging.ERROR)
    try:
        yield
    finally:
        logger.setLevel(level)


@contextmanager
def unprinted_logs(name: str) -> Iterator[None]:
    """Python prints a logger's warnings only if it has no handler."""
    logging.getLogger(name).addHandler(handler := logging.NullHandler())
    try:
        yield
    finally:
        logging.getLogger(name).removeHandler(handler)


@contextmanager
def without_hub_telemetry() -> Iterator[None]:
    """The hub's client would otherwise describe the user's machine in each request."""
    from huggingface_hub import constants

    with _hub_lock:
        before, constants.HF_HUB_DISABLE_TELEMETRY = constants.HF_HUB_DISABLE_TELEMETRY, True
        try:
            yield
        finally:
            constants.HF_HUB_DISABLE_TELEMETRY = before


@contextmanager
def without_openvino_telemetry() -> Iterator[None]:
    """OpenVINO reports usage if it finds this package as it is imported."""
    name = "openvino_telemetry"
    before = sys.modules.get(name)
    sys.modules[name] = None  # type: ignore[assignment]
    try:
        yield
    finally:
        sys.modules.pop(name, None)
        if before:
            sys.modules[name] = before
