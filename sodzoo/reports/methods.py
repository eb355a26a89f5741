"""The things that a report compares: models, and folders of saved maps."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING, TypeAlias, TypeGuard

from sodzoo.data.pair import Pair
from sodzoo.data.pairing import match
from sodzoo.evaluation.models import predict_pairs
from sodzoo.inference.model import Model
from sodzoo.inference.predictor import Prediction, Predictor
from sodzoo.io.arrays import to_bytes
from sodzoo.io.listing import File, Listing, list_images
from sodzoo.io.png import encode_png
from sodzoo.store.config import ModelConfig, read_config
from sodzoo.store.locate import find_model, locate
from sodzoo.utils.console import tracked
from sodzoo.utils.errors import SodzooError, unknown
from sodzoo.utils.files import PathLike, write_atomically

if TYPE_CHECKING:
    from torch import nn

Method: TypeAlias = "PathLike | Model | nn.Module"
Methods = Sequence[Method] | Mapping[str, "Method | Mapping[str, Method]"]
Sources = dict[Method, list[str]]  # a method's models or folders, and the datasets of each


def assign_methods(methods: Methods, datasets: Sequence[str]) -> dict[str, Sources]:
    """A label such as `Ours@ORSSD` gives the method `Ours` its model for that one dataset."""
    known = {dataset.casefold(): dataset for dataset in datasets}
    chosen: dict[str, dict[str, Method]] = {}
    labelled = methods if isinstance(methods, Mapping) else label_methods(methods)
    for label, source in labelled.items():
        name, _, dataset = label.rpartition("@")
        if isinstance(source, Mapping):
            if wrong := [each for each in source if each.casefold() not in known]:
                raise SodzooError(f"{label}: {unknown('dataset', wrong[0], datasets)}")
            chosen[label] = {known[each.casefold()]: source[each] for each in source}
        elif name and dataset.casefold() in known:
            chosen.setdefault(name, {})[known[dataset.casefold()]] = source
        else:
            chosen[label] = dict.fromkeys(datasets, source) | chosen.get(label, {})
    if idle := [each for each in datasets if not any(each in of for of in chosen.values())]:
        raise SodzooError(f"no method is given for {idle[0]}")
    return {
        label: {source: [each for each in of if of[each] == source] for source in of.values()}
        for label, of in chosen.items()
    }


def label_methods(methods: Sequence[Method]) -> dict[str, Method]:
    """`NAME=WHAT` gives its own label. Others get as much of their path as tells them apart."""
    named: list[tuple[tuple[str, ...], Method]] = []
    for method in methods:
        if not isinstance(method, str | os.PathLike):
            name = method.name if isinstance(method, Model) else type(method).__name__
            if any(parts == (name,) for parts, _ in named):
                raise SodzooError(f"two methods are named {name}; give a dict of them by label")
            named.append(((name,), method))
            continue
        label, equals, rest = os.fspath(method).partition("=")
        if equals and label and not Path(method).exists():
            named.append(((label,), rest))
        else:
            named.append((Path(method).absolute().parts, method))
    labels: dict[str, Method] = {}
    for parts, method in named:
        others = [other for other, _ in named if other is not parts]
        lengths = range(1, len(parts) + 1)
        length = next((n for n in lengths if all(o[-n:] != parts[-n:] for o in others)), None)
        if length is None:
            raise SodzooError(
                f"{method} cannot be told from another method; write NAME={method}, or "
                f"NAME@DATASET={method} if it is one method's model for one dataset"
            )
        labels["/".join(parts[-length:]).removesuffix(".zip")] = method
    return labels


def holds_maps(method: Method) -> TypeGuard[PathLike]:
    return (
        isinstance(method, str | os.PathLike) and Path(method).exists() and not find_model(method)
    )


def stored_configs(methods: Iterable[Method]) -> Iterator[ModelConfig]:
    """Of the models among them, without loading any weights."""
    for method in methods:
        if isinstance(method, Model):
            yield method.config
        elif isinstance(method, str | os.PathLike) and not holds_maps(method):
            yield read_config(locate(method))


def saved_maps(folder: PathLike, dataset: str, pairs: Sequence[Pair], *, alone: bool) -> Listing:
    """A dataset's maps: in a subfolder of its name, or, if it is the only one, at the top."""
    pictures = list_images(folder)
    inside = {
        PurePosixPath(*name.parts[depth + 1 :]): file
        for name, file in pictures.items()
        for depth, part in enumerate(name.parts[:-1])
        if part.casefold() == dataset.casefold()
    }
    if not (inside or alone):
        # Datasets reuse names such as 0001, so one set of maps would be scored against both.
        raise SodzooError(
            f"{folder} has no subfolder {dataset}; give each dataset's maps their own"
        )
    images = {pair.name: pair.image for pair in pairs}
    return match(images, inside or pictures, f"map in {folder}")


def predicted_maps(
    predictor: Predictor, pairs: Sequence[Pair], scratch: Path, *, tta: bool
) -> Listing:
    """A model's maps go to disk, so that memory stays flat and all methods are scored alike."""

    def write(pair: Pair, prediction: Prediction) -> tuple[PurePosixPath, File]:
        path = scratch / f"{prediction.index}.png"
        write_atomically(path, encode_png(to_bytes(prediction.saliency())))
        return pair.name, path

    return dict(tracked(predict_pairs(predictor, write, pairs, tta=tta), "predicting", len(pairs)))
