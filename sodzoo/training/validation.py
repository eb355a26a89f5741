"""What a run measures on its validation images, and which measure picks the best model."""

from collections.abc import Sequence

from sodzoo.config.training_plan import TrainingPlan
from sodzoo.config.yaml_io import RecipeError
from sodzoo.data.dataset import Pair
from sodzoo.evaluation.models import measure_model
from sodzoo.inference.predictor import Predictor
from sodzoo.metrics.aggregate import Scores
from sodzoo.metrics.names import HEADINGS, WEIGHTED_F
from sodzoo.metrics.plugins import functions_of, lower_is_better
from sodzoo.utils.errors import unknown

ALWAYS_PRINTED = ("s_measure", "f_max", "mae")


class Validation:
    def __init__(self, training: TrainingPlan, pairs: Sequence[Pair]) -> None:
        self.pairs, self.monitor = pairs, training.settings.monitor
        with training.blame("metrics"):
            self.metrics = functions_of(training.metrics)
        self.names = [*HEADINGS, *self.metrics]
        self.weighted_f = WEIGHTED_F in training.watched.values()
        with training.origins.blame():
            for place, name in training.watched.items():
                if name not in self.names:
                    problem = unknown("measure", name, self.names)
                    raise RecipeError(place, f"{problem}\nA plugin's must be in train.metrics.")
                if "callbacks" in place and not pairs:
                    problem = f"this watches the validation's {name}, and the run has no validation"
                    raise RecipeError(place[:-1], f"{problem} images; remove it, or give it some")

    def score(self, predictor: Predictor) -> Scores:
        return Scores(
            measure_model(predictor, self.pairs, weighted_f=self.weighted_f, metrics=self.metrics)
        )

    def measures(self, scores: Scores) -> dict[str, float]:
        """Without the counts of images."""
        return {name: float(scores[name]) for name in self.names if name in scores}

    def merit(self, scores: Scores) -> float:
        """The monitored measure, signed so that higher is better."""
        return float(scores[self.monitor]) * (-1 if lower_is_better(self.monitor) else 1)

    def summary(self, scores: Scores) -> str:
        names = dict.fromkeys([*ALWAYS_PRINTED, self.monitor, *self.metrics])
        return "  ".join(f"{HEADINGS.get(name, name)} {scores[name]:.4f}" for name in names)
