"""What people add to a card: notes below its marker, and metadata such as a licence."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sodzoo.config.yaml_io import parse_yaml
from sodzoo.store.config import CARD
from sodzoo.store.links import leaves_its_model
from sodzoo.utils.console import console
from sodzoo.utils.errors import SodzooError

MARKER = (
    "<!-- sodzoo rewrites the text above this line. Notes below it and added metadata stay. -->"
)
GENERATED: dict[str, Any] = {
    "library_name": "sodzoo",
    "pipeline_tag": "image-segmentation",
    "tags": ["salient-object-detection", "remote-sensing"],
}


@dataclass(frozen=True)
class CardNotes:
    notes: str = ""
    metadata: dict[str, Any] = field(default_factory=dict)

    def over(self, earlier: "CardNotes") -> "CardNotes":
        """These, and whatever of the earlier ones they do not repeat."""
        kept = [part for part in earlier.notes.split("\n\n") if part not in self.notes]
        metadata = earlier.metadata | {
            key: _merged(GENERATED.get(key), ours, earlier.metadata.get(key, ours))
            for key, ours in self.metadata.items()
        }
        return CardNotes("\n\n".join([self.notes, *kept]).strip(), metadata)


def _merged(generated: Any, ours: Any, theirs: Any) -> Any:
    """What either side changed from the generated value. Ours wins where both cannot be kept."""
    if ours == generated:
        return theirs
    if not (isinstance(ours, list) and isinstance(theirs, list)):
        return ours
    base = generated or []
    kept = [item for item in theirs if item in ours or item not in base]
    return kept + [item for item in ours if item not in theirs and item not in base]


def own_card(folder: Path) -> Path | None:
    if not (card := folder / CARD).is_file():
        return None
    if leaves_its_model(card):
        console.print(f"Leaving out {card}, which is a link out of the model")
        return None
    return card


def read_card_notes(folder: Path) -> CardNotes:
    """A card with no marker is a person's own, so all of it is kept."""
    if not (card := own_card(folder)):
        return CardNotes()
    try:
        text = card.read_text("utf-8-sig")
    except UnicodeDecodeError as error:
        raise SodzooError(f"{card} is not UTF-8; save it as that") from error
    header = re.match(r"---\n(.*?\n)---\n?", text, re.DOTALL)
    metadata = parse_yaml(header[1], str(card)).data if header else {}
    notes = text[header.end() if header else 0 :].split(MARKER)[-1].strip()
    return CardNotes(notes, metadata if isinstance(metadata, dict) else {})
