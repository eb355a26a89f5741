"""Whether a model's score on a dataset can stand beside other methods' scores."""

import re
from collections.abc import Iterable
from enum import Enum

from sodzoo.data.dataset import Dataset, JoinedDataset, fingerprint
from sodzoo.data.pair import Pair
from sodzoo.store.config import ModelConfig, read_config
from sodzoo.store.locate import bundled_models, locate
from sodzoo.utils.choices import Split
from sodzoo.utils.console import console
from sodzoo.utils.errors import SodzooError
from sodzoo.utils.spelling import option

# Of each one's test split, its train split, and that less the tenth that older runs set aside.
FINGERPRINTS = {
    "EORSSD": {"4b7256eaff5cdbb4", "1eb0824548335c80", "540804115a2633b1"},
    "ORSSD": {"926a127d3cabe649", "5a735afb54c8fe0c", "1cd16bb219397450"},
}
TEST_IMAGES = {"EORSSD": 600, "ORSSD": 200}


class Caveat(Enum):
    SEEN = "†", "Scored on images that it was trained on"
    SUPERSET = "‡", "Learnt from EORSSD, which contains ORSSD, so not comparable there"

    def __init__(self, mark: str, cause: str) -> None:
        self.mark, self.cause, self.note = mark, cause, f"{cause}; not ranked."


def pairs_for(model: ModelConfig, dataset: Dataset, split: Split) -> list[Pair]:
    """For `val`, what this model's own training set aside."""
    return dataset.scoring_pairs(
        split, validation=model.validation, tiled=model.preprocessing.tiled
    )


def common_pairs(models: Iterable[ModelConfig], dataset: Dataset, split: Split) -> list[Pair]:
    """Whole images to compare models on. For `val`, those that all of them set aside."""
    holding_out = [model for model in models if model.validation]
    if any(pair.area for model in holding_out for pair in pairs_for(model, dataset, split)):
        raise SodzooError(
            f"these models set aside strips of {dataset.name}, and a comparison takes whole "
            f"images. Score each alone on its strips, or compare them with "
            f"{option('split', 'test')} and an {option('aoi')} that they did not learn from"
        )
    shares = sorted({model.validation for model in holding_out} or {True})
    first, *others = (dataset.scoring_pairs(split, validation=each) for each in shares)
    common = set(first).intersection(*others)
    if not common:
        raise SodzooError(
            f"these models set aside different images of {dataset.name}; compare them on the test "
            "split, or train them with the same train.validation"
        )
    if any(len(each) > len(common) for each in (first, *others)):
        console.print(
            f"The models differ in train.validation, so {dataset.name} is scored on the "
            f"{len(common)} image(s) that all of them set aside."
        )
    return [pair for pair in first if pair in common]


def was_trained_on(model: ModelConfig, dataset: Dataset, split: Split) -> bool:
    if not model.training:
        return False
    return dataset.shows_training_images(split, model.training.fingerprint, model.validation)


def caveat_for(model: ModelConfig, dataset: Dataset, split: Split) -> Caveat | None:
    if was_trained_on(model, dataset, split):
        return Caveat.SEEN
    learnt, scored = learnt_from(model), public_names(dataset)
    if "EORSSD" in learnt and "ORSSD" in scored:
        return Caveat.SUPERSET
    # EORSSD's validation images are drawn from a train split that holds all of ORSSD's.
    return Caveat.SEEN if "ORSSD" in learnt and "EORSSD" in scored and split == "val" else None


def public_names(dataset: Dataset) -> set[str]:
    """The public datasets that this is or joins, told by its files, or else by its name."""
    if isinstance(dataset, JoinedDataset):
        return {name for part in dataset.parts for name in public_names(part)}
    splits = (dataset.pairs(split, complain=lambda _: None) for split in dataset.layout)
    return _recognised(map(fingerprint, splits), dataset.name)


def learnt_from(model: ModelConfig) -> set[str]:
    """The public datasets behind a model, also through its first weights or its teacher."""
    if not (training := model.training):
        return _recognised([], model.origin or "")
    if training.public_datasets is not None:
        return set(training.public_datasets)
    # An older run kept only the names of those models, which lead nowhere unless they are ours.
    bundled = bundled_models()
    parents = (bundled[name] for name in (training.init, training.teacher) if name in bundled)
    inherited = (learnt_from(read_config(folder)) for folder in parents)
    return _recognised([training.fingerprint], training.dataset).union(*inherited)


def public_sources(dataset: Dataset, models: Iterable[str]) -> list[str]:
    """For a new run to record: those in its data, and behind the models that it builds on."""
    inherited = (learnt_from(read_config(locate(model))) for model in models)
    return sorted(public_names(dataset).union(*inherited))


def _recognised(fingerprints: Iterable[str], name: str) -> set[str]:
    found = set(fingerprints)
    by_files = {public for public, known in FINGERPRINTS.items() if known & found}
    return by_files or set(re.findall(r"(?<![A-Z])E?ORSSD", name.upper()))
