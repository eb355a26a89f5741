"""The README.md of a model folder, which the Hugging Face hub shows as its card."""

import io
import re
import shlex
from typing import Any

from sodzoo.config.yaml_io import write_yaml
from sodzoo.data.public_datasets import PUBLIC_DATASETS
from sodzoo.io.bands import listed
from sodzoo.io.preprocessing import Preprocessing
from sodzoo.metrics.names import COUNTS, HEADINGS, MEASURES, POOLED
from sodzoo.store.card_notes import GENERATED, MARKER, CardNotes
from sodzoo.store.config import ModelConfig, Provenance
from sodzoo.utils.escaping import markdown
from sodzoo.utils.formatting import short_number
from sodzoo.utils.table_cells import Cell, Number
from sodzoo.utils.tables import Table


def render_card(config: ModelConfig, card_notes: CardNotes, address: str = ".") -> str:
    """`address` is the MODEL argument that reaches the model, for the examples."""
    sections = [
        f"---\n{_yaml(_metadata(config, card_notes.metadata))}---",
        f"# {markdown(config.recipe['name'])}",
        markdown(config.recipe["description"]),
        markdown(config.origin or ""),
        _cost(config),
        _usage(config, address),
        _input(config.preprocessing),
        _scores(config),
        _training(config, config.training, address) if config.training else "",
        _limits(config),
        "## Recipe\n\n<details><summary>With every default filled in</summary>\n\n"
        f"{_code('yaml', _yaml(config.recipe))}\n\n</details>",
        MARKER,
        card_notes.notes,
    ]
    return "\n\n".join(section for section in sections if section) + "\n"


def _metadata(config: ModelConfig, added: dict[str, Any]) -> dict[str, Any]:
    results = [
        {
            "task": {"type": "image-segmentation"},
            "dataset": {"name": data, "type": _dataset_id(data)},
            "metrics": [
                {"type": key, "name": name, "value": round(scores[key], 4)}
                for key, name in MEASURES.items()
            ],
        }
        for data, scores in config.scores.items()
    ]
    index = {"model-index": [{"name": config.recipe["name"], "results": results}]}
    theirs = {key: value for key, value in added.items() if key not in index}
    return GENERATED | theirs | (index if results else {})


def _dataset_id(label: str) -> str:
    """The hub takes only ASCII letters, digits, `_`, `-` and `.` here."""
    return re.sub(r"[^a-z0-9_.-]+", "-", label.split()[0].lower()).strip("-.") or "custom"


def _cost(config: ModelConfig) -> str:
    size = config.preprocessing.size
    return (
        f"A salient object detector with {config.parameters:,} parameters. A prediction takes "
        f"{short_number(config.macs)}MACs at {size}×{size} pixels."
    )


def _usage(config: ModelConfig, address: str) -> str:
    image = "scene.tif" if config.preprocessing.value_ranges else "photo.jpg"
    python = f'import sodzoo\n\nsaliency = sodzoo.load("{address}").predict("{image}")'
    return "\n\n".join(
        [
            "## Use",
            f"With sodzoo installed{', from this folder' if address == '.' else ''}:",
            _code("python", python),
            _code("sh", f"sodzoo predict {image} --out maps --model {address}"),
            f"It is built from these plugins: {markdown(', '.join(config.plugins))}. "
            "Install any that `sodzoo list plugins` does not show.",
        ]
    )


def _input(model: Preprocessing) -> str:
    if not (model.bands or model.value_ranges or model.channels != 3):
        return ""
    ranges = model.value_ranges or [(0, 255)] * model.channels
    bands = model.bands or range(1, model.channels + 1)
    rows: list[list[Cell]] = [
        [str(band), f"{low:g} to {high:g}"]
        for band, (low, high) in zip(bands, ranges, strict=False)
    ]
    of_files = f" of files with {model.band_count}" if model.band_count else ""
    caption = f"It takes these bands{of_files}, in this order, and scales each to [0, 1]."
    return f"## Input\n\n{Table('Input', caption, ['Band', 'Values'], rows).markdown().strip()}"


def _scores(config: ModelConfig) -> str:
    if not config.scores:
        return ""
    recorded = (key for scores in config.scores.values() for key in scores if key not in COUNTS)
    keys = dict.fromkeys([*MEASURES, *recorded])
    rows: list[list[Cell]] = [
        [
            data,
            Number(scores["images"], 0),
            *(Number(scores[k]) if k in scores else None for k in keys),
        ]
        for data, scores in config.scores.items()
    ]
    protocol = (
        "By the protocol of the published tables: 8-bit maps at the mask's size, each stretched "
        "to its full range, with empty masks kept in the mean. One forward pass unless a row "
        "says otherwise. Validation images may have chosen the checkpoint."
    )
    if keys.keys() & POOLED:
        protocol += " Pooled IoU, precision and recall count the pixels of all images together."
    headings = ["Data", "Images", *(HEADINGS.get(key, key) for key in keys)]
    table = Table("Scores", protocol, headings, rows)
    return f"## Scores\n\n{table.markdown().strip()}"


def _training(config: ModelConfig, training: Provenance, address: str) -> str:
    sources = training.sources or [("data", training.dataset)]
    data = [word for option, name in sources for word in (f"--{option}", name)]
    command = ["sodzoo", "train", "recipe.yaml", *data, "--out", "run"]
    command += ["--seed", str(training.seed), *(["--init", training.init] if training.init else [])]
    command += ["--teacher", training.teacher] if training.teacher else []
    command += ["--max-minutes", f"{training.max_minutes:g}"] if training.max_minutes else []
    command += ["--foreground", ",".join(training.foreground)] if training.foreground else []
    command += [f"--ignore={','.join(training.ignore)}"] if training.ignore else []
    command += ["--bands", listed(bands)] if (bands := config.preprocessing.bands) else []
    if training.value_range:
        command += ["--range={:g},{:g}".format(*training.value_range)]
    known = PUBLIC_DATASETS.get(training.dataset.lower())
    sections = [
        "## Training",
        f"These weights saw {training.epochs:g} passes over {training.images:,} images of "
        f"{markdown(training.dataset)}, in {training.minutes:.0f} minutes on "
        f"{markdown(training.hardware)} ({training.precision})."
        + (f" In the masks, {markdown(training.masks)}." if training.masks else ""),
        _code("sh", f"sodzoo show {address} --yaml > recipe.yaml\n{shlex.join(command)}"),
        known.credit if known else "",
    ]
    return "\n\n".join(filter(None, sections))


def _limits(config: ModelConfig) -> str:
    return (
        "## Limits\n\n"
        "- It marks what its training labels marked, as one class. It does not name objects.\n"
        f"- Every image or tile is resized to {config.preprocessing.size} pixels a side, "
        "so objects that shrink to a pixel or two are lost.\n"
        + _scale(config.preprocessing)
        + "- Scores hold only for imagery like that on which they were measured."
    )


def _scale(model: Preprocessing) -> str:
    if not (model.chip_metres or model.chip_pixels):
        return ""
    side = f"{model.chip_metres:.4g} m" if model.chip_metres else f"{model.chip_pixels:,} pixels"
    return f"- It learnt from chips of {side} a side, and cuts larger images into tiles of that.\n"


def _yaml(data: Any) -> str:
    write_yaml(data, text := io.StringIO())
    return text.getvalue()


def _code(language: str, text: str) -> str:
    """The fence is longer than any in the text, which therefore cannot leave it."""
    fence = "`" * max([2, *map(len, re.findall("`+", text))]) + "`"
    return f"{fence}{language}\n{text.strip()}\n{fence}"
