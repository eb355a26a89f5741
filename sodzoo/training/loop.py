"""The training loop."""

import math
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext
from dataclasses import asdict, dataclass, field
from time import monotonic

import torch
from torch import Tensor

from sodzoo.config.training import Training
from sodzoo.engines.eager import TorchEngine
from sodzoo.inference.batching import run_engine, to_saliency
from sodzoo.inference.predictor import Predictor
from sodzoo.io.arrays import to_floats
from sodzoo.store.config import Provenance
from sodzoo.store.folder import describe, save_model
from sodzoo.store.locate import BEST, LAST
from sodzoo.training.batches import BatchLoader
from sodzoo.training.callbacks import Callbacks, Example, Progress
from sodzoo.training.interrupts import deferred_interrupts
from sodzoo.training.logs import TrainingLog
from sodzoo.training.resume import save_checkpoint
from sodzoo.training.run import Run
from sodzoo.training.schedule import RateSchedule
from sodzoo.training.trainer import Trainer
from sodzoo.training.validation import Validation
from sodzoo.utils.console import console, progress_bar
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.spelling import option

LOG_EVERY_STEPS = 10
CHECKPOINT_EVERY_SECONDS = 120
UNTIMED_STEPS = 3  # the first are slow, while kernels are chosen and memory is taken


class DivergedError(SodzooError):
    """The loss or the weights stopped being finite."""


@dataclass
class TrainState:
    """How far a run has come. With the trainer's state, this is the whole checkpoint."""

    step: int = 0
    progress: float = 0.0  # through the schedule, from 0 to 1
    seconds: float = 0.0
    validation_seconds: float = 0.0  # kept free at the end of a time limit
    step_seconds: float = 0.0  # the mean before the first validation
    best: float = -math.inf  # of the monitored measure, signed so that higher is better
    stop_requested: bool = False  # by a callback
    callbacks: list[str] | None = None  # their states
    unlogged: list[dict[str, Tensor]] = field(default_factory=list)


@dataclass
class TrainingLoop:
    run: Run
    trainer: Trainer
    loader: BatchLoader
    validation: Validation
    callbacks: Callbacks
    provenance: Provenance
    state: TrainState
    started: float  # on the monotonic clock, as if the run had never stopped
    loss: float = math.nan  # the latest that was logged
    timed_from: float | None = None

    def train(self) -> None:
        now, distributed = self.state, self.loader.distributed
        total = self.settings.epochs * self.loader.steps_per_epoch
        total = min(total, self.settings.max_steps or total)
        rate_factor = RateSchedule(self.trainer.network.plan.training)
        steps = self.loader.steps(now.step, pinned=self.trainer.runtime.is_cuda)
        with (
            self._recording() if distributed.is_main else nullcontext(),
            deferred_interrupts() as interrupted,
            progress_bar() as bar,
            closing(steps),
        ):
            task = bar.add_task("training", total=1)
            (clock,) = distributed.all_reduce_max(self._share_of_time())
            while now.progress < 1:
                end = min(1.0, max(now.progress, (now.step + 1) / total, clock))
                factor = rate_factor(now.progress, end)
                dropout_seed = hash((self.loader.seed, now.step)) + distributed.rank
                torch.manual_seed(dropout_seed)
                losses = self.trainer.step(next(steps), factor, now.step)
                now.step, now.progress = now.step + 1, end

                clock, stopping = distributed.all_reduce_max(
                    self._share_of_time(), interrupted.is_set()
                )
                if distributed.is_main:
                    self._keep_records(losses, factor, stopping=bool(stopping))
                    status = f"epoch {self._epoch:.1f}  loss {self.loss:.3f}"
                    bar.update(task, completed=end, description=status)
                if self.settings.callbacks:  # one of them may have ended the run
                    (now.progress,) = distributed.all_reduce_max(now.progress)
                if stopping:
                    # An early exit would have the main process killed as it saves.
                    distributed.all_reduce_max(0)
                    console.print(
                        f"Saved at step {now.step}. Add {option('resume', True)} to go on."
                    )
                    raise KeyboardInterrupt

    @contextmanager
    def _recording(self) -> Iterator[None]:
        """Open the log, and tell the callbacks of the start and of the end, however it comes."""
        now, network = self.state, self.trainer.result
        self.config = describe(network, self.loader.model)
        self.log = TrainingLog(self.run.folder, now.step)
        self.progress = Progress(
            self.run.folder,
            network.plan.dump(),
            network,
            self._examples,
            lambda tag, rgb: self.log.add_image(now.step, tag, rgb),
            now.step,
            self._epoch,
            stop_requested=now.stop_requested,
        )
        if now.callbacks is not None:
            self.callbacks.load_states(now.callbacks)
        for callback in self.callbacks:
            callback.on_start(self.progress)
        try:
            self._checkpoint()
            yield
            self.progress.finished = True
        finally:
            for callback in self.callbacks:
                callback.on_end(self.progress)

    def _keep_records(self, losses: dict[str, Tensor], factor: float, *, stopping: bool) -> None:
        now = self.state
        now.unlogged.append(losses)
        self.progress.step, self.progress.epoch = now.step, self._epoch
        for callback in self.callbacks:
            callback.on_step(self.progress)
        self._stop_if_requested()
        validate_every = self.settings.validate_every * self.loader.steps_per_epoch
        validating = now.step % validate_every == 0 or now.progress == 1
        if validating or now.step % LOG_EVERY_STEPS == 0:
            self._log(factor)
        if now.step == UNTIMED_STEPS:
            self.timed_from = monotonic()
        elif validating and self.timed_from and not now.validation_seconds:
            now.step_seconds = (monotonic() - self.timed_from) / (now.step - UNTIMED_STEPS)
        if validating:
            self._validate()
            self._stop_if_requested()
        if validating or stopping or self._seconds - now.seconds > CHECKPOINT_EVERY_SECONDS:
            self._checkpoint()

    def _stop_if_requested(self) -> None:
        if self.progress.stop_requested and self.state.progress < 1:
            console.print(f"Stopping early at epoch {self._epoch:.4g}, as a callback asks.")
            self.state.progress = 1.0

    @property
    def settings(self) -> Training:
        return self.trainer.settings

    @property
    def _seconds(self) -> float:
        return monotonic() - self.started

    @property
    def _epoch(self) -> float:
        return self.state.step / self.loader.steps_per_epoch

    def _share_of_time(self) -> float:
        if self.provenance.max_minutes is None:
            return 0.0
        return (self._seconds + self.state.validation_seconds) / (60 * self.provenance.max_minutes)

    def _log(self, factor: float) -> None:
        # Losses are read only here, since reading one makes a GPU wait.
        recent, self.state.unlogged = self.state.unlogged, []
        parts = {
            name: sum(float(each[name]) for each in recent) / len(recent) for name in recent[0]
        }
        if not math.isfinite(loss := sum(parts.values())):
            raise self._diverged()
        record = {"epoch": round(self._epoch, 3), "lr": self.settings.lr * factor, "loss": loss}
        record |= {f"loss/{name}": value for name, value in parts.items()}
        self._record(record)
        self.loss = loss

    def _record(self, values: dict[str, float]) -> None:
        self.log.add({"step": self.state.step, **values})
        for callback in self.callbacks:
            callback.on_log(self.progress, dict(values))

    def _validate(self) -> None:
        """Validate, and save the models."""
        if not self.trainer.is_finite():
            raise self._diverged()
        began = monotonic()
        scores: dict[str, float] = {}
        measures: dict[str, float] = {}
        line = f"epoch {self._epoch:.4g}  loss {self.loss:.4f}"
        if self.validation.pairs:
            engine = TorchEngine(self.trainer.result, self.trainer.runtime)
            scores = self.validation.score(Predictor(lambda _images: engine, self.loader.model))
            measures = self.validation.measures(scores)
            self._record({f"val/{name}": value for name, value in measures.items()})
            line += f"  val {self.validation.summary(scores)}"
            if (merit := self.validation.merit(scores)) > self.state.best:
                self.state.best = merit
                self._save_model(BEST, scores)
                line += "  best"
        self._save_model(LAST, scores)
        for callback in self.callbacks:
            callback.on_validation(self.progress, dict(measures))
        self.state.validation_seconds = monotonic() - began
        left = self._seconds * (1 / self.state.progress - 1) / 60
        console.print(f"{line}  ({left:.0f} min left)")

    def _examples(self, count: int) -> list[Example]:
        """Spread over the validation images, or over the training images if there are none."""
        pairs, model = self.validation.pairs or self.loader.pairs, self.loader.model
        engine, examples = TorchEngine(self.trainer.result, self.trainer.runtime), []
        for pair in pairs[:: max(1, len(pairs) // count)][:count]:
            planes = self.loader.read(pair, model.size)
            image, mask = planes[..., : model.channels].copy(), planes[..., model.channels]
            logits = run_engine(engine, image[None], tta=False)[0]
            saliency = to_saliency(logits, (model.size, model.size), None)
            examples.append((to_floats(image), to_floats(mask), saliency))
        return examples

    def _save_model(self, name: str, scores: dict[str, float]) -> None:
        spent = {"epochs": round(self._epoch, 2), "minutes": round(self._seconds / 60, 1)}
        self.config.training = self.provenance.model_copy(update=spent)
        self.config.scores = {f"{self.provenance.dataset} val": scores} if scores else {}
        save_model(self.run.folder / name, self.trainer.result, self.config)

    def _checkpoint(self) -> None:
        if not self.trainer.is_finite():
            raise self._diverged()
        self.state.seconds, self.state.callbacks = self._seconds, self.callbacks.states()
        self.state.stop_requested = self.progress.stop_requested
        save_checkpoint(self.run, {"state": asdict(self.state), **self.trainer.state_dict()})

    def _diverged(self) -> DivergedError:
        return DivergedError(
            f"the loss or the weights became NaN or infinite by step {self.state.step}. The "
            f"last checkpoint is sound: try {option('resume', True)} with "
            f"{option('precision', 'fp32')}, or start a new run with a lower train.lr"
        )
