"""The learning rate as a function of progress, so that a schedule fits steps or minutes alike."""

from sodzoo.config.training_plan import TrainingPlan


class RateSchedule:
    """The warm-up, and then the recipe's schedule."""

    def __init__(self, training: TrainingPlan) -> None:
        self.warmup, self.epochs = training.settings.schedule.warmup, training.settings.epochs
        self.decay = training.schedule.function()

    def __call__(self, start: float, end: float) -> float:
        """The share of the full rate for a step that takes progress, in [0, 1], start to end."""
        if end < self.warmup:
            return end / self.warmup
        decayed = max(0.0, start - self.warmup) / (1 - self.warmup)
        return float(self.decay(decayed, round(start * self.epochs, 9)))
