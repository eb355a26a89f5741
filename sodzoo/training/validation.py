"""What a run measures on its validation images, and which measure picks the best model."""

from collections.abc import Sequence

from sodzoo.config.training_plan import TrainingPlan
from sodzoo.config.yaml_io import RecipeError
from sodzoo.data.pair import Pair
from sodzoo.evaluation.models import measure_model
from sodzoo.evaluation.scoring import Scoring
from sodzoo.inference.predictor import Predictor
from sodzoo.metrics.aggregate import Scores
from sodzoo.metrics.names import HEADINGS, POOLED, WEIGHTED_F
from sodzoo.metrics.plugins import functions_of, lower_is_better
from sodzoo.utils.errors import unknown

USUALLY_PRINTED = ("s_measure", "f_max", "mae")


class Validation:
    def __init__(self, training: TrainingPlan, pairs: Sequence[Pair]) -> None:
        self.pairs, self.monitor = pairs, training.settings.monitor
        with training.blame("metrics"):
            self.metrics = functions_of(training.metrics)
        self.names = [*HEADINGS, *self.metrics]
        usual = Scoring.of(weighted_f=WEIGHTED_F in training.watched.values())
        self.scoring = Scoring(metrics={**usual.metrics, **self.metrics})
        with training.origins.blame():
            for place, name in training.watched.items():
                if name not in self.names:
                    problem = unknown("measure", name, self.names)
                    raise RecipeError(place, f"{problem}\nA plugin's must be in train.metrics.")
                if "callbacks" in place and not pairs:
                    problem = f"this watches the validation's {name}, and the run has no validation"
                    raise RecipeError(place[:-1], f"{problem} images; remove it, or give it some")

    def score(self, predictor: Predictor) -> Scores:
        return Scores(measure_model(predictor, self.pairs, self.scoring))

    def measures(self, scores: Scores) -> dict[str, float]:
        """Without the counts of images."""
        return {name: float(scores[name]) for name in self.names if name in scores}

    def merit(self, scores: Scores) -> float:
        """The monitored measure, signed so that higher is better."""
        return float(scores[self.monitor]) * (-1 if lower_is_better(self.monitor) else 1)

    def summary(self, scores: Scores) -> str:
        usual = POOLED if self.monitor in POOLED else USUALLY_PRINTED
        names = dict.fromkeys([*usual, self.monitor, *self.metrics])
        return "  ".join(f"{HEADINGS.get(name, name)} {scores[name]:.4f}" for name in names)
