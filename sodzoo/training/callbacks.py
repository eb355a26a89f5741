"""What a callback is, and what it is told of a run."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar

from sodzoo.config.factory import Factory
from sodzoo.io.arrays import Bytes, Floats
from sodzoo.metrics.plugins import lower_is_better
from sodzoo.nn.network import Network
from sodzoo.utils.errors import SodzooError

Example = tuple[Floats, Floats, Floats]  # an image, its mask and its predicted map


@dataclass
class Progress:
    """A run under way, as its callbacks see it.

    Attributes:
        folder: The run folder.
        recipe: The recipe as plain data, with every default filled in.
        network: What is validated and saved: the average of the weights, if the recipe has one.
        examples: Call it with a count for that many validation images, the same ones each time.
            Each is the image (H×W×C), its mask and the network's map (H×W), all in [0, 1].
        log_image: Call it with a tag and H×W×3 bytes to show them in TensorBoard.
        step: How many steps have been taken.
        epoch: The same, in epochs.
        finished: False in `on_end` if the run was interrupted or failed.

    Example:
        >>> class Brief(sodzoo.Callback):
        ...     def on_step(self, progress: sodzoo.Progress) -> None:
        ...         if progress.epoch >= 2:
        ...             progress.stop()
    """

    folder: Path
    recipe: dict[str, Any]
    network: Network
    examples: Callable[[int], list[Example]] = field(repr=False)
    log_image: Callable[[str, Bytes], None] = field(repr=False)
    step: int = 0
    epoch: float = 0.0
    finished: bool = False
    stop_requested: bool = False

    @property
    def monitor(self) -> str:
        """The measure that picks the best model."""
        return self.recipe["train"]["monitor"]

    def lower_is_better(self, measure: str) -> bool:
        return lower_is_better(measure)

    def stop(self) -> None:
        """End the run early. It is validated and saved, and counts as finished."""
        self.stop_requested = True


class Callback:
    """Override any of these methods to act during training. They run in the main process alone.

    Attributes:
        affects_weights: Set it if the callback stops the run or changes the network. A run then
            refuses to resume after the callback's code is edited.

    Example:
        >>> class Announce(sodzoo.Callback):
        ...     def on_validation(self, progress, scores):
        ...         print(progress.epoch, scores["mae"])
    """

    affects_weights: ClassVar[bool] = False

    def on_start(self, progress: Progress) -> None:
        """Before the first step. In a resumed run, after `load_state_dict`."""

    def on_step(self, progress: Progress) -> None:
        """After each step."""

    def on_log(self, progress: Progress, values: dict[str, float]) -> None:
        """With each line of the log: `loss` and `lr`, or `val/s_measure` and the like."""

    def on_validation(self, progress: Progress, scores: dict[str, float]) -> None:
        """After the models are saved. `scores` is empty if the run has no validation images."""

    def on_end(self, progress: Progress) -> None:
        """When the run finishes, is interrupted or fails."""

    def state_dict(self) -> dict[str, Any]:
        """What to remember in the checkpoint, as data that JSON can hold."""
        return {}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        """Take back what `state_dict` gave, when the run resumes."""


class Callbacks(list[Callback]):
    """A recipe's callbacks, made and saved together."""

    def __init__(self, factories: Sequence[Factory]) -> None:
        self.names = [factory.entry.name for factory in factories]
        for name, factory in zip(self.names, factories, strict=True):
            if not isinstance(callback := factory.function(), Callback):
                raise SodzooError(f"the callback {name} must be a subclass of sodzoo.Callback")
            self.append(callback)

    def states(self) -> list[str]:
        """As JSON, since any other object could make the checkpoint unreadable."""
        states = []
        for name, callback in zip(self.names, self, strict=True):
            try:
                states.append(json.dumps(callback.state_dict()))
            except TypeError as error:
                raise SodzooError(f"the state_dict of the callback {name}: {error}") from error
        return states

    def load_states(self, states: Sequence[str]) -> None:
        for callback, state in zip(self, states, strict=True):
            callback.load_state_dict(json.loads(state))
