"""What a model costs: its size, its arithmetic, and its speed on this machine."""

from collections.abc import Collection
from functools import partial
from statistics import median

from sodzoo.inference.batching import FLIPS, run_engine
from sodzoo.inference.model import Model
from sodzoo.reports.headings import MACS, PARAMETERS, SPEED
from sodzoo.utils.timing import LONG_JOB, take_turns

TIMED_SECONDS = 0.75


def measure_costs(
    model: Model, columns: Collection[str], *, tta: bool
) -> tuple[dict[str, float], str]:
    """The costs of one prediction, and what ran it if its speed is among the columns."""
    passes = 1 + len(FLIPS) if tta else 1
    costs = {PARAMETERS: model.config.parameters / 1e6, MACS: passes * model.config.macs / 1e9}
    if SPEED not in columns:
        return costs, ""
    from sodzoo.nn.devices import Runtime

    # Every model gets its fastest engine, and not the one that was quickest to prepare.
    model.engines.images = LONG_JOB
    engine, image = model.engine_for(1), model.preprocessing.noise(1)
    predict = partial(run_engine, engine, image, tta=tta)
    (durations,) = take_turns({"predict": predict}, TIMED_SECONDS).values()
    hardware = Runtime.choose(model.engines.device).hardware
    setting = f"{engine.name} in {engine.precision} on {hardware}"
    return costs | {SPEED: 1 / median(durations)}, setting
