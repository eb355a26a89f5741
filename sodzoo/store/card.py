"""The README.md of a model folder."""

import shlex

from sodzoo.reports.escaping import markdown
from sodzoo.scoring.names import MEASURES
from sodzoo.store.config import ModelConfig, Provenance

CARD = "README.md"


def render_card(config: ModelConfig) -> str:
    size = config.preprocessing.size
    sections = [
        "---\nlibrary_name: sodzoo\npipeline_tag: image-segmentation\n"
        "tags: [salient-object-detection, remote-sensing]\n---",
        f"# {markdown(config.recipe['name'])}",
        markdown(config.recipe["description"]),
        f"A salient object detector with {config.parameters:,} parameters that works at "
        f"{size}×{size} pixels.",
        "```sh\nsodzoo predict photo.jpg --out maps --model THIS_FOLDER\n```",
        _scores(config),
        _training(config.training) if config.training else "",
        config.notes,
    ]
    return "\n\n".join(section.strip() for section in sections if section) + "\n"


def _scores(config: ModelConfig) -> str:
    if not config.scores:
        return ""
    rows = [["Data", "Images", *MEASURES.values()], ["---"] * (len(MEASURES) + 2)]
    for name, scores in config.scores.items():
        rows.append(
            [markdown(name), str(scores["images"]), *(f"{scores[m]:.4f}" for m in MEASURES)]
        )
    table = "\n".join(f"| {' | '.join(row)} |" for row in rows)
    return f"## Scores\n\n{table}\n\nBy the protocol of `sodzoo eval`."


def _training(training: Provenance) -> str:
    command = ["sodzoo", "train", "recipe.yaml", "--data", training.dataset, "--out", "run"]
    command += ["--seed", str(training.seed), *(["--init", training.init] if training.init else [])]
    return (
        f"## Training\n\n{training.epochs:g} passes over {training.images:,} images of "
        f"{markdown(training.dataset)}, in {training.minutes:.0f} minutes on "
        f"{markdown(training.hardware)} ({training.precision}).\n\n"
        "```sh\nsodzoo show THIS_FOLDER --yaml > recipe.yaml\n"
        f"{' '.join(shlex.join(command).splitlines())}\n```"
    )
