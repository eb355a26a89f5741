"""The training loop."""

import math
from collections.abc import Sequence
from contextlib import closing
from dataclasses import asdict, dataclass, field
from time import monotonic

import torch
from torch import Tensor

from sodzoo.core.console import console, progress_bar
from sodzoo.core.errors import SodzooError
from sodzoo.core.recipe import Training
from sodzoo.data.dataset import Pair
from sodzoo.engines.eager import TorchEngine
from sodzoo.inference.predictor import Predictor
from sodzoo.scoring.evaluate import measure_model
from sodzoo.scoring.names import MEASURES
from sodzoo.scoring.tally import Scores
from sodzoo.store.config import Provenance
from sodzoo.store.folder import describe, save_model
from sodzoo.store.locate import BEST, LAST
from sodzoo.training.curves import Curves
from sodzoo.training.feed import Feed
from sodzoo.training.interrupts import deferred_interrupts
from sodzoo.training.learner import Learner
from sodzoo.training.run import Run
from sodzoo.training.schedule import rate_factor

LOG_EVERY_STEPS = 10
CHECKPOINT_EVERY_SECONDS = 120


class DivergedError(SodzooError):
    """The loss or the weights stopped being finite."""


@dataclass
class Position:
    """How far a run has come. With the learner's state, this is the whole checkpoint."""

    step: int = 0
    progress: float = 0.0  # through the schedule, from 0 to 1
    seconds: float = 0.0
    review_seconds: float = 0.0  # kept free at the end of a time limit
    best: float = -math.inf
    unlogged: list[dict[str, Tensor]] = field(default_factory=list)


@dataclass
class Loop:
    run: Run
    learner: Learner
    feed: Feed
    validation: Sequence[Pair]
    provenance: Provenance
    position: Position
    started: float  # on the monotonic clock, as if the run had never stopped
    loss: float = math.nan  # the latest that was logged

    def train(self) -> None:
        now, team = self.position, self.feed.team
        total = self.settings.epochs * self.feed.steps_per_epoch
        steps = self.feed.steps(now.step, pinned=self.learner.runtime.is_cuda)
        if team.leads:
            self.config = describe(self.learner.result)
            reading, learnt = self.feed.pairs[0].reading, self.config.preprocessing
            learnt.bands, learnt.value_range = (
                reading.bands,
                reading.value_range or reading.usual_range,
            )
            self.curves = Curves(self.run.folder, now.step)
            self._checkpoint()
        with deferred_interrupts() as interrupted, progress_bar() as bar, closing(steps):
            task = bar.add_task("training", total=1)
            (clock,) = team.highest(self._share_of_time())
            while now.progress < 1:
                end = min(1.0, max(now.progress, (now.step + 1) / total, clock))
                factor = rate_factor(self.settings, now.progress, end)
                torch.manual_seed(hash((self.feed.seed, now.step)) + team.rank)  # for dropout
                losses = self.learner.step(next(steps), factor, now.step)
                now.step, now.progress = now.step + 1, end

                clock, stopping = team.highest(self._share_of_time(), interrupted.is_set())
                if team.leads:
                    self._keep_records(losses, factor, stopping=bool(stopping))
                    status = f"epoch {self._epoch:.1f}  loss {self.loss:.3f}"
                    bar.update(task, completed=end, description=status)
                if stopping:
                    team.highest(0)  # an early exit would have the leader killed as it saves
                    console.print(f"Saved at step {now.step}. Add --resume to go on.")
                    raise KeyboardInterrupt

    def _keep_records(self, losses: dict[str, Tensor], factor: float, *, stopping: bool) -> None:
        now = self.position
        now.unlogged.append(losses)
        review_every = self.settings.validate_every * self.feed.steps_per_epoch
        reviewing = now.step % review_every == 0 or now.progress == 1
        if reviewing or now.step % LOG_EVERY_STEPS == 0:
            self._log(factor)
        if reviewing:
            self._review()
        if reviewing or stopping or self._seconds - now.seconds > CHECKPOINT_EVERY_SECONDS:
            self._checkpoint()

    @property
    def settings(self) -> Training:
        return self.learner.settings

    @property
    def _seconds(self) -> float:
        return monotonic() - self.started

    @property
    def _epoch(self) -> float:
        return self.position.step / self.feed.steps_per_epoch

    def _share_of_time(self) -> float:
        if self.provenance.max_minutes is None:
            return 0.0
        return (self._seconds + self.position.review_seconds) / (60 * self.provenance.max_minutes)

    def _log(self, factor: float) -> None:
        # Losses are read only here, since reading one makes a GPU wait.
        recent, self.position.unlogged = self.position.unlogged, []
        parts = {
            name: sum(float(each[name]) for each in recent) / len(recent) for name in recent[0]
        }
        if not math.isfinite(loss := sum(parts.values())):
            raise self._diverged()
        record = {"epoch": round(self._epoch, 3), "lr": self.settings.lr * factor, "loss": loss}
        record |= {f"loss/{name}": value for name, value in parts.items()}
        self.curves.add({"step": self.position.step, **record})
        self.loss = loss

    def _review(self) -> None:
        """Validate, and save the models."""
        if not self.learner.is_finite():
            raise self._diverged()
        began = monotonic()
        scores: dict[str, float] = {}
        line = f"epoch {self._epoch:.4g}  loss {self.loss:.4f}"
        if self.validation:
            engine = TorchEngine(self.learner.result, self.learner.runtime)
            scores = Scores(measure_model(Predictor.of(engine), self.validation))
            curve = {f"val/{name}": scores[name] for name in MEASURES}
            self.curves.add({"step": self.position.step, **curve})
            line += "  val S {s_measure:.4f}  max F {f_max:.4f}  MAE {mae:.4f}".format(**scores)
            if scores["s_measure"] > self.position.best:
                self.position.best = scores["s_measure"]
                self._save_model(BEST, scores)
                line += "  best"
        self._save_model(LAST, scores)
        self.position.review_seconds = monotonic() - began
        left = self._seconds * (1 / self.position.progress - 1) / 60
        console.print(f"{line}  ({left:.0f} min left)")

    def _save_model(self, name: str, scores: dict[str, float]) -> None:
        spent = {"epochs": round(self._epoch, 2), "minutes": round(self._seconds / 60, 1)}
        self.config.training = self.provenance.model_copy(update=spent)
        self.config.scores = {f"{self.provenance.dataset} val": scores} if scores else {}
        save_model(self.run.folder / name, self.learner.result, self.config)

    def _checkpoint(self) -> None:
        if not self.learner.is_finite():
            raise self._diverged()
        self.position.seconds = self._seconds
        self.run.save_checkpoint({"position": asdict(self.position), **self.learner.state_dict()})

    def _diverged(self) -> DivergedError:
        return DivergedError(
            f"the loss or the weights became NaN or infinite by step {self.position.step}. The "
            "last checkpoint is sound: try --resume with --precision fp32, or start a new run "
            "with a lower train.lr"
        )
