"""A dataset as one network learns it: in frames or in windows, and with what to validate."""

from dataclasses import dataclass

from sodzoo.config.recipe import Recipe
from sodzoo.data.cells import validation_pairs
from sodzoo.data.dataset import Dataset
from sodzoo.data.frames import Frames
from sodzoo.data.pair import Pair
from sodzoo.data.scenes import survey
from sodzoo.data.statistics import measure_preprocessing, with_scale
from sodzoo.data.window_scale import are_scenes, with_windows
from sodzoo.data.windows import Windows
from sodzoo.io.preprocessing import Preprocessing
from sodzoo.utils.errors import SodzooError, some
from sodzoo.utils.lengths import parse_length

Samples = Frames | Windows


def is_tiled(dataset: Dataset, recipe: Recipe) -> bool:
    if recipe.input.tile == "auto":
        return are_scenes(dataset.training_pairs(validation=False)[0])
    return recipe.input.tile != "whole"


@dataclass(frozen=True)
class Splits:
    preprocessing: Preprocessing
    train: Samples
    held_out: Samples
    validation: list[Pair]  # what each validation scores

    @staticmethod
    def of(
        dataset: Dataset, recipe: Recipe, seed: int, stored: Preprocessing | None = None
    ) -> "Splits":
        """A run that resumes keeps the preprocessing that it `stored`."""
        shape, settings = recipe.input, recipe.train
        tiled = stored.tiled if stored else is_tiled(dataset, recipe)
        train, held = dataset.training_pairs(validation=settings.validation, tiled=tiled)
        images = [pair.image for pair in train]
        model = stored or measure_preprocessing(
            images, dataset.band_options, shape.size, shape.channels
        )
        if not tiled:
            model = stored or with_scale(model, images)
            return Splits(model, Frames(train, model), Frames(held, model), held)
        scenes, held_scenes = survey(train), survey(held)
        model = stored or with_windows(model, scenes, parse_length(shape.tile))
        if held_scenes and not any(scene.objects for scene in held_scenes):
            raise SodzooError(
                f"no object lies in {some([pair.image for pair in held])} where it is held out for "
                "validation; label more objects, spread over the area, or give a val folder"
            )
        windows = Windows(scenes, model, seed, settings.windows)
        return Splits(
            model, windows, Windows(held_scenes, model, seed), validation_pairs(held_scenes, model)
        )
