"""One model on OpenVINO: its graph, converted at most once, and its engines in float and int8."""

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sodzoo.engines.cache import CacheEntry, remembered
from sodzoo.engines.graph import weighted_layers, with_weights
from sodzoo.engines.int8 import quantised
from sodzoo.engines.openvino import OpenVinoEngine, native_precision
from sodzoo.store.calibration import Calibration, read_calibration
from sodzoo.store.config import CALIBRATION, WEIGHTS, ModelConfig
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.timing import take_turns

if TYPE_CHECKING:
    from sodzoo.engines.plain_module import AnyNetwork

CLEAR_WIN = 0.9  # of the time in float; less is not worth any loss


class OpenVinoSource:
    def __init__(
        self, network: Callable[[], "AnyNetwork"], config: ModelConfig, folder: Path | None
    ) -> None:
        self.network, self.takes, self.folder = network, config.preprocessing, folder
        has_weights = folder and (folder / WEIGHTS).is_file()
        self.entry = CacheEntry(folder, config) if folder and has_weights else None
        self.stored = self.entry.read() if self.entry else None
        self.made: dict[tuple[str, bool], OpenVinoEngine] = {}

    @cached_property
    def graph(self) -> Any:
        if self.stored is not None:
            return self.stored
        from sodzoo.engines.conversion import check_graph, to_weightless, weights_of

        weightless, weights = to_weightless(network := self.network()), weights_of(network)
        check_graph(graph := with_weights(weightless, weights), network)
        if not self.entry:
            return graph
        self.entry.write(weightless, {type(module) for module in network.modules()})
        # Saving changes how a graph is fused, and every run should round alike.
        return self.entry.read(weights) or graph

    @cached_property
    def calibration(self) -> Calibration:
        return read_calibration(self.folder)

    def engine(self, precision: str, *, single: bool) -> OpenVinoEngine:
        if (precision, single) not in self.made:
            graph = self._in_int8() if precision == "int8" else self.graph
            self.made[precision, single] = OpenVinoEngine(
                graph, self.takes, precision, single=single
            )
        return self.made[precision, single]

    def _in_int8(self) -> Any:
        statistics = self.calibration.statistics
        with suppress(RuntimeError, TypeError, ValueError):
            if statistics.keys() <= dict(weighted_layers(self.graph)).keys():
                return quantised(self.graph, statistics)
        raise SodzooError(f"{CALIBRATION} does not fit this network; calibrate it again")

    @cached_property
    def better_in_int8(self) -> OpenVinoEngine | None:
        """For long jobs, if it loses no score to speak of and is faster on this processor."""
        # A faulty calibration is passed over, and the float engine reports any other fault.
        with suppress(SodzooError, RuntimeError):
            if self.entry and self.calibration.is_harmless:
                rivals = native_precision(), sorted(self.calibration.statistics)
                if remembered([self.entry.identity, *rivals], self._is_int8_faster):
                    return self.engine("int8", single=False)
        return None

    def _is_int8_faster(self) -> bool:
        engines = {name: self.engine(name, single=False) for name in ("int8", "auto")}
        images = self.takes.noise(len(engines["auto"].requests))
        calls = {name: partial(engine, images) for name, engine in engines.items()}
        in_int8, in_float = map(min, take_turns(calls, seconds=1e-6).values())
        return in_int8 < CLEAR_WIN * in_float
